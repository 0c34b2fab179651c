"""The same faults in SAML, applied as each Response and Assertion is signed."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from datetime import timedelta

from soup.keys.certificates import CertifiedKey
from soup.provider import faults
from soup.provider.faults import Saboteur
from soup.services.saml.wire import messages, signatures, xml
from soup.services.saml.wire.messages import SamlStatus
from soup.services.saml.wire.xml import Element

Sign = Callable[[Element, CertifiedKey], Element]

_STATUSES = {"access_denied": ("Responder", "RequestDenied"), "server_error": ("Responder",)}
_TIMES = ("IssueInstant", "NotBefore", "NotOnOrAfter")
_OTHER_REQUEST = messages.new_id()


def signed(saboteur: Saboteur, element: Element, sign: Sign, key: CertifiedKey) -> Element:
    """A real refusal is left to be seen."""
    fault = saboteur.fault
    is_refusal = xml.local_name(element) == "Response" and not SamlStatus.of(element).is_success
    if is_refusal or fault in (None, "invalid_grant"):
        return sign(element, key)
    saboteur.applied = fault
    if fault == "alg_none":
        return element
    _alter(element, fault)
    element = sign(element, faults.strangers_keys.certified()[0] if fault == "unknown_key" else key)
    if fault == "bad_signature" and signatures.is_signed(element):
        value = xml.one(element, "ds:Signature/ds:SignatureValue")
        value.text = b64encode(faults.damaged(b64decode(value.text or ""))).decode()
    return element


def _alter(element: Element, fault: str | None) -> None:
    """Of a Response, only its own parts: the Assertion in it is signed already."""
    is_response = xml.local_name(element) == "Response"
    parts = [element] if is_response else list(element.iter())
    if fault == "wrong_issuer":
        xml.one(element, "saml:Issuer").text = faults.WRONG_ISSUER
    elif fault == "wrong_audience" and not is_response:
        xml.one(element, ".//saml:Audience").text = faults.WRONG_AUDIENCE
    elif fault in ("wrong_nonce", "wrong_state"):
        # InResponseTo does the job of both.
        bound = element if is_response else xml.one(element, ".//saml:SubjectConfirmationData")
        bound.set("InResponseTo", _OTHER_REQUEST)
    elif fault == "expired":
        for part in parts:
            for name in _TIMES:
                if moment := xml.instant(part, name):
                    part.set(name, xml.timestamp(moment - timedelta(seconds=faults.EXPIRED_FOR)))
    elif fault in _STATUSES and is_response:
        status = SamlStatus(_STATUSES[fault], faults.DESCRIPTION)
        element[:] = [xml.one(element, "saml:Issuer"), status.element()]
