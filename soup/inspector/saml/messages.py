"""Tells which SAML message this is, and checks what requests and responses have in common."""

import re
from contextlib import suppress

from soup.inspector.expected import YOU, Expected
from soup.inspector.findings import Findings, UnreadableInput, named, quote
from soup.inspector.oauth.redirect_uris import is_plain_http
from soup.inspector.reading import Reading, by
from soup.inspector.result_types import MessageKind
from soup.inspector.saml import bindings, contents, metadata, responses, signatures
from soup.inspector.saml.bindings import Delivered
from soup.inspector.wire.envelope import Envelope
from soup.sandbox.refusals import Refusal
from soup.services.saml import names
from soup.services.saml.wire import xml
from soup.services.saml.wire.artifacts import Artifact
from soup.services.saml.wire.messages import SamlStatus
from soup.services.saml.wire.xml import Element

_SP, _IDP = "saml/sp_initiated_sso", "saml/idp_initiated_sso"
_ARTIFACT, _ECP, _LOGOUT = "saml/artifact_binding", "saml/ecp", "saml/single_logout"
_KINDS: dict[str, tuple[MessageKind, str]] = {
    "AuthnRequest": ("saml_request", "authn_request"),
    "ArtifactResolve": ("saml_request", "artifact_resolve"),
    "ArtifactResponse": ("saml_response", "artifact_response"),
    "LogoutRequest": ("saml_logout", "logout_request"),
    "LogoutResponse": ("saml_logout", "logout_response"),
}
_ISSUER_RULES = {
    "AuthnRequest": "saml-profiles 4.1.4.1",
    "LogoutRequest": "saml-profiles 4.4.4.1",
    "LogoutResponse": "saml-profiles 4.4.4.2",
    "ArtifactResolve": "saml-profiles 5.4.1",
    "ArtifactResponse": "saml-profiles 5.4.2",
}


def read(envelope: Envelope, expected: Expected) -> Reading | None:
    if envelope.get("SAMLart"):
        return _read_artifact(envelope)
    if not (delivered := bindings.deliver(envelope, expected)):
        return None
    message = delivered.message
    if (name := xml.local_name(message)).endswith("Descriptor"):
        reading = metadata.read(delivered, expected.of_client())
    else:
        reading = _read_message(delivered, name, expected)
    reading.source = xml.indented(message)
    return reading


def _read_message(delivered: Delivered, name: str, expected: Expected) -> Reading:
    message, envelope = delivered.message, delivered.envelope
    kind, role = _KINDS.get(name, ("saml_response", "saml_response"))
    if kind != "saml_response":
        expected = expected.of_client()
    issuer = xml.text(message, ".//saml:Issuer")
    subject = xml.text(message, ".//saml:NameID")
    beside = {each: envelope.get(each) for each in ("RelayState", "SigAlg") if envelope.has(each)}
    reading = Reading(
        kind,
        role,
        f"A SAML {name}{by('from', issuer)}{by('about', subject)}",
        {**beside, name: contents.as_json(message)},
        _steps(delivered, name),
        facts={**xml.attributes(message), **beside, "Issuer": issuer},
    )
    findings = reading.findings
    inner = xml.find(message, "samlp:Response") if name == "ArtifactResponse" else None
    for element in (message, inner):
        if element is not None and xml.local_name(element).endswith("Response"):
            _check_status(element, reading)
    if kind == "saml_response":
        responses.check(delivered, message if inner is None else inner, expected, reading)
    else:
        signatures.check(delivered, [message], expected, reading)
    if name != "EncryptedAssertion":
        _check_heading(delivered, issuer, expected, findings)
    if name == "AuthnRequest":
        _check_authn_request(message, findings)
    elif kind == "saml_logout":
        _check_logout(delivered, expected, reading)
    bindings.check(delivered, findings)
    return reading


def _steps(delivered: Delivered, name: str) -> list[str]:
    message, is_answer = delivered.message, delivered.envelope.is_response
    match name:
        case "AuthnRequest" if delivered.is_soap:
            return [f"{_ECP}/{'paos_request' if is_answer else 'authn_request'}"]
        case "AuthnRequest":
            flows = [_ARTIFACT, _SP] if message.get("ProtocolBinding") == names.ARTIFACT else [_SP]
            return [f"{flow}/authn_request" for flow in flows]
        case "ArtifactResolve" | "ArtifactResponse":
            return [f"{_ARTIFACT}/{_KINDS[name][1]}"]
        case "LogoutRequest":
            return [f"{_LOGOUT}/logout_request", f"{_LOGOUT}/propagate_logout"]
        case "LogoutResponse":
            return [f"{_LOGOUT}/logout_response", f"{_LOGOUT}/participant_response"]
    if delivered.is_soap:
        return [f"{_ECP}/{'idp_response' if is_answer else 'paos_response'}"]
    flows = [_SP, _IDP] if message.xpath("boolean(.//@InResponseTo)") else [_IDP, _SP]
    return [f"{flow}/saml_response" for flow in flows]


