"""Reads public keys as people paste them: JWKs, PEM or its Base64, OpenSSH, or SAML metadata."""

import base64
import re
import warnings
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa
from cryptography.hazmat.primitives.serialization import load_der_public_key, load_ssh_public_key
from joserfc.jwk import thumbprint as digest_of
from jwt import InvalidKeyError
from jwt.algorithms import Algorithm, ECAlgorithm, OKPAlgorithm, RSAAlgorithm

from soup.inspector.findings import Findings, quote
from soup.inspector.wire import token_json

MAX_KEYS = 100
PRIVATE_MEMBERS = {"d", "p", "q", "dp", "dq", "qi", "oth", "k"}

_JWK_TYPES: dict[str, tuple[type[Algorithm], tuple[str, ...]]] = {
    "RSA": (RSAAlgorithm, ("n", "e")),
    "EC": (ECAlgorithm, ("crv", "x", "y")),
    "OKP": (OKPAlgorithm, ("crv", "x")),
}
_CURVES = {"secp256r1": "P-256", "secp384r1": "P-384", "secp521r1": "P-521"}
_SSH_KEY = re.compile(r"((?:ssh|ecdsa-sha2)-\w{1,20})\s+(AAAA[\w+/=]*(?:\s*\n\s*[\w+/=]+(?!\S))*)")
_PEM_BODY = re.compile(r"-BEGIN [A-Z0-9 ]{1,40}-+([^-]+)-+END ")
# A piece that was copied out of metadata, and so lacks its namespaces.
_XML_PART = re.compile(r"<(?:\w+:)?(?:X509Certificate|X509Data|KeyInfo|KeyDescriptor)\b")
_XML_BODY = re.compile(r"X509Certificate[^<>]{0,99}>(\s*+MI[^<]+)")
_JWK_MEMBER = re.compile(r'kty\\?"\s*:')
_ESCAPED_SPACE = re.compile(r"\\[nrt]")
_PRIVATE = (
    "The key is a private key, and was not used. Supply its public half, and replace the key if "
    "it protects anything real."
)
_BAD_PEM = "The PEM is damaged or cut short, or is not a public key or a certificate."
_NOT_A_KEY = (
    "The key is not a public JWK, a JWK Set, a PEM public key or certificate, an OpenSSH public "
    "key or SAML metadata. An address is never fetched, and an HMAC secret is never used."
)


# Real certificates break small rules, and cryptography would log each.
warnings.filterwarnings("ignore", category=UserWarning, module=r"soup\.inspector\.")


class UnusableKey(ValueError):
    """The message is a sentence for people, and repeats no key material."""


@dataclass(frozen=True)
class PublicKey:
    key: Any
    kid: Any = None
    alg: Any = None
    use: Any = None
    # Why a member of a set cannot be used. It then has no `key`.
    fault: str = ""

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
    if _XML_PART.match(text):
        keys = [_from_base64(body, _BAD_PEM) for body in _XML_BODY.findall(text) or [""]]
    elif text.startswith("<"):
        keys = _from_metadata(text)
    elif ssh_keys := _SSH_KEY.findall(text):
        keys = [_from_ssh(kind, body) for kind, body in ssh_keys]
    elif "-BEGIN " in text and not _JWK_MEMBER.search(text):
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
    return PublicKey(affordable(key), jwk.get("kid"), jwk.get("alg"), jwk.get("use"))


def public_half(jwk: Any) -> Any:
    if not isinstance(jwk, dict):
        return jwk
    return {name: value for name, value in jwk.items() if name not in PRIVATE_MEMBERS}


def thumbprint(jwk: dict[str, Any]) -> str:
    """Of a key that `from_jwk` can read (RFC 7638)."""
    return digest_of({name: jwk[name] for name in ("kty", *_JWK_TYPES[jwk["kty"]][1])})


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
    # A Keycloak realm's own URL answers with this.
    if isinstance(value, dict) and isinstance(value.get("public_key"), str):
        return [_from_base64(value["public_key"], _BAD_PEM)]
    jwks = value.get("keys", [value]) if isinstance(value, dict) else value
    if not isinstance(jwks, list) or not jwks:
        raise UnusableKey("The JWK Set holds no keys.")
    if any(isinstance(jwk, dict) and "d" in jwk for jwk in jwks):
        raise UnusableKey(_PRIVATE)
    keys = []
    for jwk in jwks[: MAX_KEYS + 1]:
        # RFC 7517 section 5: a set's other keys stay usable when one is not understood.
        try:
            keys.append(from_jwk(jwk))
        except UnusableKey as error:
            kid = jwk.get("kid") if isinstance(jwk, dict) else None
            keys.append(PublicKey(None, kid, fault=str(error)))
    if all(key.fault for key in keys):
        raise UnusableKey(keys[0].fault)
    return keys


def _from_metadata(text: str) -> list[PublicKey]:
    # lxml is slow to import.
    from soup.sandbox.refusals import Refusal
    from soup.services.saml.wire import xml

    try:
        document = xml.parse(text.encode(errors="replace"), xml.PASTED)
    except Refusal as refusal:
        raise UnusableKey(f"The key cannot be read. {refusal.description}") from None
    found = (
        "".join(encoded.split())
        for descriptor in xml.find_all(document, ".//md:KeyDescriptor")
        if descriptor.get("use") != "encryption"
        for encoded in xml.texts(descriptor, ".//ds:X509Certificate")
    )
    if keys := [_from_base64(encoded, _BAD_PEM) for encoded in dict.fromkeys(found)]:
        return keys
    raise UnusableKey("The key is XML, but not SAML metadata with a certificate for signing.")


def _from_ssh(kind: str, body: str) -> PublicKey:
    # A comment on a line of its own looks like more of the key.
    for lines in (body.split(), body.split()[:-1]):
        with suppress(ValueError, UnsupportedAlgorithm, NotImplementedError):
            key = load_ssh_public_key(f"{kind} {''.join(lines)}".encode())
            return PublicKey(affordable(key))
    raise UnusableKey("The OpenSSH key is damaged or cut short.")


def _from_base64(text: str, refusal: str) -> PublicKey:
    for load in (load_der_public_key, lambda der: x509.load_der_x509_certificate(der).public_key()):
        try:
            key = load(base64.b64decode(_ESCAPED_SPACE.sub("", text).encode("ascii", "ignore")))
        except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion):
            continue
        return PublicKey(affordable(key))
    raise UnusableKey(refusal)


def affordable(key: Any) -> Any:
    """Verifying takes time in proportion to the RSA exponent's length, which the caller chose."""
    if isinstance(key, rsa.RSAPublicKey) and key.public_numbers().e.bit_length() > 64:
        raise UnusableKey("The RSA key's exponent is longer than 64 bits.")
    return key
