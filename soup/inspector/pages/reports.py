"""Arranges a reading for templates/inspector/report.html."""

import json
import re
from itertools import zip_longest
from typing import Any, NamedTuple

from django.views.decorators.debug import sensitive_variables

from soup.inspector import explanations
from soup.inspector.expected import MAX_WORK, Expected, Work
from soup.inspector.findings import UnreadableInput, sections, worst_first
from soup.inspector.jwt.algorithms import HMAC
from soup.inspector.jwt.cleaning import check_size
from soup.inspector.jwt.messages import read_token
from soup.inspector.jwt.sd_jwt import MAX_DISCLOSURES
from soup.inspector.reading import Reading
from soup.inspector.wire.token_json import count_values

# Indenting and colouring can multiply the size by 100, and a small token can inflate to 1 MiB.
MOST_LAID_OUT = 2000
_CHARACTERS_A_VALUE = 10
_MOST_SEGMENTS = MAX_DISCLOSURES + 10


class Look(NamedTuple):
    headline: str
    tone: str
    icon: str


_SIGNATURES = {
    "verified": Look("Signature verified", "success", "check"),
    "invalid": Look("Invalid signature", "danger", "cross"),
    "unsigned": Look("Not signed", "danger", "cross"),
    "unknown_key": Look("No key to check the signature with", "warning", "alert"),
    "not_checked": Look("Signature not checked", "warning", "alert"),
}
_SEVERITIES = {
    "error": Look("A receiver should refuse this", "danger", "cross"),
    "warning": Look("It has weaknesses", "warning", "alert"),
    "note": Look("No fault found", "info", "info"),
}
_HEADLINES = {
    "expired": "Expired",
    "not_yet_valid": "Not valid yet",
    **dict.fromkeys(("oauth_error", "saml_status", "scim_error"), "It reports an error"),
}


@sensitive_variables()
def token_report(token: str, key: str | None = None) -> dict[str, Any]:
    try:
        check_size(key or "", "key")
        # Whatever `decode_jwt` reads is shown.
        reading = read_token(token, Expected(key=key or "", work=Work(8 * MAX_WORK)))
    except UnreadableInput as error:
        return {"problem": str(error)}
    return {"report": report(reading) | {"what": ""}}


def report(reading: Reading, allowance: int = MOST_LAID_OUT) -> dict[str, Any]:
    """`allowance` is how many values it and its parts may lay out."""
    look, detail = _verdict(reading)
    share = allowance // (1 + len(reading.parts))
    # A payload that is only text needs no laying out.
    contents = {name: value for name, value in reading.decoded.items() if name != "payloadText"}
    compact = json.dumps(contents, ensure_ascii=False)
    size = max(count_values(compact.encode()), len(compact) // _CHARACTERS_A_VALUE)
    shown = {
        "reading": reading,
        "what": reading.what,
        "verdict": look._asdict() | {"detail": detail},
        "findings": [each for each in findings(reading) if each["code"] != "signature_invalid"],
        "compact": compact if size > share else "",
        "groups": [] if size > share else explanations.groups(reading),
        "is_coloured": len(reading.source) < share * _CHARACTERS_A_VALUE,
        "parts": [report(part, share) for part in reading.parts],
    }
    return shown | _of_token(reading) if reading.kind == "jwt" else shown


def findings(reading: Reading) -> list[dict[str, Any]]:
    return [
        {
            **finding,
            **_SEVERITIES[finding["severity"]]._asdict(),
            "label": sections.label(finding["reference"]["spec"]) if "reference" in finding else "",
        }
        for finding in worst_first(list(reading.findings))
    ]


def _of_token(reading: Reading) -> dict[str, Any]:
    pieces = re.split(r"([.~])", reading.source, maxsplit=_MOST_SEGMENTS)
    alg, (jwt, _, _) = reading.decoded["header"].get("alg"), reading.source.partition("~")
    signed, _, signature = jwt.rpartition(".")
    is_hmac = alg in HMAC and jwt.count(".") == 2 and bool(signature)
    return {
        "segments": list(zip_longest(pieces[::2], pieces[1::2], fillvalue="")),
        "hmac": {"bits": alg[2:], "signed": signed, "signature": signature} if is_hmac else None,
    }


def _verdict(reading: Reading) -> tuple[Look, str]:
    """Green is only for what has no error, however good its signature."""
    worst, signature = reading.worst, reading.signature
    status, detail = (signature["status"], signature["detail"]) if signature else ("", "")
    # SAML may leave some messages unsigned, and a finding says when it may not.
    if status == "unsigned" and reading.kind != "jwt":
        status = ""
    if status in ("invalid", "unsigned"):
        return _SIGNATURES[status], detail
    if worst and worst["severity"] == "error":
        look = _SEVERITIES["error"]
        headline = _HEADLINES.get(worst["code"], look.headline)
        return look._replace(headline=headline), detail if status else ""
    if "dpop_key" in reading.findings and status == "unknown_key":
        return Look("Signed by its own key", "info", "info"), detail
    if status:
        return _SIGNATURES[status], detail
    return _SEVERITIES["warning" if worst else "note"], ""
