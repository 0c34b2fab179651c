"""The part of an SD-JWT (RFC 9901) that follows the issuer's signature."""

from collections.abc import Iterator
from typing import Any

from soup.inspector.expected import Work
from soup.inspector.findings import Findings, quote
from soup.inspector.jwt import algorithms, public_keys, signatures
from soup.inspector.wire import base64url, token_json
from soup.services.credentials.sd_jwt import disclosures as sd
from soup.services.credentials.sd_jwt.disclosures import Disclosure

MAX_DISCLOSURES = 1000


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
    algorithm = payload.get("_sd_alg", sd.DEFAULT_HASH)
    if not isinstance(algorithm, str) or algorithm not in sd.HASHES:
        findings.add(
            "sd_alg_unknown",
            f"_sd_alg is {quote(algorithm)}, not a hash such as sha-256, so no disclosure or key "
            "binding was checked. The name is case-sensitive.",
        )
        return disclosures, payload
    claims = payload | _match(disclosures, payload, algorithm, findings)
    if "." in last:
        _check_key_binding(
            last, sd.digest_of(token.removesuffix(last), algorithm), claims, findings
        )
    return disclosures, claims


def _read_disclosure(number: int, encoded: str, findings: Findings) -> Disclosure | None:
    base64url.check(encoded, f"disclosure at position {number}", findings)
    try:
        content = token_json.read(base64url.decode(encoded), findings)
    except token_json.NotJSON as error:
        fault = str(error) if encoded else "is empty"
    else:
        if disclosure := Disclosure.holding(content, number, encoded):
            return disclosure
        fault = "is neither [salt, name, value] nor [salt, value]"
    findings.add("disclosure_invalid", f"Disclosure {number} {fault}.")
    return None


def _match(
    disclosures: list[Disclosure], payload: dict[str, Any], algorithm: str, findings: Findings
) -> dict[str, Any]:
    """The top-level claims that the disclosures reveal."""
    claims, faults = sd.match(disclosures, payload, algorithm, quote)
    for fault in faults:
        findings.add("disclosure_invalid", fault)
    for disclosure in disclosures:
        if not disclosure.matched:
            findings.add(
                "disclosure_unmatched",
                f"The issuer's signature does not cover disclosure {disclosure.number}: it was "
                "altered, is from another token, or is nested in a disclosure that was left out.",
            )
    return claims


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
