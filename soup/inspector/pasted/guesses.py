"""The envelopes that a text may be or hold, the likeliest first."""

import html
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from soup.inspector.expected import Work
from soup.inspector.pasted import forms, http, objects
from soup.inspector.reading import VENDOR_CODE
from soup.inspector.wire.encoded import INVISIBLE, unwrap
from soup.inspector.wire.envelope import Envelope, read_json

MAX_LAYERS = 6

_FENCE = re.compile(r"\A```\w*\n|\n```\Z")
_XML = re.compile(r"<(?:\?xml|[A-Za-z][\w.-]{0,40}+(?::[\w.-]{1,40}+)?\s++(?:xmlns|[\w:]{1,40}=))")
_LONG_BASE64 = re.compile(r"(?<![\w+/%-])(?:P[DH]|77u/|MI|[\w+/]{60})[\w+/%-]{20}")
_SHORTEST_MESSAGE = 20


def guesses(text: str, work: Work, layers: int = MAX_LAYERS) -> Iterator[Envelope]:
    if not layers:
        return
    work.spend_on(text)
    text = _FENCE.sub("", text.strip(f" \t\r\n{INVISIBLE}")).strip()
    # An email or a forum quotes each line.
    text = re.sub(r"(?m)^> ?", "", text) if text.startswith(">") else text
    if text.startswith(("{", "[", '"')) and (value := read_json(text)) is not None:
        yield from _in_json(value, work, layers)
        return
    if text.startswith("<") and '=\\"' in text[:500]:
        text = read_json(f'"{text}"') or text
    if page := http.page_form(text):
        yield page
    if text.startswith(("<", "-----", "MI", "ey", "ew", "ssh-", "ecdsa-")):
        yield Envelope(text=text)
    found = []
    for form in forms.inside(text):
        found.append(form)
        yield form
    yield from _in_json(objects.inside(text), work, layers)
    if "\n" in text or ":" in text:
        yield forms.on_lines(text)
    if xml := _XML.search(text):
        yield Envelope(text=text[xml.start() :])
    if "-BEGIN " in text:
        yield Envelope(text=text)
    # A sign-in page has the request that it will go back to in a parameter.
    values = [value for form in found[:1] for value in form.fields.values() if "=" in value]
    for inner in dict.fromkeys([*values, html.unescape(text), unquote(text)]):
        if inner != text:
            yield from guesses(inner, work, layers - 1)
    yield from _in_base64(text, work, layers)
    if code := VENDOR_CODE.search(text):
        yield Envelope({"error": code[0], "error_description": text[code.end() :].lstrip(": ")})


def _in_json(value: Any, work: Work, layers: int) -> Iterator[Envelope]:
    """An object itself, and then what it holds, from the outside in."""
    waiting = [value]
    for each in waiting:
        if isinstance(each, dict):
            names = [name for name in ("Authorization", "authorization", "DPoP") if name in each]
            yield Envelope(each, "json", headers={n.lower(): str(each[n]) for n in names})
            waiting += each.values()
        elif isinstance(each, list):
            waiting += each
        elif isinstance(each, str) and len(each) > _SHORTEST_MESSAGE:
            yield from guesses(each, work, layers - 1)


def _in_base64(text: str, work: Work, layers: int) -> Iterator[Envelope]:
    found = _LONG_BASE64.search(text)
    for start in dict.fromkeys([0, found.start() if found else 0]):
        for data, _ in unwrap(text[start:], work):
            if re.match(rb"(?:\xef\xbb\xbf)?\s*<[?!\w][\w:-]{2}|\xff\xfe<", data):
                yield Envelope({"SAMLResponse": text[start:]})
                return
            if re.match(rb'\s*\{\s*"|eyJ|\w{4,40}=', data):
                yield from guesses(data.decode(errors="replace"), work, layers - 1)
                return
