"""A run's exchanges as an HTTP Archive (HAR 1.2), which browsers' network panels open."""

from collections.abc import Iterable
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx

from soup import __version__
from soup.runs.engine.recording import Exchange, RecordedRequest, RecordedResponse, Recording


def archive(recording: Recording) -> dict[str, Any]:
    creator = {"name": "Protocol Soup", "version": __version__}
    entries = [_entry(exchange) for exchange in recording.exchanges]
    return {"log": {"version": "1.2", "creator": creator, "entries": entries}}


def header_lines(message: RecordedRequest | RecordedResponse) -> list[tuple[str, str]]:
    return [(name, line) for name, lines in message.headers.items() for line in lines.split("\n")]


def _entry(exchange: Exchange) -> dict[str, Any]:
    request, response = exchange.request, exchange.response
    return {
        "startedDateTime": exchange.started.isoformat(timespec="milliseconds"),
        "time": exchange.milliseconds,
        "comment": f"{exchange.step}: {exchange.aside}" if exchange.aside else exchange.step,
        "request": {
            "method": request.method,
            "url": request.url,
            "queryString": _pairs(parse_qsl(urlsplit(request.url).query)),
            **({"postData": _content(request)} if request.body else {}),
            **_common(request, "Cookie"),
        },
        "response": {
            "status": response.status,
            "statusText": httpx.codes.get_reason_phrase(response.status),
            "content": {"size": len(response.content), **_content(response)},
            "redirectURL": response.headers.get("Location", ""),
            **_common(response, "Set-Cookie"),
        },
        "cache": {},
        "timings": {"send": 0, "wait": exchange.milliseconds, "receive": 0},
    }


def _common(message: RecordedRequest | RecordedResponse, cookie_header: str) -> dict[str, Any]:
    cookies = SimpleCookie(message.headers.get(cookie_header, ""))
    return {
        "httpVersion": "HTTP/1.1",
        "headers": _pairs(header_lines(message)),
        "cookies": _pairs((name, cookie.value) for name, cookie in cookies.items()),
        "headersSize": -1,
        "bodySize": len(message.content),
    }


def _content(message: RecordedRequest | RecordedResponse) -> dict[str, str]:
    content = {"mimeType": message.headers.get("Content-Type", ""), "text": message.body}
    return content | ({"encoding": message.encoding} if message.encoding else {})


def _pairs(pairs: Iterable[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"name": name, "value": value} for name, value in pairs]
