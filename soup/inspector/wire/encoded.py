"""Undoes Base64 and DEFLATE, as they look after a log, a form or a terminal has had them."""

import base64
import html
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from soup.inspector.expected import Work
from soup.inspector.findings import UnreadableInput

MAX_INFLATED = 256 * 1024
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
QUOTES = "\"'`\u2018\u2019\u201c\u201d"

_BASE64 = re.compile(r"[A-Za-z0-9+/_\s-]*")
_PLAIN = str.maketrans({"-": "+", "_": "/", "\u00a0": " ", **dict.fromkeys(f"{INVISIBLE}\r")})


def encodable(text: str) -> str:
    """JSON and file names can hold half of a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def unwrap(text: str, work: Work) -> Iterator[tuple[bytes, bool]]:
    """What it may hold, and whether that was compressed. The caller knows which makes sense."""
    for spelling in _spellings(text):
        work.spend(len(spelling) // 4)
        data = base64.b64decode(spelling[: len(spelling) - (len(spelling) % 4 == 1)] + "==")
        if inflated := _inflate(data):
            yield inflated, True
        yield data, False


def _spellings(text: str) -> list[str]:
    """A space is a + that a form lost, an indent, or a line break that an attribute lost."""
    text = unquote(unquote(html.unescape(text))).replace("\\/", "/")
    text = re.sub(r"\\r|\\(?=\n)", "", text).replace("\\n", "\n").translate(_PLAIN)
    found = _BASE64.match(text.lstrip("\"'`"))
    assert found
    lines = found[0].split("\n")
    kept = [
        "".join(line.strip() for line in lines).replace(" ", "+"),
        "".join(lines).replace(" ", "+"),
        "".join(lines),
    ]
    bare = ["".join(each.split()) for each in kept]
    # A final + that became a space was trimmed with the paste.
    return list(dict.fromkeys([*bare, *(each + "+" for each in bare if len(each) % 4 == 3)]))


def _inflate(data: bytes) -> bytes:
    # Raw, and then with zlib's or gzip's header.
    for window in (-zlib.MAX_WBITS, zlib.MAX_WBITS + 32):
        with suppress(zlib.error):
            inflated = zlib.decompressobj(window).decompress(data, MAX_INFLATED + 1)
            if len(inflated) > MAX_INFLATED:
                raise UnreadableInput(f"It inflates past the limit of {MAX_INFLATED // 1024} KiB.")
            return inflated
    return b""
