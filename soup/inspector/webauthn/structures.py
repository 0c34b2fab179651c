"""Turns WebAuthn's binary structures into JSON values. Each raises ValueError on damage."""

import math
from contextlib import suppress
from typing import Any
from uuid import UUID

from cryptography import x509

from soup.inspector.findings import Findings
from soup.inspector.wire import base64url, token_json
from soup.services.webauthn import cbor

UP, UV, BE, BS, AT, ED = (
    "UP (user present)",
    "UV (user verified)",
    "BE (backup eligible)",
    "BS (backed up)",
    "AT (attested credential data)",
    "ED (extension data)",
)
_FLAGS = {UP: 0x01, UV: 0x04, BE: 0x08, BS: 0x10, AT: 0x40, ED: 0x80}

# COSE's numbers, as IANA registers them. A key's negative labels depend on its type.
_KEY_TYPES = {1: "OKP", 2: "EC2", 3: "RSA", 7: "AKP"}
_LABELS = {1: "kty", 2: "kid", 3: "alg"}
_LABELS_BY_TYPE = {
    1: {-1: "crv", -2: "x"},
    2: {-1: "crv", -2: "x", -3: "y"},
    3: {-1: "n", -2: "e"},
    7: {-1: "pub"},
}
_CURVES = {1: "P-256", 2: "P-384", 3: "P-521", 6: "Ed25519", 7: "Ed448", 8: "secp256k1"}
_ALGORITHMS = {
    -7: "ES256",
    -8: "EdDSA",
    -9: "ESP256",
    -19: "Ed25519",
    -35: "ES384",
    -36: "ES512",
    -37: "PS256",
    -38: "PS384",
    -39: "PS512",
    -47: "ES256K",
    -48: "ML-DSA-44",
    -49: "ML-DSA-65",
    -50: "ML-DSA-87",
    -257: "RS256",
    -258: "RS384",
    -259: "RS512",
    -65535: "RS1",
}
_VALUES = {"kty": _KEY_TYPES, "alg": _ALGORITHMS, "crv": _CURVES}


def client_data(data: bytes) -> dict[str, Any]:
    return token_json.read_object(data.removeprefix(b"\xef\xbb\xbf"), Findings())


def attestation_object(data: bytes) -> dict[str, Any]:
    fmt, statement, auth_data = cbor.attestation_object(data)
    shown = _as_json(statement)
    if "alg" in statement:
        shown["alg"] = _named(statement["alg"], _ALGORITHMS)
    if isinstance(chain := statement.get("x5c"), list):
        shown["x5c"] = [_certificate(each) for each in chain]
    return {"fmt": fmt, "attStmt": shown, "authData": authenticator_data(auth_data)}


def authenticator_data(data: bytes) -> dict[str, Any]:
    if len(data) < 37:
        raise ValueError("authenticator data has at least 37 bytes")
    flags = {name: bool(data[32] & bit) for name, bit in _FLAGS.items()}
    shown = {"rpIdHash": data[:32].hex(), "flags": flags, "signCount": int.from_bytes(data[33:37])}
    maps = cbor.after_fixed_fields(data)
    if [type(each) for each in maps] != [dict] * (flags[AT] + flags[ED]):
        raise ValueError("what follows the counter is not what the flags announce")
    if flags[AT]:
        shown["attestedCredentialData"] = {
            "aaguid": str(UUID(bytes=data[37:53])),
            "credentialId": base64url.encode(data[55 : 55 + int.from_bytes(data[53:55])]),
            "credentialPublicKey": _cose_key(maps[0]),
        }
    if flags[ED]:
        shown["extensions"] = _as_json(maps[-1])
    return shown


def _cose_key(key: dict[Any, Any]) -> dict[str, Any]:
    kty = key.get(1)
    labels = _LABELS | (_LABELS_BY_TYPE.get(kty, {}) if type(kty) is int else {})
    return {
        str(_named(label, labels)): _named(value, _VALUES.get(labels.get(label, ""), {}))
        for label, value in key.items()
    }


def _named(value: Any, names: dict[int, str]) -> Any:
    """-7 becomes "ES256 (-7)"."""
    return f"{names[value]} ({value})" if type(value) is int and value in names else _as_json(value)


def _certificate(der: Any) -> Any:
    with suppress(TypeError, ValueError, KeyError, x509.InvalidVersion):
        certificate = x509.load_der_x509_certificate(der)
        return {
            "subject": certificate.subject.rfc4514_string(),
            "issuer": certificate.issuer.rfc4514_string(),
            "notAfter": certificate.not_valid_after_utc.isoformat(),
        }
    return _as_json(der)


def _as_json(value: Any) -> Any:
    match value:
        case bytes():
            return base64url.encode(value)
        case dict():
            return {str(_as_json(name)): _as_json(member) for name, member in value.items()}
        case list():
            return [_as_json(item) for item in value]
        case str() | int() | None:
            return value
    return value if isinstance(value, float) and math.isfinite(value) else repr(value)
