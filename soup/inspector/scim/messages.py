"""Tells which SCIM message this is, and checks what every one of its kind must have."""

import re
from typing import Any

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings, quote
from soup.inspector.reading import HIDDEN, Reading
from soup.inspector.scim import departures
from soup.inspector.wire.envelope import Envelope

_PATH = re.compile(
    r"/(Users|Groups|Bulk|Schemas|ResourceTypes|ServiceProviderConfig)(?:/([^/]+))?/?$"
)
_USERS, _GROUPS = "scim/user_lifecycle", "scim/group_membership"
_SEARCH, _SCHEMAS = "scim/user_discovery", "scim/schema_discovery"
# By the end of the schema's URN: what it is, its step, and the members that it requires.
_KINDS = {
    "PatchOp": ("PATCH request", f"{_USERS}/deactivate_request", "Operations"),
    "User": ("user", f"{_USERS}/create_request", "userName"),
    "Group": ("group", f"{_GROUPS}/create_group_request", "displayName"),
    "ListResponse": ("list", f"{_SEARCH}/query_response", "totalResults"),
    "SearchRequest": ("search", f"{_SEARCH}/search_request", ""),
    "BulkRequest": ("bulk request", "scim/bulk_operations/bulk_request", "Operations"),
    "BulkResponse": ("bulk response", "scim/bulk_operations/bulk_response", "Operations"),
    "Error": ("error", f"{_USERS}/create_response", "status"),
    "ServiceProviderConfig": ("service's configuration", f"{_SCHEMAS}/config_response", ""),
    "ResourceType": ("resource type", f"{_SCHEMAS}/resource_types_response", ""),
    "Schema": ("schema", f"{_SCHEMAS}/schemas_response", ""),
}
_RULES = {
    "PatchOp": "rfc7644 3.5.2",
    "User": "rfc7643 4.1.1",
    "Group": "rfc7643 4.2",
    "ListResponse": "rfc7644 3.4.2",
    "BulkRequest": "rfc7644 3.7",
    "BulkResponse": "rfc7644 3.7",
    "Error": "rfc7644 3.12",
}
_OTHER = ("message", f"{_USERS}/create_request", "")
# For a request with no body, by its method, its endpoint, and whether it names one resource.
_REQUESTS = {
    ("GET", "Users", False): f"{_SEARCH}/query_request",
    ("GET", "Groups", False): f"{_SEARCH}/query_request",
    ("GET", "Users", True): f"{_USERS}/read_request",
    ("DELETE", "Users", True): f"{_USERS}/delete_request",
    ("GET", "ServiceProviderConfig", False): f"{_SCHEMAS}/config_request",
    ("GET", "ResourceTypes", False): f"{_SCHEMAS}/resource_types_request",
    ("GET", "Schemas", False): f"{_SCHEMAS}/schemas_request",
}
_CONFLICT = "scim/conditional_update/precondition_failed"


def read(envelope: Envelope, expected: Expected) -> Reading | None:
    # Attribute names are not case-sensitive.
    members = {name.lower(): value for name, value in envelope.fields.items()}
    schemas = members.get("schemas")
    urns = [str(each) for each in (schemas if isinstance(schemas, list) else [schemas])]
    names = [urn.rpartition(":")[2] for urn in urns if ":scim:" in urn]
    name = next((each for each in names if each in _KINDS), "")
    if not names:
        match members:
            case {"operations": [{"op": _}, *_]}:
                name = "PatchOp"
            case {"username": _, "externalid": _} | {"username": _, "name": {"givenName": _}}:
                name = "User"
            case _:
                return _read_bare_request(envelope)
    what, step, required = _KINDS.get(name, _OTHER)
    steps = list(dict.fromkeys([*_better_steps(name, members, envelope), step]))
    reading = Reading("scim_message", "scim", f"A SCIM {what}", _hidden(envelope.fields), steps)
    if not names or not isinstance(schemas, list):
        reading.findings.add(
            "scim_invalid", "schemas must be an array that names its schema's URN."
        )
    # A server returns only the attributes that were asked for.
    is_partial = "id" in members and not envelope.method
    if required and not is_partial and members.get(required.lower()) in (None, "", []):
        reading.findings.add("scim_invalid", f"A SCIM {what} must have {required}.", _RULES[name])
    if name == "Error":
        _read_error(members, reading)
    elif name == "BulkResponse":
        _check_bulk(members.get("operations"), reading.findings)
    departures.check(name, members, urns, reading.findings)
    return reading


def _read_bare_request(envelope: Envelope) -> Reading | None:
    found = None if envelope.status else _PATH.search(envelope.url)
    method = envelope.method or "GET"
    if not found or not (step := _REQUESTS.get((method, found[1], bool(found[2])))):
        return None
    steps = [step]
    if step.endswith("/read_request"):
        steps += ["scim/conditional_update/read_request", f"{_GROUPS}/read_user_request"]
    decoded = {"method": method, "endpoint": envelope.url, **envelope.fields}
    return Reading("scim_message", "scim", f"A SCIM {method} of {found[1]}", decoded, steps)


def _better_steps(name: str, members: dict[str, Any], envelope: Envelope) -> list[str]:
    if name == "PatchOp":
        text = str(members.get("operations")).lower()
        if "members" in text or "/Groups/" in envelope.url:
            return [f"{_GROUPS}/{'remove' if 'remove' in text else 'add'}_member_request"]
        if "active" not in text:
            return [f"{_USERS}/update_request"]
    elif name == "User" and (envelope.method == "PUT" or "if-match" in envelope.headers):
        return [f"{_USERS}/update_request", "scim/conditional_update/retry_request"]
    elif name in ("User", "Group") and "id" in members and not envelope.method:
        return [_KINDS[name][1].replace("_request", "_response")]
    return [_CONFLICT] if name == "Error" and str(members.get("status")) == "412" else []


def _read_error(members: dict[str, Any], reading: Reading) -> None:
    names = [str(members[each]) for each in ("status", "scimtype") if members.get(each)]
    reading.role = "error"
    reading.report_error(
        "scim_error", names or ["an error"], str(members.get("detail", "")), "scim"
    )
    reading.steps[:0] = [step for term in reading.errors for step in term.steps]


def _check_bulk(operations: Any, findings: Findings) -> None:
    for number, operation in enumerate(operations if isinstance(operations, list) else [], 1):
        if isinstance(operation, dict) and str(operation.get("status"))[:1] in ("4", "5"):
            message = f"Operation {number} failed, with the status {quote(operation['status'])}."
            findings.add("scim_error", message, "rfc7644 3.7.3")


def _hidden(value: Any) -> Any:
    if isinstance(value, list):
        return [_hidden(item) for item in value]
    if not isinstance(value, dict):
        return value
    secret = "value" if str(value.get("path")).lower() == "password" else "password"
    return {
        name: HIDDEN if name.lower() == secret else _hidden(each) for name, each in value.items()
    }
