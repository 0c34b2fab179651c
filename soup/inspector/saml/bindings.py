"""Finds SAML's XML in a field or a body, however it was encoded and pasted."""

import re
from dataclasses import dataclass

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings, UnreadableInput, quote
from soup.inspector.wire.encoded import unwrap
from soup.inspector.wire.envelope import Envelope
from soup.sandbox.refusals import Refusal
from soup.services.saml import names
from soup.services.saml.wire import xml
from soup.services.saml.wire.bindings import FIELDS
from soup.services.saml.wire.xml import Element

_ROOT = re.compile(rb"<([A-Za-z][\w:.-]{0,80})")
_KNOWN = [
    *(f"samlp:{name}" for name in ("AuthnRequest", "Response", "LogoutRequest", "LogoutResponse")),
    *("samlp:ArtifactResolve", "samlp:ArtifactResponse", "saml:Assertion"),
    *("saml:EncryptedAssertion", "md:EntityDescriptor", "md:EntitiesDescriptor"),
]


@dataclass(frozen=True)
class Delivered:
    message: Element
    envelope: Envelope
    # The field that held it, if any.
    field: str = ""
    is_deflated: bool = False

    @property
    def arrival(self) -> str:
        """The URL that a browser took it to, if that is known."""
        return self.envelope.url if self.field and not self.envelope.is_response else ""

    @property
    def is_signed_in_query(self) -> bool:
        return bool(self.field and self.envelope.get("Signature"))

    @property
    def is_soap(self) -> bool:
        return self.message.getroottree().getroot().tag == xml.tag("soap:Envelope")


def deliver(envelope: Envelope, expected: Expected) -> Delivered | None:
    for field in filter(envelope.get, FIELDS):
        root, is_deflated = _decode(field, envelope.get(field), expected)
        return Delivered(_message_in(root), envelope, field, is_deflated)
    text = envelope.text
    if text.startswith("<") and re.search("urn:oasis:names:tc:SAML:|<(?:saml|md:)", text):
        return Delivered(_message_in(_parse(text.encode(errors="replace"), expected)), envelope)
    return None


def check(delivered: Delivered, findings: Findings) -> None:
    envelope = delivered.envelope
    if delivered.is_deflated and envelope.method == "POST":
        message = "It is posted, but compressed. Only the Redirect binding uses DEFLATE."
        findings.add("binding_mismatch", message, "saml-bindings 3.5.4")
    elif not delivered.is_deflated and envelope.is_in_url(delivered.field or "?"):
        message = "It is in a URL, but not compressed. The Redirect binding needs raw DEFLATE."
        findings.add("binding_mismatch", message)
    if (size := len(envelope.get("RelayState").encode())) > 80:
        message = f"RelayState has {size} bytes. The limit is 80, although few parties hold to it."
        findings.add("relay_state_long", message)


def _decode(field: str, value: str, expected: Expected) -> tuple[Element, bool]:
    if value.lstrip("\ufeff \t\r\n").startswith("<"):
        return _parse(value.encode(errors="replace"), expected), False
    faults = []
    for data, is_deflated in unwrap(value, expected.work):
        if b"<" in data[:64]:
            try:
                return _parse(data, expected), is_deflated
            except _Malformed as fault:
                faults.append(f"It may be cut short. {fault}")
    cause = faults[0] if faults else "It is not XML in Base64, with or without DEFLATE."
    raise UnreadableInput(f"The {field} cannot be decoded. {cause}")


class _Malformed(UnreadableInput):
    pass


def _parse(data: bytes, expected: Expected) -> Element:
    expected.work.spend(len(data) + 64 * min(data.count(b"<") + data.count(b"="), 20_000))
    # A prompt or the rest of a log's line may follow it.
    if (root := _ROOT.search(data)) and (end := data.rfind(b"</%s>" % root[1])) > 0:
        data = data[:end] + b"</%s>" % root[1]
    try:
        return xml.parse(data, xml.PASTED)
    except Refusal as refusal:
        kind = _Malformed if refusal.check == "xml.syntax" else UnreadableInput
        raise kind(refusal.description) from None


def _message_in(root: Element) -> Element:
    """It may be inside SOAP or WS-Federation."""
    for element in root.iter(*map(xml.tag, _KNOWN)):
        return element
    if any("SAML:1." in str(element.tag) for element in root.iter()):
        raise UnreadableInput("This is SAML 1.1, and only SAML 2.0 is read.")
    raise UnreadableInput(
        f"The XML's root is {quote(xml.local_name(root))}, and it holds no request, response, "
        f"assertion or metadata in a namespace such as {names.NAMESPACES['samlp']}."
    )
