"""Base64url as JOSE defines it (RFC 7515 section 2), and as issuers get it wrong."""

import base64
import re

from soup.inspector.findings import Findings, quote

_READABLE = re.compile(r"[A-Za-z0-9_+/-]*")


def encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decode(segment: str) -> bytes:
    """As much of the segment as can be read, so that a damaged token still shows something."""
    text = _readable(segment)
    if len(text) % 4 == 1:
        text = text[:-1]
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))


def damage(segment: str) -> str | None:
    """Why no Base64 encoder can have written this segment, as the end of a sentence."""
    text = _readable(segment)
    if segment[len(text) :] not in ("", "=", "=="):
        return f"has {quote(segment[len(text)])} at character {len(text) + 1}"
    if len(text) % 4 == 1:
        return "has an impossible length"
    # The last character has spare bits. Lenient decoders drop them, and so miss an edit there.
    if encode(decode(text))[-1:] != text[-1:].replace("+", "-").replace("/", "_"):
        return "ends in a character that no encoder writes there"
    return None


def check(segment: str, name: str, findings: Findings) -> None:
    if fault := damage(segment):
        findings.add("not_base64url", f"The {name} {fault}, so it was cut short or altered.")
    elif "+" in segment or "/" in segment:
        findings.add(
            "not_base64url",
            f"The {name} is plain Base64. JOSE writes - and _ in place of + and /.",
        )
    if segment.endswith("="):
        findings.add(
            "padded",
            "The token keeps Base64's = padding, which JOSE leaves out and many libraries refuse. "
            "A signature covers the segments as sent, so removing the padding breaks it.",
        )


def _readable(segment: str) -> str:
    match = _READABLE.match(segment)
    assert match
    return match[0]
