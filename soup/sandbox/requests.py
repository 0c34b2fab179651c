"""Reads the parts of a request that every service needs, within limits."""

from itertools import accumulate
from typing import Any, TypeVar

import msgspec
from django.http import HttpRequest

from mcp_endpoint.shared import outside_strings
from soup.sandbox.refusals import Refusal

MAX_BODY = 64 * 1024
MAX_DEPTH = 32

_Shape = TypeVar("_Shape")


def read_authorization(http: HttpRequest) -> tuple[str, str]:
    """The Authorization header's scheme, in lower case, and its credentials."""
    scheme, _, credentials = http.headers.get("Authorization", "").strip().partition(" ")
    return scheme.lower(), credentials.strip()


def read_body(http: HttpRequest, limit: int = MAX_BODY) -> bytes:
    body = http.read(limit + 1)
    if len(body) > limit:
        raise Refusal("body.size", f"The body is over {limit} bytes.", 413)
    return body


def read_json(http: HttpRequest, limit: int = MAX_BODY) -> dict[str, Any]:
    """A JSON object under any Content-Type, since `curl -d` calls it a form. No body is {}."""
    return parse_json(read_body(http, limit))


def read_shaped(http: HttpRequest, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(read_json(http), shape)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", f"The body cannot be read: {error}.") from None


def parse_json(body: bytes, name: str = "body") -> dict[str, Any]:
    brackets = (1 if mark in b"[{" else -1 for mark in outside_strings(body) if mark in b"[{}]")
    if max(accumulate(brackets), default=0) > MAX_DEPTH:
        raise Refusal("body.depth", f"The {name} is nested more than {MAX_DEPTH} levels deep.")
    # PostgreSQL can neither store nor look for one.
    if b"\\u0000" in body.replace(b"\\\\", b""):
        raise Refusal("body.json", f"The {name} holds a NUL character.")
    try:
        return msgspec.json.decode(body.decode("utf-8-sig").strip() or "{}", type=dict[str, Any])
    except ValueError as error:
        raise Refusal("body.json", f"The {name} is not a JSON object in UTF-8: {error}") from None
