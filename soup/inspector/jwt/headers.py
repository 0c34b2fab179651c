"""Reads and checks the JOSE header."""

import re
from typing import Any

from soup.inspector.findings import Findings, UnreadableInput, quote
from soup.inspector.wire import base64url, token_json

_KEY_PARAMETERS = ("jwk", "jku", "x5u", "x5c")
_REGISTERED = ("alg", "kid", "x5t", "x5t#S256", "typ", "cty", "crit", *_KEY_PARAMETERS)
_MICROSOFT = re.compile(r"windows\.net|microsoft|00000003-0000-0000-c000-000000000000")


def read_header(token: str, findings: Findings) -> dict[str, Any]:
    segment, dot, _ = token.partition(".")
    try:
        header = token_json.read_object(base64url.decode(segment), findings, "duplicate_header")
    except token_json.NotJSON as fault:
        raise UnreadableInput(_why_unreadable(token, str(fault))) from None
    if not dot and "alg" not in header:
        raise UnreadableInput(
            "The token has no readable header: it is one piece of Base64-encoded JSON, perhaps "
            "a payload alone or an opaque token. A JWT is three segments joined by dots."
        )
    return header


def check_key_parameters(header: dict[str, Any], findings: Findings) -> None:
    if names := [name for name in _KEY_PARAMETERS if name in header]:
        findings.add(
            "embedded_key",
            f"The header offers its own key, in {' and '.join(names)}. A forger can do the same, "
            "so it is never fetched or trusted here. If you trust it, supply it as the key.",
        )


def is_for_microsoft_graph(header: dict[str, Any], claims: dict[str, Any]) -> bool:
    """Entra ID signs such a token with another value in `nonce` than the one that it sends."""
    return "nonce" in header and bool(_MICROSOFT.search(f"{claims.get('iss')} {claims.get('aud')}"))


def check_extensions(header: dict[str, Any], findings: Findings) -> bool:
    """Whether a verifier that knows only `b64` may go on to accept the signature."""
    critical = header.get("crit", [])
    if header.get("b64") is False:
        listed = isinstance(critical, list) and "b64" in critical
        findings.add(
            "unencoded_payload",
            "b64 is false, so the payload is signed as it stands (RFC 7797). A JWS may do that "
            + ("but a JWT may not." if listed else "only if crit lists b64, and here it does not."),
        )
    if "crit" not in header:
        return True
    if not (isinstance(critical, list) and critical and all(isinstance(n, str) for n in critical)):
        findings.add("crit_invalid", "crit must be an array of one or more parameter names.")
        return False
    if len(set(critical)) < len(critical):
        findings.add("crit_invalid", "crit lists a name twice.")
    for name in critical:
        if name in _REGISTERED:
            findings.add("crit_invalid", f"crit lists {quote(name)}, which is not an extension.")
        elif name not in header:
            findings.add("crit_invalid", f"crit lists {quote(name)}, which is not in the header.")
        elif name != "b64":
            findings.add(
                "crit_unsupported",
                f"The extension {quote(name)} is marked critical. A verifier that does not "
                "understand it, as this tool does not, must refuse the token.",
            )
    return critical == ["b64"] and isinstance(header.get("b64"), bool)


def _why_unreadable(token: str, fault: str) -> str:
    if not token:
        return "The token is empty."
    if token.startswith(("{", "[")):
        cause = "this is JSON, with no token in compact form inside it"
    elif "." in token:
        cause = f"its first segment, once decoded, {fault}. It is damaged, or an opaque token"
    else:
        cause = "it is not a JWT. It may be an opaque token, which only its issuer can read"
    return f"The token has no readable header: {cause}."
