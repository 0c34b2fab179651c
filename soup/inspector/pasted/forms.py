"""Finds a URL or a form in other text, after wrapping, escaping or a browser's tools."""

import re
from collections.abc import Iterator
from dataclasses import replace

from soup.inspector.pasted.http import HEADER, MAX_MESSAGES
from soup.inspector.wire import envelope
from soup.inspector.wire.encoded import QUOTES
from soup.inspector.wire.envelope import MAX_FIELDS, Envelope

# As HTML, JSON and a shell write them.
_ESCAPES = {"&amp;": "&", "\\u0026": "&", "\\u003d": "=", "\\/": "/"}
_ESCAPES |= {f"\\{mark}": mark for mark in "?=&"}
_URL = re.compile(rf"(?<![\w.+/-])(?:[A-Za-z][\w.+-]{{0,80}}:)?/[^\s{QUOTES}<>?#]{{0,500}}+[?#]")
_FIELD = re.compile(r"(?<![\w%.-])[A-Za-z][\w.-]{1,40}=")
_NAME = re.compile(r"[A-Za-z][\w-]{1,40}")
_OTHER_LINE = re.compile(r"\s*+(?:$|[\w-]++: |\W*+\w++ [a-z]++ )")
# These hold Base64 or words, so a space does not end them.
_SPACED = re.compile(r"(?:[^?]*+\?)?(?:SAML|Signature|scope|error_description)|[^ =]*+=[{\[]")


def urls_on_lines(text: str) -> list[Envelope]:
    """Several, which are the hops of a sign-in."""
    lines = _unescape(text).split(maxsplit=MAX_MESSAGES)
    is_list = 1 < len(lines) <= MAX_MESSAGES and all(re.match(r"[\w.+-]+://", x) for x in lines)
    return [envelope.of_url(line) for line in lines] if is_list else []


def inside(text: str) -> Iterator[Envelope]:
    text = _unescape(text)
    url, field = _URL.search(text), _FIELD.search(text)
    if url and (not field or url.start() < field.start() or text[url.start() - 1] in " \"'"):
        found = _extent(text[url.start() :])
        # A sentence or a Markdown link may end straight after it.
        yield envelope.of_url(found.rstrip(").,;") if url.start() else found)
    if field:
        found = _extent(text[field.start() :])
        is_fragment = text.endswith("#", 0, field.start())
        query = found if "SigAlg=" in found else ""
        yield replace(
            envelope.of_form(found), query=query, place="fragment" if is_fragment else "form"
        )


def on_lines(text: str) -> Envelope:
    fields = {name: value.rstrip(",").strip(QUOTES) for name, value in _listed(text).items()}
    return Envelope(dict(fields), "form", headers={k.lower(): v for k, v in fields.items()})


def _unescape(text: str) -> str:
    for escape, mark in _ESCAPES.items():
        text = text.replace(escape, mark)
    return text


def _extent(text: str) -> str:
    """Its lines are joined, until one is blank, a header or a sentence."""
    first, *others = text.splitlines()
    kept, is_listed = [first.removesuffix("\\").strip()], "&" not in text
    for line in others:
        if _OTHER_LINE.match(line):
            break
        line = line.removesuffix("\\").strip(" \t" if "&" in line else "\t")
        kept.append(
            f"&{line.strip()}" if is_listed and re.match(r"\s*+\w{2,40}=[^=]", line) else line
        )
    joined = "".join(kept)
    # Quotes belong to JSON that was left unencoded, and otherwise end it.
    if not re.search(r"=[{\[]", joined):
        joined = re.split(rf"[{QUOTES}<>]|\]\(", joined, maxsplit=1)[0]
    before, mark, last = joined.rpartition("&")
    if not _SPACED.match(last):
        last = last.lstrip().partition(" ")[0]
    return re.sub(" ?& ?", "&", before + mark + re.sub(r" HTTP/[\d.]+.*|%$", "", last))


def _listed(text: str) -> dict[str, str]:
    """A browser's tools copy `name: value` on each line, or a name and then its value."""
    lines = [line.strip() for line in text.split("\n", 10 * MAX_FIELDS)]
    if len(lines) % 2 == 0 and all(map(_NAME.fullmatch, lines[::2])):
        return dict(zip(lines[::2], lines[1::2], strict=True))
    fields: dict[str, list[str]] = {}
    value: list[str] = []
    for line in lines:
        if found := HEADER.match(line.lstrip("<> ")):
            value = fields[found[1]] = [found[2].strip()]
        elif line and " " not in line:
            value.append(line)
        else:
            value = []
    return {name: "\n".join(pieces).strip() for name, pieces in fields.items()}
