"""The checks of RFC 9901 section 7, for a holder and for a verifier."""

from typing import Any, NamedTuple

import msgspec
from django.utils.http import urlsafe_base64_decode

from soup.idp.clients.jwts import ClientJWK
from soup.sandbox.checks import quoted, require, tell
from soup.services.credentials.configurations import FORMAT
from soup.services.credentials.jwts import ReceivedJWT, check_unexpired, public_key
from soup.services.credentials.sd_jwt import disclosures as sd
from soup.services.credentials.sd_jwt.disclosures import Disclosure

MAX_DISCLOSURES = 100


class TrustedIssuer(NamedTuple):
    id: str
    jwks: dict[str, Any]


class VerifiedCredential(NamedTuple):
    # The processed payload, in two parts: what always goes along, and what was disclosed.
    plain: dict[str, Any]
    disclosed: dict[str, Any]
    disclosures: list[Disclosure]
    # The digests that no disclosure opened: hidden claims and decoys.
    unopened: int


def verify_credential(token: str, issuer: TrustedIssuer) -> VerifiedCredential:
    """As a holder, who has just been issued it."""
    signed, encoded, key_binding = _split(token)
    rule = "An SD-JWT from its issuer must end in a tilde, with no key binding JWT."
    require("sd_jwt.key_binding", rule, not key_binding)
    return _process(_check_issuer(signed, issuer), encoded)


def verify_presentation(
    token: str, issuer: TrustedIssuer, audience: str, nonce: str
) -> VerifiedCredential:
    """As a verifier that requires key binding."""
    signed, encoded, key_binding = _split(token)
    rule = "A key binding JWT must follow the last tilde."
    require("sd_jwt.key_binding", rule, bool(key_binding), disclosures=len(encoded))
    payload = _check_issuer(signed, issuer)
    verified = _process(payload, encoded)
    proof = ReceivedJWT(key_binding, "key binding JWT", "kb+jwt")
    key = public_key(verified.plain.get("cnf", {}).get("jwk"), proof.id("key"))
    proof.check_signature([key], "the key in the credential's cnf")
    proof.check_fresh()
    proof.check_claim("nonce", nonce, "this request's")
    proof.check_claim("aud", audience, "this verifier")
    sd_hash = sd.digest_of(token.removesuffix(key_binding), _hash_of(payload))
    proof.check_claim("sd_hash", sd_hash, "the hash of what was presented")
    return verified


def _split(token: str) -> tuple[str, list[str], str]:
    rule = f"It must be ASCII text with at most {MAX_DISCLOSURES} disclosures between tildes."
    require("sd_jwt.form", rule, token.isascii() and 0 < token.count("~") <= MAX_DISCLOSURES + 1)
    signed, *encoded, key_binding = token.split("~")
    return signed, encoded, key_binding


def _check_issuer(signed: str, issuer: TrustedIssuer) -> dict[str, Any]:
    jwt = ReceivedJWT(signed, "issuer JWT", FORMAT)
    jwt.check_claim("iss", issuer.id, "the trusted issuer")
    keys = msgspec.convert(issuer.jwks["keys"], list[ClientJWK])
    jwt.check_signature(keys, "a key that this issuer publishes")
    name = _hash_of(jwt.parsed.payload)
    require(jwt.id("sd_alg"), "_sd_alg must be a secure hash.", name in sd.HASHES, _sd_alg=name)
    return jwt.parsed.payload


def _hash_of(payload: dict[str, Any]) -> str:
    return str(payload.get("_sd_alg", sd.DEFAULT_HASH))


def _process(payload: dict[str, Any], encoded: list[str]) -> VerifiedCredential:
    algorithm = _hash_of(payload)
    read = [_read(number, text) for number, text in enumerate(encoded, 1)]
    disclosures = [each for each in read if each]
    faults = [
        f"Disclosure {number} is not a Base64url JSON array of salt, name and value."
        for number, each in enumerate(read, 1)
        if not each
    ]
    faults += sd.match(disclosures, payload, algorithm, quoted).faults
    by_digest = {sd.digest_of(each.encoded, algorithm): each for each in disclosures}
    text = "Hashes each disclosure as it was received, and looks for the digest in what was signed."
    found = {label(each): digest for digest, each in by_digest.items() if each.matched}
    tell("digests", text, **found)
    rule = "Each disclosure must have the shape for its place, and no name or digest may repeat."
    require("disclosure.form", rule, not faults, **({"problem": faults} if faults else {}))
    strays = [label(each) for each in disclosures if not each.matched]
    rule = "The digest of every disclosure must be under the issuer's signature."
    require("disclosure.digest", rule, not strays, **({"not_signed": strays} if strays else {}))
    claims = sd.put_in_place(payload, by_digest)
    claims.pop("_sd_alg", None)
    check_unexpired("validity.time", "credential", claims)
    embedded = list(sd.embedded_digests([payload, *(each.value for each in disclosures)]))
    return VerifiedCredential(
        {name: value for name, value in claims.items() if name in payload},
        {name: value for name, value in claims.items() if name not in payload},
        disclosures,
        len(embedded) - len(disclosures),
    )


def label(disclosure: Disclosure) -> str:
    return disclosure.name or f"disclosure {disclosure.number}"


def _read(number: int, encoded: str) -> Disclosure | None:
    try:
        content = msgspec.json.decode(urlsafe_base64_decode(encoded))
    except (ValueError, RecursionError):
        return None
    return Disclosure.holding(content, number, encoded)