def _read_artifact(envelope: Envelope) -> Reading:
    with suppress(Refusal):
        decoded = envelope.fields | {"SAMLart": Artifact.decode(envelope.get("SAMLart")).parts()}
        what, steps = "A SAML artifact", [f"{_ARTIFACT}/artifact_redirect"]
        facts = {"SAMLart": envelope.get("SAMLart")}
        reading = Reading("saml_artifact", "artifact_redirect", what, decoded, steps, facts=facts)
        message = "It only stands for a message, which the receiver fetches from the sender."
        reading.findings.add("by_reference", message, "saml-bindings 3.6.4")
        return reading
    raise UnreadableInput("SAMLart is not a SAML 2.0 artifact: 44 bytes of type 4, in Base64.")


def _check_status(response: Element, reading: Reading) -> None:
    status = SamlStatus.of(response)
    if not status.codes:
        reading.findings.add("saml_invalid", "There is no StatusCode.", "saml-core 3.2.2")
    elif status.codes != ("Success",):
        code = "saml_partial" if status.is_success else "saml_status"
        reading.report_error(code, list(status.codes), status.message, "saml")
        reading.facts["error"] = status.codes[-1]


def _check_heading(
    delivered: Delivered, issuer: str, expected: Expected, findings: Findings
) -> None:
    message, name = delivered.message, xml.local_name(delivered.message)
    cited = "saml-core 3.2.2" if name.endswith("Response") else "saml-core 3.2.1"
    cited = "saml-core 2.3.3" if name == "Assertion" else cited
    findings.compare("saml_invalid", "Version", message.get("Version"), "2.0", "must be", cited)
    if not re.match(r"[^\W\d]", id := message.get("ID", "")):
        fault = f"The ID {quote(id)} must begin with a letter or _. Strict parsers refuse it."
        findings.add("saml_incomplete", fault if id else "There is no ID.", "saml-core 1.3.4")
    if not contents.instant(message, "IssueInstant", findings) and "saml_invalid" not in findings:
        findings.add("saml_invalid", "There is no IssueInstant.", cited)
    if not issuer and name in _ISSUER_RULES:
        findings.add("saml_invalid", "There is no Issuer.", _ISSUER_RULES[name])
    if issuer:
        findings.compare("issuer_mismatch", "Issuer", issuer, expected.issuer, YOU, cited)
    if "://" in delivered.arrival and (destination := message.get("Destination")):
        target, source = destination.partition("?")[0], "it was sent to"
        findings.compare(
            "destination_mismatch", "Destination", target, delivered.arrival, source, cited
        )


def _check_authn_request(request: Element, findings: Findings) -> None:
    def invalid(message: str, cited: str = "saml-core 3.4.1") -> None:
        findings.add("saml_invalid", message, cited)

    consumer = request.get("AssertionConsumerServiceURL", "")
    if consumer and request.get("AssertionConsumerServiceIndex"):
        invalid("It names its AssertionConsumerService both by URL and by index.")
    if request.get("ProtocolBinding") == names.REDIRECT:
        message = "ProtocolBinding asks for the Response by HTTP-Redirect, which is not allowed."
        invalid(message, "saml-profiles 4.1.2")
    if is_plain_http(consumer):
        message = f"The Response is to go to {named(consumer)}, which is not https."
        findings.add("insecure_endpoint", message, "saml-profiles 4.1.3.5")
    context = xml.find(request, "samlp:RequestedAuthnContext")
    if context is not None and context.get("Comparison", "exact") == "exact":
        findings.add(
            "authn_context_exact",
            "It asks for an exact way of signing in. A user who signed in another way, such as "
            "with a passkey, may be refused with NoAuthnContext.",
        )


def _check_logout(delivered: Delivered, expected: Expected, reading: Reading) -> None:
    message, findings = delivered.message, reading.findings
    is_response = xml.local_name(message) == "LogoutResponse"
    if reading.signature and reading.signature["status"] == "unsigned" and not delivered.is_soap:
        fault = "It is not signed, as a logout through a browser must be."
        findings.add("logout_unsigned", fault, "saml-profiles 4.4.4.2" * is_response)
    if is_response:
        name, cited = "InResponseTo", "saml-core 3.2.2"
        findings.compare(
            "in_response_to_mismatch", name, message.get(name), expected.nonce, YOU, cited
        )
        return
    end = contents.instant(message, "NotOnOrAfter", findings)
    expected.check_window(findings, "The request", None, end, "saml-core 3.7.1")
    if all(xml.find(message, f"saml:{each}ID") is None for each in ("Name", "Encrypted", "Base")):
        findings.add("saml_invalid", "There is no NameID to log out.", "saml-core 3.7.1")
    if xml.find(message, "samlp:SessionIndex") is None:
        findings.add(
            "all_sessions",
            "There is no SessionIndex. A service provider must send one. From an identity "
            "provider, this ends all of the user's sessions.",
        )
