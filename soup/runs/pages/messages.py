"""Lays out one request or response for reading: what matters first, and the raw text after it."""

import json
import re
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from soup.runs.engine.html import Page
from soup.runs.engine.recording import Note, Request, Response
from soup.runs.har import header_lines

Pairs = list[tuple[str, str]]

# Every message has these, or every page. They are left to the raw text.
_ROUTINE = {
    "content-length",
    "content-security-policy",
    "cross-origin-opener-policy",
    "host",
    "referrer-policy",
    "strict-transport-security",
    "vary",
    "x-content-type-options",
    "x-frame-options",
}
_JWT = re.compile(r"(eyJ[\w-]{21})[\w-]*\.[\w-]+\.[\w-]*?([\w-]{0,12})(?![\w-])")


@dataclass(frozen=True)
class Message:
    # A method or a status, then a path or a reason.
    label: str
    target: str
    tone: str
    headers: Pairs
    # The query, fragment or form, decoded, under that name.
    parameters: list[tuple[str, Pairs]]
    json: Any
    # What an HTML body shows.
    page: Pairs
    raw: str
    # What js/curl.js takes.
    curl: str = ""
    # A response's request, which is often under another step.
    answers: str = ""


def values(note: Note) -> Pairs:
    return [(name, _shorten(value)) for name, value in note.values.items()]


def request(sent: Request, step_parameters: set[str]) -> Message:
    url = urlsplit(sent.url)
    is_form = "urlencoded" in sent.headers.get("Content-Type", "")
    start = f"{sent.method} {url._replace(scheme='', netloc='').geturl()} HTTP/1.1"
    headers = {k: v for k, v in sent.headers.items() if k not in ("Host", "Content-Length")}
    return Message(
        sent.method,
        url.path,
        "info",
        _notable(header_lines(sent), step_parameters),
        _decoded(Query=url.query, Form=sent.body if is_form else ""),
        _json(sent),
        [],
        _raw(start, sent),
        json.dumps({"method": sent.method, "url": sent.url, "headers": headers, "body": sent.body}),
    )


def response(received: Response, sent: Message, step_parameters: set[str]) -> Message:
    status = HTTPStatus(received.status)
    location = urlsplit(received.headers.get("Location", ""))
    bare = location._replace(query="", fragment="").geturl()
    headers = [(k, bare if k == "Location" else v) for k, v in header_lines(received)]
    return Message(
        str(status.value),
        status.phrase,
        "success" if status < 300 else "tone-4" if status < 400 else "danger",
        _notable(headers, step_parameters),
        _decoded(Query=location.query, Fragment=location.fragment),
        _json(received),
        _page(received),
        _raw(f"HTTP/1.1 {status.value} {status.phrase}", received),
        answers=f"{sent.label} {sent.target}",
    )


def _notable(headers: Pairs, step_parameters: set[str]) -> Pairs:
    return [
        (name, _shorten(value))
        for name, value in headers
        if name in step_parameters
        or not (name.lower() in _ROUTINE or name.lower().startswith("access-control-"))
    ]


def _decoded(**encoded: str) -> list[tuple[str, Pairs]]:
    return [(name, parse_qsl(_shorten(text))) for name, text in encoded.items() if text]


def _json(message: Request | Response) -> Any:
    is_json = message.body and "json" in message.headers.get("Content-Type", "")
    return json.loads(_shorten(message.body)) if is_json else None


def _page(received: Response) -> Pairs:
    if "html" not in received.headers.get("Content-Type", ""):
        return []
    page = Page(received.body)
    shown = {name: page.texts.get(name, "") for name in ("title", "error", "error-description")}
    return [(name, text) for name, text in (shown | {"form": page.action}).items() if text]


def _raw(start: str, message: Request | Response) -> str:
    lines = [start, *(f"{name}: {value}" for name, value in header_lines(message))]
    return "\n".join([*lines, "", message.body]).rstrip()


def _shorten(text: str) -> str:
    """Cuts the middle out of each JWT. The raw text and the inspector have it whole."""
    return _JWT.sub(r"\1…\2", text)
