"""Turns a payload segment into claims or, failing that, text."""

import zlib
from typing import Any

from soup.inspector.findings import Findings, quote
from soup.inspector.wire import base64url, token_json

MAX_INFLATED_BYTES = 1024 * 1024
# Reading costs time for each value. This is as many as fit in a token that is not compressed.
MAX_INFLATED_VALUES = 25_000


def read_payload(
    header: dict[str, Any], segment: str, findings: Findings
) -> dict[str, Any] | str | None:
    if not segment:
        findings.add(
            "detached_payload",
            "The payload segment is empty. The content travels apart from the token, for "
            "example as an HTTP body.",
        )
        return None
    if header.get("b64") is False:
        data: bytes | None = segment.encode()
    else:
        base64url.check(segment, "payload", findings)
        data = base64url.decode(segment)
    if data and "zip" in header:
        data = _inflate(header["zip"], data, findings)
        if data and token_json.count_values(data) > MAX_INFLATED_VALUES:
            findings.add(
                "payload_too_large",
                f"The payload inflates to more than {MAX_INFLATED_VALUES:,} JSON values, so it is "
                "shown as text. No claims were read.",
            )
            return data.decode(errors="replace")
    if data is None:
        return None
    try:
        return token_json.read_object(data, findings)
    except token_json.NotJSON as fault:
        nested = str(header.get("cty")).lower() in ("jwt", "application/jwt")
        advice = (
            "cty says that it is another token: decode that." if nested else "No claims were read."
        )
        findings.add("payload_not_json", f"The payload {fault}. {advice}")
        return data.decode(errors="replace")


def _inflate(method: Any, data: bytes, findings: Findings) -> bytes | None:
    if method != "DEF":
        findings.add("compression_unreadable", f'zip is {quote(method)}; only "DEF" is defined.')
        return data
    findings.add(
        "compressed",
        "The header marks the payload as compressed. zip is defined only for encrypted tokens, "
        "so many libraries cannot read it on a signed one.",
    )
    inflater = zlib.decompressobj(wbits=-zlib.MAX_WBITS)
    try:
        inflated = inflater.decompress(data, MAX_INFLATED_BYTES + 1)
    except zlib.error:
        findings.add(
            "compression_unreadable",
            "The payload is not raw DEFLATE data, which has no zlib or gzip wrapper.",
        )
        return data
    if len(inflated) > MAX_INFLATED_BYTES:
        findings.add("payload_too_large", "The payload inflates past 1 MiB, and is not shown.")
        return None
    if not inflater.eof:
        findings.add("compression_unreadable", "The DEFLATE data ends early.")
    return inflated
