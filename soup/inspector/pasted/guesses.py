"""The envelopes that a text may be or hold, the likeliest first."""

import ast
import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from soup.inspector.expected import Work
from soup.inspector.pasted import http
from soup.inspector.wire import envelope
from soup.inspector.wire.encoded import INVISIBLE, QUOTES, unwrap
from soup.inspector.wire.envelope import Envelope, read_json

MAX_LAYERS = 6

_FENCE = re.compile(r"\A```\w*\n|\n```\Z")
_ESCAPES = re.compile(r"&amp;|\\u0026|\\u003[dD]|\\(?=[/?=&])")
_URL = re.compile(rf"(?<![\w.+-])(?:[A-Za-z][\w.+-]{{0,80}}:)?/[^\s{QUOTES}<>?#]{{0,2000}}+[?#]")
_FORM = re.compile(r"(?<![\w%.-])[A-Za-z][\w.-]{1,40}=")
_XML = re.compile(r"<(?:\?xml|[A-Za-z][\w.-]{0,40}+(?::[\w.-]{1,40}+)?\s++(?:xmlns|[\w:]+=))")
_LONG_BASE64 = re.compile(r"(?<![\w+/%-])(?:P[DH]|77u/|MI|[\w+/]{60})[\w+/%-]{20}")
# Python's own parser is slow, and limited in depth.
_LONGEST_LITERAL = 32 * 1024


def guesses(text: str, work: Work, layers: int = MAX_LAYERS) -> Iterator[Envelope]:
    if not layers:
        return
    work.spend(256 + len(text) // 2)
    text = _FENCE.sub("", text.strip(f" \t\r\n{INVISIBLE}")).strip()
    if text.startswith(("{", "[", '"')) and (value := read_json(text)) is not None:
        yield from _in_json(value, work, layers)
        return
    if re.search(r"(?i)<input\b", text):
        yield http.body(text)
    if text.startswith(("<", "-----", "MI", "e", "ssh-", "ecdsa-")):
        yield Envelope(text=_without_prompt(text))
    yield from _urls_and_forms(text)
    if lines := http.header_lines(text):
        headers = {name.lower(): value for name, value in lines.items()}
        yield Envelope(dict(lines), "form", headers=headers)
    if (value := _json_inside(text)) is not None:
        yield from _in_json(value, work, layers)
    if found := _XML.search(text):
        yield Envelope(text=text[found.start() : text.rfind(">") + 1])
    if "-BEGIN " in text:
        yield Envelope(text=text)
    for decoded in (html.unescape(text), unquote(text)):
        if decoded != text:
            yield from guesses(decoded, work, layers - 1)
            break
    yield from _in_base64(text, work, layers)


def url_lines(text: str) -> list[Envelope]:
    """Several URLs, one on each line, are the hops of a sign-in."""
    lines = text.split()
    if len(lines) > http.MAX_MESSAGES or not all(re.match(r"[\w.+-]+://", each) for each in lines):
        return []
    return [envelope.of_url(line) for line in lines]


def _without_prompt(text: str) -> str:
    return text[: text.rfind(">") + 1] if text.startswith("<") else text


def _urls_and_forms(text: str) -> Iterator[Envelope]:
    text = _ESCAPES.sub(lambda m: "=" if "3" in m[0] else "&" * ("a" in m[0] or "6" in m[0]), text)
    url, form = _URL.search(text), _FORM.search(text)
    if url and (not form or url.start() < form.start() or text[url.start() - 1] in " \"'"):
        yield from map(envelope.of_url, _extents(text[url.start() :]))
    if form:
        place = {"#": "fragment", "?": "query"}.get(text[form.start() - 1 : form.start()], "form")
        for extent in _extents(text[form.start() :]):
            query = extent if "SigAlg=" in extent else ""
            found = replace(envelope.of_form(extent), query=query)
            yield replace(found, place="fragment") if place == "fragment" else found


def _extents(text: str) -> list[str]:
    """How far a URL or a form goes. Its lines are joined, unless one is a header or a sentence."""
    kept = []
    for number, line in enumerate(text.splitlines()):
        if number and (not line.strip() or re.match(r"\s*+[\w-]++: |\W*+\w++ [a-z]++ ", line)):
            break
        kept.append(line.removesuffix("\\").strip(" \t" if "&" in line or not number else "\t"))
    joined = "".join(kept)
    # Quotes belong to JSON that was left unencoded, and otherwise end it.
    if not re.search(r"=[{\[]", joined):
        joined = re.split(rf"[{QUOTES}<>]", joined, maxsplit=1)[0]
    # After the last &, a space is in Base64 or a scope, or else other text follows.
    last = joined.rpartition("&")[2]
    if not re.match(r"(?:.*\?)?(?:SAML|Signature|scope|error_description)|[^ ]*=[{\[]", last):
        joined = joined[: len(joined) - len(last)] + last.lstrip().partition(" ")[0]
    return [re.sub(r" ?& ?", "&", re.sub(r" HTTP/[\d.]+.*|%$", "", joined))]


def _json_inside(text: str) -> Any:
    """With other text around it, without its braces, escaped, or as Python prints a dict."""
    inner = text[text.find("{") : text.rfind("}") + 1] if "{" in text else ""
    spellings = [
        inner,
        inner.replace('\\"', '"').replace("\\\\", "\\"),
        re.sub(r"\n\s*+", "", inner).translate(str.maketrans("\u201c\u201d\u00a0", '"" ')),
        f"{{{text.rstrip(',')}}}" if text.startswith('"') else "",
    ]
    for spelling in filter(None, dict.fromkeys(spellings)):
        if (value := read_json(spelling)) is not None:
            return value
    if inner.startswith("{'") and len(inner) < _LONGEST_LITERAL:
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return read_json(json.dumps(ast.literal_eval(inner)))
    return None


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
        elif isinstance(each, str) and len(each) > 20:
            yield from guesses(each, work, layers - 1)


def _in_base64(text: str, work: Work, layers: int) -> Iterator[Envelope]:
    found = _LONG_BASE64.search(text)
    for start in dict.fromkeys([0, found.start() if found else 0]):
        for data, _ in unwrap(text[start:], work):
            if re.match(rb"(?:\xef\xbb\xbf)?\s*<[?\w]|\xff\xfe<", data):
                yield Envelope({"SAMLResponse": text[start:]})
                return
            if re.match(rb'\s*\{\s*"|eyJ|\w{2,40}=', data):
                yield from guesses(data.decode(errors="replace"), work, layers - 1)
                return
