"""What a wallet is sent: an offer of a credential, or a request to present one."""

import re

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings
from soup.inspector.jwt import messages, token_types
from soup.inspector.oauth import fields
from soup.inspector.oauth.redirect_uris import is_plain_http
from soup.inspector.reading import Reading, at, by
from soup.inspector.wire.envelope import Envelope

_PRE_AUTHORIZED = "urn:ietf:params:oauth:grant-type:pre-authorized_code"
_QUERIES = ("dcql_query", "presentation_definition", "presentation_definition_uri")
_VERIFIER = re.compile(
    "x509_san_dns:|x509_hash:|redirect_uri:|verifier_attestation:|decentralized_identifier:"
)


def read_offer(envelope: Envelope, expected: Expected) -> Reading | None:
    is_bare = envelope.has("credential_issuer") and not envelope.has("credential_endpoint")
    if not (is_bare or envelope.has("credential_offer") or envelope.has("credential_offer_uri")):
        return None
    decoded = fields.decode(envelope)
    offer = decoded if is_bare else decoded.get("credential_offer", {})
    findings = Findings()
    if not isinstance(offer, dict):
        message = "credential_offer is not a JSON object. It may be cut short, or encoded twice."
        findings.add("parameter_invalid", message, "oid4vci 4.1.2")
        offer = {}
    elif envelope.has("credential_offer_uri"):
        message = "The offer itself is at credential_offer_uri, which is not fetched here."
        findings.add("by_reference", message, "oid4vci 4.1.3")
    else:
        required = "credential_issuer credential_configuration_ids"
        fields.require(Envelope(offer), required, findings, "oid4vci 4.1.1")
    if is_plain_http(str(offer.get("credential_issuer"))):
        findings.add("insecure_endpoint", "credential_issuer is not https.", "oid4vci 12.2.1")
    flows = ["oid4vci_pre_authorized", "oid4vci_pre_authorized_tx_code", "oid4vci_issuer_initiated"]
    grants = offer["grants"] if isinstance(offer.get("grants"), dict) else {}
    if isinstance(grant := grants.get(_PRE_AUTHORIZED), dict):
        fields.require(Envelope(grant), "pre-authorized_code", findings, "oid4vci 4.1.1")
        if "user_pin_required" in grant:
            message = "user_pin_required is from a draft. Version 1.0 has tx_code."
            findings.add("draft_syntax", message, "oid4vci 4.1.1")
        if "tx_code" in grant:
            flows.insert(0, flows[1])
        else:
            message = (
                "There is no tx_code, so whoever sees this offer first can take the credential."
            )
            findings.add("offer_unprotected", message)
    elif "authorization_code" in grants:
        flows.insert(0, flows[2])
    what = f"An offer of a credential{by('from', offer.get('credential_issuer'))}"
    steps = at("credential_offer", *(f"oid4vci/{flow}" for flow in flows))
    return Reading("credential_offer", "credential_offer", what, decoded, steps, findings)


def read_request(envelope: Envelope, expected: Expected) -> Reading | None:
    if not (
        any(map(envelope.has, (*_QUERIES, "request_uri_method", "client_id_scheme")))
        or "vp_token" in envelope.get("response_type")
        or _VERIFIER.match(envelope.get("client_id"))
        or re.match(r"[\w-]{0,20}(?:openid4vp|haip)[\w-]{0,20}:", envelope.url)
    ):
        return None
    signed = messages.part(envelope, "request", expected.of_client(), token_types.REQUEST_OBJECT)
    asked = Envelope(envelope.fields | (signed.facts if signed else {}))
    flows = ["oid4vp/oid4vp_direct_post", "oid4vp/oid4vp_direct_post_jwt"]
    if asked.has("request_uri") or asked.get("response_mode").endswith(".jwt"):
        flows.reverse()
    if is_browser_api := asked.get("response_mode").startswith("dc_api"):
        flows.insert(0, "oid4vp/oid4vp_dc_api")
    reading = Reading(
        "presentation_request",
        "authorization_request",
        f"A request to present a credential{by('from', asked.get('client_id'))}",
        fields.decode(envelope),
        at("authorization_request", *flows),
        parts=[signed] if signed else [],
    )
    findings = reading.findings
    if asked.has("request_uri") or (asked.has("request") and not (signed and signed.facts)):
        message = "The request itself is encrypted, or at request_uri, which is not fetched here."
        findings.add("by_reference", message, "oid4vp 5")
    else:
        required = "response_type nonce" + ("" if is_browser_api else " client_id")
        fields.require(asked, required, findings, "oid4vp 5.2")
        if not any(map(asked.has, (*_QUERIES, "scope"))):
            findings.add("parameter_missing", "It has neither dcql_query nor scope.", "oid4vp 5.1")
    if asked.has("response_uri", "redirect_uri"):
        message = "It has both response_uri and redirect_uri, which a wallet must refuse."
        findings.add("parameter_invalid", message, "oid4vp 8.2")
    for name in filter(asked.has, (*_QUERIES[1:], "client_id_scheme")):
        message = f"{name} is from a draft. Version 1.0 has dcql_query, and a prefix in client_id."
        findings.add("draft_syntax", message, "oid4vp 5.1")
    return reading
