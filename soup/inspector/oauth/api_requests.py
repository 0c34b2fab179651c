"""A request that presents an access token."""

import re
from dataclasses import replace

from soup.inspector.expected import Expected
from soup.inspector.jwt import messages, public_keys, token_types
from soup.inspector.oauth import fields
from soup.inspector.reading import Reading, at, by
from soup.inspector.wire.envelope import Envelope

_PRESENTED = re.compile(r"(bearer|dpop)\s+(.+)", re.IGNORECASE | re.DOTALL)


def presented(envelope: Envelope) -> str:
    found = _PRESENTED.match(envelope.headers.get("authorization", ""))
    return found[2] if found else envelope.get("access_token") * bool(envelope.url)


def read(envelope: Envelope, expected: Expected) -> Reading | None:
    proof = None if envelope.status else fields.proof(envelope, expected)
    if envelope.status or not (token := presented(envelope)):
        return proof
    carrier = replace(envelope, fields={"access_token": token})
    # A header that is pasted alone is only the wrapping of its token.
    sent_as = token_types.ACCESS if envelope.url else token_types.OTHER
    reading = messages.part(carrier, "access_token", expected, sent_as)
    if not reading:
        what = f"A request{by('to', envelope.url)} with an opaque access token"
        steps = at(
            "resource_request", "oauth2/authorization_code_pkce", "oauth2/token_introspection"
        )
        reading = Reading("oauth_message", "", what, fields.decode(carrier), steps)
        reading.findings.add(
            "opaque_token",
            "The token is not a JWT, so only its issuer can read it. An API asks by introspection.",
        )
    reading.role, reading.name = "resource_request", ""
    if envelope.is_in_url("access_token"):
        reading.findings.add("token_in_url", "The token is in the URL, which is logged.")
    if re.search("(?i)userinfo", envelope.url):
        reading.role = "userinfo_request"
        reading.steps = at(reading.role, "oidc/oidc_userinfo")
    _check_binding(envelope, reading, proof, token)
    return reading


def _check_binding(envelope: Envelope, reading: Reading, proof: Reading | None, token: str) -> None:
    match reading.facts:
        case {"cnf": {"jkt": str(bound)}}:
            pass
        case _:
            bound = ""
    if not proof:
        if bound and envelope.method:
            message = "The token is bound to a key by cnf.jkt, and the request has no DPoP proof."
            reading.findings.add("dpop_invalid", message, "rfc9449 7.1")
        return
    reading.parts.append(proof)
    reading.steps = ["oauth2/dpop/resource_request", *reading.steps]
    compare = proof.findings.compare
    compare(
        "dpop_invalid", "ath", proof.facts.get("ath"), fields.s256(token), "the token's hash is"
    )
    if "dpop_key" in proof.findings:
        own = public_keys.thumbprint(proof.decoded["header"]["jwk"])
        compare("dpop_invalid", "The key's thumbprint", own, bound, "the token is bound to")
