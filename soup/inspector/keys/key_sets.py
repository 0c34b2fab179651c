"""A JWK Set, or a public key alone."""

from collections import Counter
from typing import Any

from jwt.algorithms import ECAlgorithm, OKPAlgorithm, RSAAlgorithm

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings, UnreadableInput, quote
from soup.inspector.jwt import public_keys
from soup.inspector.jwt.public_keys import MAX_KEYS, PRIVATE_MEMBERS, UnusableKey
from soup.inspector.keys import certificates
from soup.inspector.reading import HIDDEN, Reading, at
from soup.inspector.wire.envelope import Envelope

_FLOWS = ("oidc/oidc_discovery", "oauth2/server_metadata", "oidc/oidc_authorization_code")


def read(envelope: Envelope, expected: Expected) -> Reading | None:
    keys = [envelope.fields] if envelope.has("kty") else envelope.fields.get("keys")
    if any(mark in envelope.text[:200] for mark in ("PUBLIC KEY-", "PRIVATE KEY-", " AAAA")):
        keys = _as_jwks(envelope.text)
    if not isinstance(keys, list):
        return None
    if keys and not any(isinstance(key, dict) and "kty" in key for key in keys):
        return None
    if len(keys) > MAX_KEYS:
        raise UnreadableInput(f"The key set has more than {MAX_KEYS} keys.")
    findings = Findings()
    jwks = [key for key in keys if isinstance(key, dict)]
    decoded = {"keys": [_read_key(jwk, n, expected, findings) for n, jwk in enumerate(jwks, 1)]}
    if not keys:
        findings.add("key_invalid", "The set has no keys, so it verifies nothing.")
    ids = Counter((quote(jwk["kid"]), str(jwk.get("kty"))) for jwk in jwks if "kid" in jwk)
    for (kid, _), count in ids.items():
        if count > 1:
            findings.add("kid_ambiguous", f"{count} keys have the kid {kid}.")
    # A SPIFFE bundle's roots must have none.
    if jwks[1:] and any("kid" not in jwk and jwk.get("use") != "x509-svid" for jwk in jwks):
        findings.add("kid_ambiguous", "A key has no kid, so a token cannot name it.")
    what = "A key" if len(keys) == 1 else f"A set of {len(keys)} keys"
    return Reading("jwks", "jwks_response", what, decoded, at("jwks_response", *_FLOWS), findings)


def _as_jwks(text: str) -> list[Any] | None:
    try:
        found = public_keys.read_keys(text)
    except UnusableKey as error:
        if " KEY-" not in text:
            return None
        raise UnreadableInput(str(error)) from None
    writers: dict[str, Any] = {"RSA": RSAAlgorithm, "Ed25519": OKPAlgorithm, "Ed448": OKPAlgorithm}
    writers |= dict.fromkeys(("P-256", "P-384", "P-521", "secp256k1"), ECAlgorithm)
    if not all(key.type in writers for key in found):
        raise UnreadableInput("The key is of a type that JOSE does not have.")
    return [writers[key.type].to_jwk(key.key, as_dict=True) for key in found]


def _read_key(
    jwk: dict[str, Any], number: int, expected: Expected, findings: Findings
) -> dict[str, Any]:
    subject = f"The key {quote(jwk['kid'])}" if "kid" in jwk else f"Key {number}"
    shown = {name: HIDDEN if name in PRIVATE_MEMBERS else value for name, value in jwk.items()}
    expected.work.spend(8192)
    if jwk.keys() & PRIVATE_MEMBERS:
        findings.add(
            "private_key_exposed",
            f"{subject} is private or a shared secret, so whoever has seen it can sign. "
            "Publish only public members, and replace it.",
        )
    if jwk.get("kty") == "oct":
        return shown
    try:
        key = public_keys.from_jwk(public_keys.public_half(jwk))
    except UnusableKey as error:
        findings.add("key_invalid", f"{subject} cannot verify signatures here. {error}")
        return shown
    shown["thumbprint"] = public_keys.thumbprint(jwk)
    certificates.check_key(key, subject, findings)
    match jwk:
        case {"x5c": [str(first), *others]}:
            certificate = certificates.load(first)
            if not certificate or certificate.public_key() != key.key:
                message = f"{subject} is not the key of the first certificate in its x5c."
                findings.add("key_invalid", message, "rfc7517 4.7")
            if certificate:
                certificates.check(certificate, expected, findings)
                shown["x5c"] = [certificates.describe(certificate), *others]
    return shown
