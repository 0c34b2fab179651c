"""Takes a token out of what it was pasted with."""

import re
from urllib.parse import unquote

from soup.inspector.findings import Findings, UnreadableInput
from soup.inspector.jwt import base64url, token_json

MAX_INPUT_BYTES = 64 * 1024

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"
_BEFORE = re.compile(
    rf"""(?: [\s{_INVISIBLE}{_QUOTES}<] | \\+[nrt]?
           | (?:authorization|dpop|[a-z_]{{0,24}}(?:token|assertion)) [{_QUOTES}]? \s* [:=] (?![=.])
           | bearer (?:[\s:]|%20) | dpop \s
           | b(?=')
         )*+""",
    re.IGNORECASE | re.VERBOSE,
)
_AFTER = _QUOTES + ">,;"
# Line breaks also arrive escaped, from a JSON string, or after the backslash of a shell or an RFC.
_INSIDE = re.compile(rf"[\s{_INVISIBLE}]|\\+[nrt]?")


def check_size(text: str, name: str) -> None:
    if len(text) > MAX_INPUT_BYTES or len(text.encode(errors="replace")) > MAX_INPUT_BYTES:
        raise UnreadableInput(f"The {name} is over the limit of {MAX_INPUT_BYTES // 1024} KiB.")


def clean_token(text: str) -> str:
    """The token alone: no label, `Bearer`, quotes, percent-encoding, spaces or line breaks."""
    check_size(text, "token")
    text = _BEFORE.sub("", text.encode(errors="replace").decode(), count=1)
    if text.count(".") == 2:
        header, payload, signature = text.split(".")
        if _bare(payload) != payload and _has_unencoded_payload(_bare(header)):
            return f"{_bare(header)}.{payload}.{_bare(signature)}".rstrip(_AFTER)
    return _bare(text).rstrip(_AFTER)


def _bare(text: str) -> str:
    return unquote(_INSIDE.sub("", text))


def _has_unencoded_payload(header: str) -> bool:
    """Such a payload (RFC 7797) is signed with its spaces and backslashes, so it keeps them."""
    try:
        return token_json.read_object(base64url.decode(header), Findings()).get("b64") is False
    except token_json.NotJSON:
        return False
