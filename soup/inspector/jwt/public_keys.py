"""Reads public keys as people paste them: a JWK, a JWK Set, PEM, or PEM's Base64 alone."""

import base64
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa
from cryptography.hazmat.primitives.serialization import load_der_public_key
from jwt import InvalidKeyError
from jwt.algorithms import Algorithm, ECAlgorithm, OKPAlgorithm, RSAAlgorithm

from soup.inspector.findings import Findings, quote
from soup.inspector.jwt import token_json

MAX_KEYS = 100

_JWK_TYPES: dict[str, tuple[type[Algorithm], tuple[str, ...]]] = {
    "RSA": (RSAAlgorithm, ("n", "e")),
    "EC": (ECAlgorithm, ("crv", "x", "y")),
    "OKP": (OKPAlgorithm, ("crv", "x")),
}
_CURVES = {"secp256r1": "P-256", "secp384r1": "P-384", "secp521r1": "P-521"}
_PEM_BODY = re.compile(r"-BEGIN [A-Z0-9 ]{1,40}-+([^-]+)-+END ")
_JWK_MEMBER = re.compile(r'kty\\?"\s*:')
_ESCAPED_SPACE = re.compile(r"\\[nrt]")
_PRIVATE = (
    "The key is a private key, and was not used. Supply its public half, and replace the key if "
    "it protects anything real."
)
_BAD_PEM = "The PEM is damaged or cut short, or is not a public key or a certificate."
_NOT_A_KEY = (
    "The key is not a public JWK, a JWK Set, or a PEM public key or certificate. "
    "An address is never fetched, and an HMAC secret is never used."
)


class UnusableKey(ValueError):
    """The message is a sentence for people, and repeats no key material."""


@dataclass(frozen=True)
class PublicKey:
    key: Any
    kid: Any = None
    alg: Any = None
    use: Any = None

    @property
    def type(self) -> str:
        """RSA, or the name that JOSE gives the curve."""
        match self.key:
            case rsa.RSAPublicKey():
                return "RSA"
            case ec.EllipticCurvePublicKey(curve=curve):
                return _CURVES.get(curve.name, curve.name)
            case ed25519.Ed25519PublicKey():
                return "Ed25519"
            case ed448.Ed448PublicKey():
                return "Ed448"
        return "non-JOSE"


def read_keys(text: str) -> list[PublicKey]:
    text = text.strip().strip("\ufeff\"'`,;").strip()
    if "PRIVATE KEY-" in text:
        raise UnusableKey(_PRIVATE)
    if "-BEGIN " in text and not _JWK_MEMBER.search(text):
        keys = [_from_base64(body, _BAD_PEM) for body in _PEM_BODY.findall(text) or [""]]
    elif text.startswith(("{", "[")):
        keys = _from_json(text)
    else:
        keys = [_from_base64(text, _NOT_A_KEY)]
    if len(keys) > MAX_KEYS:
        raise UnusableKey(f"There are more than {MAX_KEYS} keys. Supply the one that signed.")
    return keys


def from_jwk(jwk: Any) -> PublicKey:
    if not isinstance(jwk, dict) or not isinstance(kty := jwk.get("kty"), str):
        raise UnusableKey('The key is JSON, but not a JWK with "kty" or a JWK Set with "keys".')
    if kty == "oct":
        raise UnusableKey("The key is a shared secret, and only public keys are used.")
    if "d" in jwk:
        raise UnusableKey(_PRIVATE)
    if kty not in _JWK_TYPES:
        raise UnusableKey(f"The key's type is {quote(kty)}, not RSA, EC or OKP.")
    algorithm, members = _JWK_TYPES[kty]
    if missing := [name for name in members if not isinstance(jwk.get(name), str)]:
        raise UnusableKey(f"The {kty} key lacks the string {quote(missing[0])}.")
    try:
        key = algorithm.from_jwk({"kty": kty} | {n: "".join(jwk[n].split()) for n in members})
    except (InvalidKeyError, ValueError):
        raise UnusableKey(
            f"The {kty} key's {', '.join(members)} do not make a key for signatures."
        ) from None
    return PublicKey(_affordable(key), jwk.get("kid"), jwk.get("alg"), jwk.get("use"))


def _from_json(text: str) -> list[PublicKey]:
    # A JWK that was copied out of a JSON string still has that string's escapes.
    if text.partition('"')[0].endswith("\\"):
        text = _ESCAPED_SPACE.sub("", text).replace('\\"', '"')
    # Documents and terminals wrap long values, and JSON allows no line break in a string.
    text = re.sub(r"[\t\r\n\u00a0]", " ", text)
    try:
        value = token_json.read(text.encode(errors="replace"), Findings())
    except token_json.NotJSON as fault:
        raise UnusableKey(f"The key {fault}.") from None
    jwks = value.get("keys", [value]) if isinstance(value, dict) else value
    if not isinstance(jwks, list) or not jwks:
        raise UnusableKey("The JWK Set holds no keys.")
    if any(isinstance(jwk, dict) and "d" in jwk for jwk in jwks):
        raise UnusableKey(_PRIVATE)
    keys = []
    for jwk in jwks:
        # RFC 7517 section 5: a set's other keys stay usable when one is not understood.
        with suppress(UnusableKey):
            keys.append(from_jwk(jwk))
    return keys or [from_jwk(jwks[0])]


def _from_base64(text: str, refusal: str) -> PublicKey:
    for load in (load_der_public_key, lambda der: x509.load_der_x509_certificate(der).public_key()):
        try:
            key = load(base64.b64decode(_ESCAPED_SPACE.sub("", text).encode("ascii", "ignore")))
        except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion):
            continue
        return PublicKey(_affordable(key))
    raise UnusableKey(refusal)


def _affordable(key: Any) -> Any:
    """Verifying takes time in proportion to the RSA exponent's length, which the caller chose."""
    if isinstance(key, rsa.RSAPublicKey) and key.public_numbers().e.bit_length() > 64:
        raise UnusableKey("The RSA key's exponent is longer than 64 bits.")
    return key
