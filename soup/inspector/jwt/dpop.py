"""A DPoP proof (RFC 9449), which is the one token that is meant to carry its own key."""

from typing import Any

from mcp_endpoint.shared import token_type
from soup.inspector.expected import Work
from soup.inspector.findings import Findings, quote
from soup.inspector.jwt import algorithms, public_keys, signatures
from soup.inspector.jwt.signatures import KeySource, Verdict


def check_proof(header: dict[str, Any], claims: dict[str, Any], findings: Findings) -> None:
    if token_type(header.get("typ")) != "dpop+jwt":
        findings.add("dpop_invalid", "A DPoP proof's typ must be dpop+jwt.")
    if header.get("alg") in algorithms.HMAC:
        findings.add("dpop_invalid", "A DPoP proof must be signed with a private key, not an HMAC.")
    if isinstance(htu := claims.get("htu"), str) and ("?" in htu or "#" in htu):
        findings.add("dpop_url", "htu should be the request's URL with no query or fragment.")
    if isinstance(jwk := header.get("jwk"), dict) and jwk.keys() & public_keys.PRIVATE_MEMBERS:
        findings.add(
            "private_key_exposed",
            "The header's jwk holds the private key, so whoever sees this proof can make others. "
            "A server must refuse it. Send only the public members, and replace the key.",
            "rfc9449 4.3",
        )


def verify_with_own_key(
    header: dict[str, Any], segments: list[str], findings: Findings, work: Work
) -> Verdict:
    """Never `verified`: anyone can make a key and a proof that fits it."""
    try:
        key = public_keys.from_jwk(public_keys.public_half(header.get("jwk")))
    except public_keys.UnusableKey as error:
        cause = str(error) if "jwk" in header else "This one has none."
        findings.add("dpop_invalid", f"A DPoP proof must have its public key in jwk. {cause}")
        return Verdict("not_checked", "The header has no public key to check the proof with.")
    source = KeySource("header's", lambda: [key], work)
    verdict = signatures.verify(header | {"kid": None}, segments, source, findings)
    if verdict.status in ("invalid", "unknown_key"):
        findings.add("dpop_invalid", "The proof is not signed by the key in its own header.")
        return Verdict("invalid", verdict.detail)
    if verdict.status != "verified":
        return verdict
    findings.add(
        "dpop_key",
        f"The key's thumbprint is {quote(public_keys.thumbprint(header['jwk']))}. "
        "At an API, it counts only with an access token whose cnf.jkt is the same.",
    )
    return Verdict(
        "unknown_key",
        "The signature matches the key in the header, as a DPoP proof's must. That shows that "
        "the sender holds this key, and not who the sender is.",
    )
