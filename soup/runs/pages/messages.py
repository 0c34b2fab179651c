"""Lays out one message for reading: what matters first, and the raw text after it."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx
import msgspec

from soup.inspector.layer import Layer
from soup.inspector.wire.envelope import address
from soup.runs import contents
from soup.runs.engine import responses
from soup.runs.engine.recording import (
    Body,
    Note,
    RecordedMessage,
    RecordedRequest,
    RecordedResponse,
)
from soup.runs.har import header_lines
from soup.sandbox.html import Page

Pairs = list[tuple[str, str]]

# Every message has these, or every page. They are left to the raw text.
_ROUTINE = {
    "content-length",
    "content-security-policy",
    "cross-origin-opener-policy",
    "host",
    "origin-agent-cluster",
    "referrer-policy",
    "strict-transport-security",
    "vary",
    "x-content-type-options",
    "x-frame-options",
}
_LONG_BASE64 = re.compile(r"([\w+/=-]{96})[\w+/=-]{200,}([\w+/=-]{24})")
_JWT = re.compile(r"(eyJ[\w-]{21})[\w-]*\.[\w-]+\.[\w-]*?([\w-]{0,12})(?![\w-])")


@dataclass(frozen=True)
class ShownMessage:
    # "request", "response" or "message".
    kind: str
    # A method, a status or a transport, then a path, a reason or a name.
    label: str
    target: str
    tone: str
    headers: Pairs
    # The query, fragment or form, decoded, under that name.
    parameters: list[tuple[str, Pairs]]
    json: Any
    # What an HTML body shows.
    page: Pairs
    layers: list[Layer]
    raw: str
    # What js/curl.js takes.
    curl: str = ""
    # A response's request, which is often under another step.
    in_reply_to: str = ""
    stand_in: str = ""

    @property
    def error(self) -> str:
        """The error code in its body or its redirect."""
        fields = dict(pair for _, pairs in self.parameters for pair in pairs)
        members = self.json if isinstance(self.json, dict) else fields
        found = members.get("error") or members.get("err") or members.get("scimType")
        return found if isinstance(found, str) and self.kind == "response" else ""


def values(source: Note | RecordedMessage) -> Pairs:
    """All but those that are plain XML, which their layers show."""
    plain = {layer.field for layer in contents.layers(source) if not layer.encoding}
    return [(name, _shorten(value)) for name, value in source.values.items() if name not in plain]


def layers(source: contents.Http | Note | RecordedMessage) -> list[Layer]:
    """A certificate and a signature would otherwise fill the box of the XML that they are in."""
    return [
        replace(layer, content=_shorten(layer.content)) if layer.language == "xml" else layer
        for layer in contents.layers(source)
    ]


def request(sent: RecordedRequest, step_parameters: set[str]) -> ShownMessage:
    url = urlsplit(sent.url)
    start = f"{sent.method} {url._replace(scheme='', netloc='').geturl()} HTTP/1.1"
    headers = {k: v for k, v in sent.headers.items() if k not in ("Host", "Content-Length")}
    return ShownMessage(
        "request",
        sent.method,
        url.path,
        "info",
        _notable(header_lines(sent), step_parameters),
        _titled(Query=parse_qsl(url.query), Form=contents.form(sent)),
        _json(sent),
        [],
        layers(sent),
        _raw(start, sent),
        json.dumps(msgspec.to_builtins(sent) | {"headers": headers}),
    )


def response(
    received: RecordedResponse, sent: ShownMessage, step_parameters: set[str]
) -> ShownMessage:
    status, phrase = received.status, httpx.codes.get_reason_phrase(received.status)
    location = urlsplit(received.headers.get("Location", ""))
    headers = [(k, address(v) if k == "Location" else v) for k, v in header_lines(received)]
    return ShownMessage(
        "response",
        str(status),
        phrase,
        "success" if status < 300 else "tone-4" if status < 400 else "danger",
        _notable(headers, step_parameters),
        _titled(
            Query=parse_qsl(location.query),
            Fragment=parse_qsl(location.fragment),
            Form=contents.form(received),
        ),
        _json(received),
        _page(received),
        layers(received),
        _raw(f"HTTP/1.1 {status} {phrase}", received),
        in_reply_to=f"{sent.label} {sent.target}",
    )


def other(message: RecordedMessage) -> ShownMessage:
    return ShownMessage(
        "message",
        message.transport,
        message.name,
        "info",
        [],
        _titled(Fields=values(message)),
        None,
        [],
        layers(message),
        _body(message),
        stand_in=message.stand_in,
    )


def _notable(headers: Pairs, step_parameters: set[str]) -> Pairs:
    return [
        (name, _shorten(value))
        for name, value in headers
        if name in step_parameters
        or not (name.lower() in _ROUTINE or name.lower().startswith("access-control-"))
    ]


def _titled(**groups: Pairs) -> list[tuple[str, Pairs]]:
    return [
        (title, [(name, _shorten(value)) for name, value in pairs])
        for title, pairs in groups.items()
        if pairs
    ]


def _json(message: RecordedRequest | RecordedResponse) -> Any:
    text = "" if message.encoding else _shorten(message.body)
    return responses.json_in(contents.media_type(message), text)


def _page(received: RecordedResponse) -> Pairs:
    if contents.media_type(received) != "text/html":
        return []
    page = Page(received.body)
    shown = {name: page.texts.get(name, "") for name in ("title", "error", "error-description")}
    return [(name, text) for name, text in (shown | {"form": page.action}).items() if text]


def _raw(start: str, message: RecordedRequest | RecordedResponse) -> str:
    lines = [start, *(f"{name}: {value}" for name, value in header_lines(message))]
    return "\n".join([*lines, "", _body(message)]).rstrip()


def _body(message: Body) -> str:
    heading = f"({len(message.content)} bytes, shown in Base64)\n" if message.encoding else ""
    return heading + message.body


def _shorten(text: str) -> str:
    """Cuts the middle out of each JWT and long encoded value. The raw text has it whole."""
    return _LONG_BASE64.sub(r"\1…\2", _JWT.sub(r"\1…\2", text))
