"""The part of an SD-JWT (RFC 9901) that follows the issuer's signature."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from soup.inspector.expected import Work
from soup.inspector.findings import Findings, quote
from soup.inspector.jwt import algorithms, public_keys, signatures
from soup.inspector.wire import base64url, token_json

MAX_DISCLOSURES = 1000

_HASHES = {
    "sha-256": "sha256",
    "sha-384": "sha384",
    "sha-512": "sha512",
    "sha3-256": "sha3_256",
    "sha3-384": "sha3_384",
    "sha3-512": "sha3_512",
}


@dataclass
class Disclosure:
    number: int
    encoded: str
    name: str | None  # None for an array element.
    value: Any
    matched: bool = False


def read_sd_jwt(
    token: str, payload: dict[str, Any], findings: Findings
) -> tuple[list[Disclosure], dict[str, Any]]:
    """The disclosures, and the payload with the top-level claims that they reveal."""
    _, *parts, last = token.split("~")
    if last and "." not in last:
        findings.add("sd_jwt_malformed", "An SD-JWT with no key-binding JWT must end in ~.")
        parts.append(last)
    if len(parts) > MAX_DISCLOSURES:
        findings.add(
            "too_many_disclosures", f"Only the first {MAX_DISCLOSURES} disclosures were read."
        )
        del parts[MAX_DISCLOSURES:]
    read = (_read_disclosure(number, part, findings) for number, part in enumerate(parts, 1))
    disclosures = [disclosure for disclosure in read if disclosure]
    algorithm = payload.get("_sd_alg", "sha-256")
    if not isinstance(algorithm, str) or algorithm not in _HASHES:
        findings.add(
            "sd_alg_unknown",
            f"_sd_alg is {quote(algorithm)}, not a hash such as sha-256, so no disclosure or key "
            "binding was checked. The name is case-sensitive.",
        )
        return disclosures, payload
    claims = payload | _match(disclosures, payload, algorithm, findings)
    if "." in last:
        _check_key_binding(last, _digest(token.removesuffix(last), algorithm), claims, findings)
    return disclosures, claims


def _read_disclosure(number: int, encoded: str, findings: Findings) -> Disclosure | None:
    base64url.check(encoded, f"disclosure at position {number}", findings)
    try:
        content = token_json.read(base64url.decode(encoded), findings)
    except token_json.NotJSON as error:
        fault = str(error) if encoded else "is empty"
    else:
        match content:
            case [str(), str(name), value]:
                return Disclosure(number, encoded, name, value)
            case [str(), value]:
                return Disclosure(number, encoded, None, value)
        fault = "is neither [salt, name, value] nor [salt, value]"
    findings.add("disclosure_invalid", f"Disclosure {number} {fault}.")
    return None


def _match(
    disclosures: list[Disclosure], payload: dict[str, Any], algorithm: str, findings: Findings
) -> dict[str, Any]:
    """Follows digests from the payload through the disclosures. Returns the top-level claims."""
    by_digest: dict[str, list[Disclosure]] = {}
    for disclosure in disclosures:
        by_digest.setdefault(_digest(disclosure.encoded, algorithm), []).append(disclosure)
    revealed: dict[int, dict[str, Any]] = {}
    seen = set()
    pending = [payload]
    while pending:
        for digest, parent in _embedded_digests(pending.pop()):
            if digest in seen:
                findings.add("disclosure_invalid", "A digest appears more than once in the token.")
            elif digest in by_digest:
                first, *repeats = by_digest[digest]
                for disclosure in by_digest[digest]:
                    disclosure.matched = True
                siblings = revealed.setdefault(id(parent), {})
                if fault := _misplaced(first, parent, siblings):
                    findings.add("disclosure_invalid", f"Disclosure {first.number} {fault}.")
                elif first.name is not None:
                    siblings[first.name] = first.value
                if repeats:
                    findings.add("disclosure_invalid", f"Disclosure {first.number} is sent twice.")
                pending.append(first.value)
            seen.add(digest)
    for disclosure in disclosures:
        if not disclosure.matched:
            findings.add(
                "disclosure_unmatched",
                f"The issuer's signature does not cover disclosure {disclosure.number}: it was "
                "altered, is from another token, or is nested in a disclosure that was left out.",
            )
    return revealed.get(id(payload), {})


def _embedded_digests(value: Any) -> Iterator[tuple[str, dict[str, Any] | None]]:
    """Each digest, with the object whose `_sd` holds it, or None for an array element."""
    if isinstance(value, dict):
        if isinstance(digests := value.get("_sd"), list):
            yield from ((digest, value) for digest in digests if isinstance(digest, str))
        for member in value.values():
            yield from _embedded_digests(member)
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, dict) and len(item) == 1 and isinstance(item.get("..."), str):
                yield item["..."], None
            else:
                yield from _embedded_digests(item)


def _misplaced(
    disclosure: Disclosure, parent: dict[str, Any] | None, siblings: dict[str, Any]
) -> str | None:
    name = disclosure.name
    if parent is None:
        return None if name is None else "has a name, but its digest stands for an array element"
    if name is None:
        return "has no name, but its digest stands for a claim"
    if name in ("_sd", "..."):
        return f"has the reserved name {quote(name)}"
    if name in parent or name in siblings:
        return f"names {quote(name)}, which its object already has"
    return None


def _check_key_binding(
    token: str, sd_hash: str, issued: dict[str, Any], findings: Findings
) -> None:
    segments = token.split(".")
    try:
        header, claims = (
            token_json.read_object(base64url.decode(segment), findings) for segment in segments[:2]
        )
    except token_json.NotJSON as fault:
        findings.add("key_binding_invalid", f"A segment of the key-binding JWT {fault}.")
        return
    faults = list(_key_binding_faults(header, claims, sd_hash))
    match issued.get("cnf"):
        case {"jwk": jwk}:
            faults += _holder_signature_faults(jwk, header, segments, findings)
            signer = (
                "is signed by the key in cnf, which is as trustworthy as the issuer's signature"
            )
        case {}:
            signer = "has a signature that was not checked, since cnf holds no jwk"
        case _:
            faults.append("proves nothing, since the issuer named no holder's key in cnf")
    for problem in faults:
        findings.add("key_binding_invalid", f"The key-binding JWT {problem}.")
    if not faults:
        findings.add(
            "key_binding",
            f"The key-binding JWT covers these disclosures and {signer}. A verifier must still "
            f"check aud ({quote(claims['aud'])}), nonce ({quote(claims['nonce'])}) and iat "
            f"({quote(claims['iat'])}).",
        )


def _key_binding_faults(
    header: dict[str, Any], claims: dict[str, Any], sd_hash: str
) -> Iterator[str]:
    if header.get("typ") != "kb+jwt":
        yield "must have the typ kb+jwt"
    if algorithms.is_unsecured(header):
        yield "must be signed"
    if not all(isinstance(claims.get(name), str) for name in ("aud", "nonce")):
        yield "must have aud and nonce, each a single string"
    if type(claims.get("iat")) not in (int, float):
        yield "must have iat, a number"
    if claims.get("sd_hash") != sd_hash:
        yield "lacks the sd_hash of this token and these disclosures"


def _holder_signature_faults(
    jwk: Any, header: dict[str, Any], segments: list[str], findings: Findings
) -> list[str]:
    try:
        key = public_keys.from_jwk(jwk)
    except public_keys.UnusableKey:
        return ["cannot be checked, since cnf.jwk is not a public key"]
    # The issuer chose the holder's key, so the holder's kid has nothing to select.
    source = signatures.KeySource("holder's", lambda: [key], Work())
    verdict = signatures.verify(header | {"kid": None}, segments, source, findings)
    return [] if verdict.status == "verified" else ["is not signed by the key in cnf"]


def _digest(text: str, algorithm: str) -> str:
    return base64url.encode(hashlib.new(_HASHES[algorithm], text.encode()).digest())
