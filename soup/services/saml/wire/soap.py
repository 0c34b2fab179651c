"""SOAP 1.1 envelopes, which carry artifact resolution and ECP."""

from django.http import HttpResponse

from soup.services.saml import names
from soup.services.saml.wire import xml
from soup.services.saml.wire.xml import Element, build

_NEXT = "http://schemas.xmlsoap.org/soap/actor/next"


def envelope(message: Element, *blocks: Element) -> Element:
    header = build("soap:Header", *blocks) if blocks else None
    return build("soap:Envelope", header, build("soap:Body", message))


def block(name: str, /, *content: Element | str, **attributes: str | None) -> Element:
    """A header block that the next party must understand."""
    addressed = {xml.tag("soap:mustUnderstand"): "1", xml.tag("soap:actor"): _NEXT}
    return build(name, *content, **attributes | addressed)


def body(envelope: Element, name: str) -> Element:
    return xml.expect(xml.one(xml.expect(envelope, "soap:Envelope"), "soap:Body/*"), name)


def fault(reason: str) -> Element:
    element = build("soap:Fault")
    # These two are in no namespace.
    for name, text in (("faultcode", "soap:Client"), ("faultstring", reason)):
        element.append(child := element.makeelement(name))
        child.text = text
    return envelope(element)


def answer(envelope: Element, media_type: str = names.SOAP_TYPE, status: int = 200) -> HttpResponse:
    return HttpResponse(xml.serialize(envelope), f"{media_type}; charset=utf-8", status)
