"""Takes a token out of what it was pasted with."""

import re
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from soup.inspector.findings import Findings, UnreadableInput
from soup.inspector.jwt.algorithms import signature_sizes
from soup.inspector.wire import base64url, token_json
from soup.inspector.wire.encoded import INVISIBLE, QUOTES, encodable

MAX_INPUT_BYTES = 64 * 1024

_LABEL = re.compile(
    rf"""(?: [\s{INVISIBLE}{QUOTES}<] | \\+[nrt]?
           | (?:authorization|dpop|[a-z_]{{0,24}}(?:token|assertion)) [{QUOTES}]? \s* [:=] (?![=.])
           | bearer (?:[\s:]|%20) | dpop \s
           | b(?=')
         )*+""",
    re.IGNORECASE | re.VERBOSE,
)
# Line breaks also arrive escaped, from a JSON string, or after the backslash of a shell or an RFC.
# A program breaks a long string into several, with or without a plus.
_BREAK = re.compile(
    rf"(?:[\s{INVISIBLE}]|\\+[nrt]?|(?<=[\w.~-])[{QUOTES}][\s\\]*+\+?[\s\\]*+[{QUOTES}](?=[\w.~-]))+"
)
_CLEAN = re.compile(r"[\w-]++\.[\w-]++\.[\w-]++", re.ASCII)
_BASE64 = re.compile(r"[\w+/-]*", re.ASCII)
# The Base64 of a brace, and then a quote or white space.
_START = re.compile(r"(?:(?<![\w.-])|(?<=%20)|(?<=%3D)|(?<=%22)|(?<=\\n))e(?:y[AJI]|w[o0k])")
_MOST_STARTS = 20
_DISCLOSURES = re.compile(r"(?:~[\w+/=-]*+(?=~))*+~", re.ASCII)
_ENDING = re.compile(rf"[{QUOTES}&,;%<>)\]}}|:]")
# AES-GCM's tag, and those of the three AES-CBC algorithms.
_TAG_SIZES = (16, 24, 32)


def check_size(text: str, name: str, limit: int = MAX_INPUT_BYTES) -> None:
    if len(text) > limit or len(text.encode(errors="replace")) > limit:
        size = f"{limit // 2**20} MiB" if limit >= 2**20 else f"{limit // 1024} KiB"
        raise UnreadableInput(f"The {name} is over the limit of {size}.")


def clean_token(text: str) -> str:
    """The first token alone, without the text around it or the breaks in it."""
    return split_token(text)[0]


def split_token(text: str) -> tuple[str, str]:
    """The first token, and what follows it."""
    check_size(text, "token")
    if _CLEAN.fullmatch(text):
        return text, ""
    text = _LABEL.sub("", encodable(text), count=1)
    text = text[_start(text) :]
    header, *others = text.split(".")
    # Such a payload (RFC 7797) is signed with its spaces and backslashes, so it keeps them.
    if len(others) == 2 and _header(_bare(header)).get("b64") is False:
        return f"{_bare(header)}.{others[0]}.{_ENDING.split(_bare(others[1]))[0]}", ""
    pieces = _BREAK.split(unquote(text))
    joined = "".join(pieces)
    end = _end(joined, 0, set(accumulate(map(len, pieces))))
    return joined[:end], joined[end:]


def holds_token(text: str) -> bool:
    token = clean_token(text)
    return "." in token and "alg" in _header(token)


def _start(text: str) -> int:
    places = [0, *(found.start() for found in _START.finditer(text))][:_MOST_STARTS]
    for place in places:
        first, dot, _ = text[place:].partition(".")
        if dot and _BASE64.fullmatch(bare := _bare(first).rstrip("=")) and _header(bare):
            return place
    return 0


def _bare(text: str) -> str:
    return _BREAK.sub("", unquote(text))


def _header(token: str) -> dict[str, Any]:
    try:
        return token_json.read_object(base64url.decode(token.partition(".")[0]), Findings())
    except token_json.NotJSON:
        return {}


def _end(text: str, start: int, breaks: set[int]) -> int:
    """A wrapped line and a word that follows look alike, but a signature has a known length."""
    header = _header(text[start:])
    dots, sizes = (4, _TAG_SIZES) if "enc" in header else (2, signature_sizes(header))
    last = len(text) - len(text[start:].split(".", dots)[-1])
    for size in sorted(sizes, reverse=True):
        end = last + (size * 4 + 2) // 3
        if not _BASE64.fullmatch(text, last, end) or end > len(text):
            continue
        end += (-size % 3) * text.startswith("=" * (-size % 3), end)
        if not start and (disclosures := _DISCLOSURES.match(text, end)):
            return _end_of_sd_jwt(text, disclosures.end(), breaks)
        # A full stop may end a sentence, but one with more behind it begins another segment.
        after = end + (text.startswith(".", end) and end not in breaks)
        if after in breaks or not re.match(r"[\w+/=.~:-]", text[after], re.ASCII):
            return end
    return _loose_end(text, last, breaks)


def _end_of_sd_jwt(text: str, end: int, breaks: set[int]) -> int:
    if _header(text[end:]):
        return _end(text, end, breaks)
    # A disclosure is a JSON array, so its Base64 begins with W.
    return end if end in breaks and not text.startswith("W", end) else _loose_end(text, end, breaks)


def _loose_end(text: str, start: int, breaks: set[int]) -> int:
    """For a damaged token, whose length says nothing."""
    if not (found := _ENDING.search(text, start)):
        return len(text)
    name_starts = [place for place in breaks if start < place < found.start()]
    return max(name_starts) if found[0] == ":" and name_starts else found.start()
