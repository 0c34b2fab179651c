"""SAML's XML as JSON: attributes and children by their names, without namespaces."""

from datetime import datetime
from typing import Any

from soup.inspector.findings import Findings
from soup.inspector.keys import certificates
from soup.sandbox.refusals import Refusal
from soup.services.saml.wire import xml
from soup.services.saml.wire.xml import Element


def as_json(element: Element) -> Any:
    name, children = xml.local_name(element), list(element.iterchildren("{*}*"))
    text = "" if children else str(element.xpath("string()")).strip()
    if name == "X509Certificate" and (certificate := certificates.load(text)):
        return certificates.describe(certificate)
    if name == "CipherValue":
        return f"({len(''.join(text.split())) * 3 // 4} encrypted bytes)"
    if name == "Signature":
        return _signature(element)
    if name == "AttributeStatement":
        return _grouped([_attribute(child) for child in children])
    members = [(key.rpartition("}")[2], value) for key, value in xml.attributes(element).items()]
    members += [(xml.local_name(child), as_json(child)) for child in children]
    return _grouped([*members, *([("value", text)] if text else [])]) if members else text


def instant(element: Element | None, name: str, findings: Findings) -> datetime | None:
    try:
        return None if element is None else xml.instant(element, name)
    except Refusal as refusal:
        findings.add("saml_invalid", refusal.description, "saml-core 1.3.3")
        return None


def _signature(element: Element) -> dict[str, Any]:
    shown = {
        name: xml.attribute(element, f".//ds:{name}", attribute)
        for name, attribute in (
            ("Reference", "URI"),
            ("SignatureMethod", "Algorithm"),
            ("DigestMethod", "Algorithm"),
            ("CanonicalizationMethod", "Algorithm"),
        )
    }
    carried = xml.find(element, ".//ds:X509Certificate")
    return shown if carried is None else shown | {"X509Certificate": as_json(carried)}


def _attribute(element: Element) -> tuple[str, Any]:
    if (name := element.get("Name")) is None:
        return xml.local_name(element), as_json(element)
    values = xml.texts(element, "saml:AttributeValue")
    if element.get("FriendlyName", name) != name:
        name += f" ({element.get('FriendlyName')})"
    return name, values[0] if len(values) == 1 else values


def _grouped(members: list[tuple[str, Any]]) -> dict[str, Any]:
    groups: dict[str, list[Any]] = {}
    for name, value in members:
        groups.setdefault(name, []).append(value)
    return {name: values if values[1:] else values[0] for name, values in groups.items()}
