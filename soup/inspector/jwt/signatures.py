"""Checks a JWS signature against keys that the token had no say in."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from jwt.algorithms import get_default_algorithms

from soup.inspector.expected import Work
from soup.inspector.findings import Findings, quote
from soup.inspector.jwt.algorithms import HMAC, KEY_TYPES, is_unsecured, wrong_size
from soup.inspector.jwt.public_keys import PublicKey, UnusableKey
from soup.inspector.result_types import SignatureCheck, Status
from soup.inspector.wire import base64url

_SYNONYMS = {"Ed25519": "EdDSA", "Ed448": "EdDSA"}
_VERIFIERS = get_default_algorithms()


@dataclass(frozen=True)
class Verdict:
    status: Status
    detail: str

    def as_json(self, source: str = "supplied") -> SignatureCheck:
        verified = self.status == "verified"
        check = SignatureCheck(verified=verified, status=self.status, detail=self.detail)
        if verified:
            check["keySource"] = "sandbox" if source == "sandbox" else "supplied"
        return check


@dataclass(frozen=True)
class KeySource:
    """`load` is called only when there is a signature to check."""

    name: str
    load: Callable[[], list[PublicKey]]
    work: Work
    secret: str = ""


def verify(
    header: dict[str, Any], segments: list[str], source: KeySource, findings: Findings
) -> Verdict:
    alg = header.get("alg")
    if is_unsecured(header):
        return Verdict("unsigned", "The header says that the token has no signature.")
    if len(segments) != 3:
        return Verdict("invalid", "The token does not have the three segments of a signed token.")
    if not segments[1]:
        return Verdict("not_checked", "The signature covers a payload that is not in the token.")
    if not segments[2]:
        return Verdict("invalid", "The signature segment is empty.")
    if not isinstance(alg, str) or (alg not in KEY_TYPES and alg not in HMAC):
        return Verdict("not_checked", "The header names no algorithm that this tool knows.")
    verdict = (
        _verify_hmac(source.secret, alg, segments, findings)
        if alg in HMAC
        else _verify_with(source, alg, header.get("kid"), segments, findings)
    )
    if verdict.status == "verified" or not (fault := wrong_size(alg, segments[2])):
        return verdict
    is_ecdsa = alg.startswith("ES")
    findings.add("signature_format", fault, "rfc7518 3.4" if is_ecdsa else "rfc7515 5.2")
    return Verdict("invalid", fault) if verdict.status == "invalid" else verdict


def _verify_hmac(secret: str, alg: str, segments: list[str], findings: Findings) -> Verdict:
    if not secret:
        return Verdict(
            "not_checked",
            f"{alg} needs the issuer's shared secret, which is never sent here. The inspector's "
            "page checks it in your browser, and soup inspect --secret on your machine.",
        )
    readings = {"": secret.encode(), ", read as Base64": base64url.decode(secret)}
    for reading, key in readings.items():
        digest = hmac.digest(key, ".".join(segments[:2]).encode(), f"sha{alg[2:]}")
        if key and not base64url.damage(segments[2]) and digest == base64url.decode(segments[2]):
            if len(key) < len(digest):
                message = f"The secret has {len(key)} bytes, and {alg} needs {len(digest)}."
                findings.add("key_too_short", message, "rfc7518 3.2")
            return Verdict("verified", f"The {alg} signature matches the secret{reading}.")
    return Verdict(
        "invalid",
        f"The {alg} signature does not match the secret, as text or as Base64: "
        "the token was changed after it was signed, or another secret signed it.",
    )


def _verify_with(
    source: KeySource, alg: str, kid: Any, segments: list[str], findings: Findings
) -> Verdict:
    keys = source.load()
    named = [key for key in keys if kid is not None and key.kid == kid]
    if named and all(key.fault for key in named):
        raise UnusableKey(f"The key with the kid {quote(kid)} cannot be used. {named[0].fault}")
    keys, named = ([key for key in some if not key.fault] for some in (keys, named))
    # A PEM has no kid, and a token need not have one.
    candidates = named or [key for key in keys if kid is None or key.kid is None]
    fitting = [key for key in candidates if not _misfit(key, alg)]
    advice = " Supply the issuer's public key to check it." if source.name == "sandbox" else ""
    if not candidates:
        return Verdict("unknown_key", f"No {source.name} key has the kid {quote(kid)}.{advice}")
    if not fitting:
        why = f" It {_misfit(candidates[0], alg)}." if len(candidates) == 1 else ""
        if named:
            return Verdict("invalid", f"The key that the kid names does not fit {alg}.{why}")
        return Verdict("unknown_key", f"No {source.name} key fits {alg}.{why}{advice}")
    for key in fitting:
        source.work.spend_on_key(len(segments[2]))
        if _matches(key, alg, segments):
            if key.type == "RSA" and key.key.key_size < 2048:
                findings.add(
                    "key_too_short",
                    f"The RSA key has {key.key.key_size} bits, and {alg} needs 2048.",
                )
            label = "" if key.kid is None else f" {quote(key.kid)}"
            return Verdict("verified", f"The {alg} signature matches the {source.name} key{label}.")
    # The sandbox puts a kid in all that it signs, so this is someone else's token.
    if source.name == "sandbox" and not named:
        return Verdict("unknown_key", f"The token has no kid, and no sandbox key matches.{advice}")
    size = len(base64url.decode(segments[2]))
    if all(key.type == "RSA" and size < key.key.key_size // 8 for key in fitting):
        return Verdict(
            "invalid",
            f"The {alg} signature has {size} bytes, which is too few for the {source.name} key: "
            "it was cut short, or a smaller key signed it.",
        )
    return Verdict(
        "invalid",
        f"The {alg} signature does not match the {source.name} key: "
        "the token was changed after it was signed, or another key signed it.",
    )


def _misfit(key: PublicKey, alg: str) -> str | None:
    if key.type not in KEY_TYPES[alg]:
        return f"is {key.type}, and {alg} needs {' or '.join(KEY_TYPES[alg])}"
    if key.use not in (None, "sig", "jwt-svid"):
        return f"is marked for the use {quote(key.use)}, not for signatures"
    # RFC 8725 section 3.1: a key is used with one algorithm.
    if key.alg is not None and _family(str(key.alg)) != _family(alg):
        return f"is marked for the algorithm {quote(key.alg)}"
    return None


def _family(alg: str) -> str:
    return _SYNONYMS.get(alg, alg)


def _matches(key: PublicKey, alg: str, segments: list[str]) -> bool:
    if base64url.damage(segments[2]):
        return False
    message, signature = f"{segments[0]}.{segments[1]}".encode(), base64url.decode(segments[2])
    try:
        return _VERIFIERS[_family(alg)].verify(message, key.key, signature)
    except ValueError:  # An RSA key too small to hold the digest.
        return False
