"""Rewrites what Entra ID and Okta send into the standard's terms, where the library does not."""

import re
from typing import Any

from soup.services.scim.limits import QUOTED
from soup.services.scim.schemas import ENTERPRISE_USER

_MANAGER = f"{ENTERPRISE_USER}:manager"
# Entra lists one on a new group or user, and sends no attribute under it.
_ENTRA_SCHEMAS = (
    "http://schemas.microsoft.com/2006/11/ResourceManagement/ADSCIM/2.0/Group",
    "urn:ietf:params:scim:schemas:extension:enterprise:2.0User",
)
_MANAGER_TEST = re.compile(rf"(?i){QUOTED}|(?<![\w:.])((?:{ENTERPRISE_USER}:)?manager)(?= +eq\b)")
_ZONELESS_TIME = re.compile(r'(?i)(meta\.(?:created|lastModified) +\w+ +"[\d-]+T[\d:.]+)"')


def standard_query(query: dict[str, str]) -> dict[str, str]:
    return {name: _filter(text) if name == "filter" else text for name, text in query.items()}


def standard_body(body: Any) -> Any:
    """Of a resource, a PATCH or a batch. What it does not recognize is left to be refused."""
    match body:
        case {"Operations": list(operations)}:
            return body | {"Operations": [new for old in operations for new in _operations(old)]}
        case {"schemas": _}:
            # Entra sends null for what a user lacks, even outside the extension that defines it.
            return {name: _value(name, value) for name, value in body.items() if value is not None}
        case dict():
            return {name: _value(name, value) for name, value in body.items()}
    return body


def _filter(text: str) -> str:
    # Entra asks who someone's manager is with `manager eq "<id>"`.
    text = _MANAGER_TEST.sub(lambda m: f"{_MANAGER}.value" if m[1] else m[0], text)
    # The library finds a time with no zone neither before nor after any other.
    return _ZONELESS_TIME.sub(r'\1Z"', text)


def _operations(operation: Any) -> list[Any]:
    match operation:
        case {"data": data}:
            return [operation | {"data": standard_body(data)}]
        case {"op": str(op), "path": str(path), "value": value} if op.lower() == "remove":
            return [operation | {"path": _path(path), "value": _removed(_path(path), value)}]
        case {"path": str(path), "value": value}:
            return [operation | {"path": _path(path), "value": _value(_path(path), value)}]
        case {"path": str(path)}:
            return [operation | {"path": _path(path)}]
        case {"value": dict(values)}:
            # With no path, Entra uses paths as names. The library takes those with no filter.
            plain = {name: value for name, value in values.items() if "[" not in name}
            filtered = [{"path": k, "value": v} for k, v in values.items() if k not in plain]
            return [operation | each for each in [{"value": standard_body(plain)}, *filtered]]
    return [operation]


def _path(path: str) -> str:
    return _MANAGER if path == "manager" else path


def _value(name: str, value: Any) -> Any:
    match value:
        case list() if name == "schemas":
            return [schema for schema in value if schema not in _ENTRA_SCHEMAS]
        case str() if name == "filter":
            return _filter(value)
        case {"manager": manager} if name == ENTERPRISE_USER:
            return value | {"manager": _value(_MANAGER, manager)}
        case str() if name == _MANAGER:
            return {"value": value} if value else None
        case [dict(only)] if name == _MANAGER:
            return only
    return value


def _removed(path: str, value: Any) -> Any:
    """The library removes what matches a value in full, and Entra adds `"$ref": null` to each."""
    if path == _MANAGER or "[" in path:
        return None
    if path.lower() != "members" or not isinstance(value, list):
        return value
    return [{"value": m["value"]} if isinstance(m, dict) and "value" in m else m for m in value]
