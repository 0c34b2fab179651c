"""Where a SCIM message leaves the standard, and whose provisioning is known to do so."""

from typing import Any

from soup.inspector.findings import Findings, quote

_ENTRA, _OKTA = "Microsoft Entra ID", "Okta"


def check(name: str, members: dict[str, Any], schemas: list[str], findings: Findings) -> None:
    for schema in schemas:
        if "schemas.microsoft.com" in schema or schema.endswith("2.0User"):
            message = f"schemas has {quote(schema)}, which no standard defines."
            _vendor(findings, message, _ENTRA, "Ignore it.", "rfc7643 3")
        elif schema.startswith("urn:scim:"):
            findings.add(
                "scim_departure", "This is SCIM 1.1, whose URNs a 2.0 server refuses.", "rfc7643 3"
            )
    if name == "Error" and isinstance(members.get("status"), int):
        findings.add("scim_departure", "status is a number, and must be a string.", "rfc7644 3.12")
    if name == "User":
        _check_values(members, findings)
        if "password" in members:
            findings.add(
                "scim_habit",
                f"It has a password. {_OKTA} sends a random one even when it syncs none. "
                "A server must never return it.",
                "rfc7643 4.1.1",
            )
    if name == "PatchOp" and isinstance(operations := members.get("operations"), list):
        for number, operation in enumerate(operations, 1):
            named = operation.items() if isinstance(operation, dict) else []
            _check_operation({key.lower(): value for key, value in named}, number, findings)


def _check_operation(operation: dict[str, Any], number: int, findings: Findings) -> None:
    def invalid(fault: str, section: str) -> None:
        findings.add("scim_invalid", f"Operation {number} {fault}", f"rfc7644 {section}")

    written, path, value = operation.get("op"), operation.get("path"), operation.get("value")
    op, target = str(written).lower(), str(path or "").lower()
    if op not in ("add", "remove", "replace"):
        invalid(f"has the op {quote(written)}, not add, remove or replace.", "3.5.2")
    elif op != written:
        message = f"op is {quote(written)}, where the standard has {quote(op)}."
        _vendor(findings, message, _ENTRA, "Compare it without case.")
    if op == "remove" and not path:
        invalid("removes with no path, which gets the error noTarget.", "3.5.2.2")
    elif op == "remove" and target == "members" and value:
        message = (
            "It names the members to remove in value, where the standard has a filter in path."
        )
        advice = "A server that ignores value empties the group."
        _vendor(findings, message, _ENTRA, advice, "rfc7644 3.5.2.2")
    elif op in ("add", "replace") and "value" not in operation:
        invalid("has no value.", "3.5.2.1" if op == "add" else "3.5.2.3")
    elif target == "members" and op in ("remove", "replace"):
        message = f"Operation {number} {op}s all of the group's members, not only some."
        message += f" {_OKTA} may send a group's whole list so." * (op == "replace")
        findings.add("scim_habit", message, f"rfc7644 3.5.2.{2 if op == 'remove' else 3}")
    if "[" in target and op != "remove" and not target.endswith("]"):
        findings.add(
            "scim_habit",
            f"A path has a filter and then a sub-attribute. {_ENTRA} expects the entry to be made "
            "if none matches, where the standard answers noTarget.",
            "rfc7644 3.5.2.3",
        )
    if path:
        _check_values({target: value}, findings)
    elif isinstance(value, dict):
        _check_pathless(value, findings)


def _check_pathless(values: dict[str, Any], findings: Findings) -> None:
    _check_values(values, findings)
    if any("[" in name or "." in name.rpartition(":")[2] for name in values):
        message = "With no path, value has paths as its names, where the standard has attributes."
        _vendor(findings, message, _ENTRA, "Read each name as a path.")
    elif "id" in values:
        message = "It replaces id, which is read-only."
        _vendor(findings, message, _OKTA, "Ignore an id that is unchanged.", "rfc7643 3.1")
    else:
        findings.add(
            "scim_habit",
            f"An operation has no path, so value names the attributes. That is standard, and is "
            f"how {_OKTA} deactivates a user.",
            "rfc7644 3.5.2.3",
        )


def _check_values(values: dict[str, Any], findings: Findings) -> None:
    for name, value in values.items():
        if name.lower() == "active" and isinstance(value, str):
            message = f"active is the string {quote(value)}, not a boolean."
            advice = 'Code that takes "False" as true leaves the user active.'
            _vendor(findings, message, _ENTRA, advice, "rfc7643 2.3.2")
        elif name.lower().endswith("manager") and isinstance(value, str):
            message = "manager is a string, where the standard has an object."
            _vendor(findings, message, _ENTRA, "Read it as the manager's value.", "rfc7643 4.3")
        elif name.lower().endswith(":user") and isinstance(value, dict):
            _check_values(value, findings)


def _vendor(findings: Findings, message: str, vendor: str, advice: str, cited: str = "") -> None:
    findings.add(
        "scim_departure", f"{message.removesuffix('.')}, a habit of {vendor}. {advice}", cited
    )
