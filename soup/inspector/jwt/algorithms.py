"""The algorithms that sign a JWS: their keys, and the size of their signatures."""

from typing import Any

from soup.inspector.findings import Findings, quote
from soup.inspector.wire import base64url

HMAC = ("HS256", "HS384", "HS512")
KEY_TYPES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("RS256", "RS384", "RS512", "PS256", "PS384", "PS512"), ("RSA",)),
    "ES256": ("P-256",),
    "ES384": ("P-384",),
    "ES512": ("P-521",),
    "ES256K": ("secp256k1",),
    "EdDSA": ("Ed25519", "Ed448"),
    "Ed25519": ("Ed25519",),
    "Ed448": ("Ed448",),
}
# In bytes. An RSA signature is as long as its key, and these are the keys in use.
_SIZES = {
    **dict.fromkeys(KEY_TYPES, (128, 256, 384, 512, 1024)),
    **dict.fromkeys(("ES256", "ES256K", "Ed25519", "HS512"), (64,)),
    "ES384": (96,),
    "ES512": (132,),
    "EdDSA": (64, 114),
    "Ed448": (114,),
    "HS256": (32,),
    "HS384": (48,),
}


def is_unsecured(header: dict[str, Any]) -> bool:
    # Libraries have been fooled by "None" and "nOnE".
    return isinstance(alg := header.get("alg"), str) and alg.lower() == "none"


def signature_sizes(header: dict[str, Any]) -> tuple[int, ...]:
    return (0,) if is_unsecured(header) else _SIZES.get(str(header.get("alg")), ())


def check_algorithm(header: dict[str, Any], findings: Findings) -> None:
    alg = header.get("alg")
    if is_unsecured(header):
        findings.add(
            "alg_none",
            f"The algorithm is {quote(alg)}: nothing protects this token, so anyone could have "
            "written it. Verifiers must refuse it by default.",
        )
    elif not isinstance(alg, str):
        findings.add("alg_missing", 'The header needs "alg", a string that names the algorithm.')
    elif alg not in KEY_TYPES and alg not in HMAC:
        findings.add(
            "alg_unknown",
            f"{quote(alg)} is not a signature algorithm that this tool knows. "
            "Names are case-sensitive, as in RS256 or EdDSA.",
        )


def wrong_size(alg: str, segment: str) -> str:
    signature, sizes = base64url.decode(segment), _SIZES[alg]
    size = len(signature)
    if alg.startswith(("RS", "PS")):
        fault = f"An {alg} signature is as long as its key, such as 256 bytes; this has {size}."
        return f"{fault} It was cut short, or has text stuck to it." if size % 128 else ""
    if size in sizes:
        return ""
    cause = "It was cut short." if size < sizes[0] else "It may have text stuck to it."
    if not alg.startswith("ES"):
        return f"An {alg} signature has {sizes[0]} bytes; this has {size}. {cause}"
    if signature[:1] == b"\x30" and size > sizes[0]:
        cause = "It looks like DER, which OpenSSL and many key services return: convert it."
    elif size in (64, 96, 132):
        cause = "It may have been made on another curve."
    return f"An {alg} signature is R and S side by side, {sizes[0]} bytes; this has {size}. {cause}"
