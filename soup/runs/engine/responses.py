"""What a response says, wherever its protocol puts it."""

from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import httpx

from soup.runs.engine.html import Page


class Refusal(NamedTuple):
    error: str
    description: str


def members(response: httpx.Response) -> dict[str, Any]:
    """The parameters of a redirect, or the members of a JSON body."""
    if response.has_redirect_location:
        target = urlsplit(response.headers["Location"])
        return dict(parse_qsl(target.fragment or target.query))
    return dict(response.json()) if "json" in response.headers.get("Content-Type", "") else {}


def refusal(response: httpx.Response) -> Refusal | None:
    match members(response):
        case {"error": {"code": code, "message": message}}:
            return Refusal(str(code), message)
        case {"error": str(error), **rest}:
            return Refusal(error, rest.get("error_description", ""))
        case {"result": {"isError": True, "content": [{"text": text}, *_]}}:
            return Refusal("isError", text)
    if not response.is_error:
        return None
    shown = Page(response.text).texts
    error = shown.get("error", f"HTTP {response.status_code}")
    return Refusal(error, shown.get("error-description", response.reason_phrase))
