"""A run's exchanges as an HTTP Archive (HAR 1.2), which browsers' network panels open."""

from collections.abc import Iterable
from http import HTTPStatus
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from soup import __version__
from soup.runs.engine.recording import Exchange, Recording, Request, Response


def archive(recording: Recording) -> dict[str, Any]:
    creator = {"name": "Protocol Soup", "version": __version__}
    entries = [_entry(exchange) for exchange in recording.exchanges]
    return {"log": {"version": "1.2", "creator": creator, "entries": entries}}


def header_lines(message: Request | Response) -> list[tuple[str, str]]:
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
            "statusText": HTTPStatus(response.status).phrase,
            "content": {"size": len(response.body.encode()), **_content(response)},
            "redirectURL": response.headers.get("Location", ""),
            **_common(response, "Set-Cookie"),
        },
        "cache": {},
        "timings": {"send": 0, "wait": exchange.milliseconds, "receive": 0},
    }


def _common(message: Request | Response, cookie_header: str) -> dict[str, Any]:
    cookies = SimpleCookie(message.headers.get(cookie_header, ""))
    return {
        "httpVersion": "HTTP/1.1",
        "headers": _pairs(header_lines(message)),
        "cookies": _pairs((name, cookie.value) for name, cookie in cookies.items()),
        "headersSize": -1,
        "bodySize": len(message.body.encode()),
    }


def _content(message: Request | Response) -> dict[str, str]:
    return {"mimeType": message.headers.get("Content-Type", ""), "text": message.body}


def _pairs(pairs: Iterable[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"name": name, "value": value} for name, value in pairs]
