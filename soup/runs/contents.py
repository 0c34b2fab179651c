"""What a recorded message carries, whichever part of it the fields travel in."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import jwt

from soup.inspector import decoding
from soup.inspector.layer import Layer
from soup.runs.engine import responses
from soup.runs.engine.recording import Note, RecordedMessage, RecordedRequest, RecordedResponse
from soup.sandbox.html import Page

Http = RecordedRequest | RecordedResponse
# The name under which a body that is one value, such as XML, is decoded.
BODY = "Body"


def media_type(message: Http) -> str:
    return message.headers.get("Content-Type", "").partition(";")[0]


def form(message: Http) -> list[tuple[str, str]]:
    """The fields that a request posts, or the hidden ones that a page will."""
    if media_type(message) == "text/html":
        hidden = Page(message.body).hidden.items()
        return [(name, value) for name, value in hidden if name != "csrfmiddlewaretoken"]
    return parse_qsl(message.body) if "urlencoded" in media_type(message) else []


def layers(source: Http | RecordedMessage | Note) -> list[Layer]:
    if isinstance(source, RecordedMessage | Note):
        return decoding.layers(source.values)
    if media_type(source).endswith("+jwt"):
        return list(_jwts({BODY: source.body}))
    fields = _fields(source)
    # A poll's answer has its security events here (RFC 8936).
    events = enumerate(fields.get("sets", {}).values(), 1)
    return [*decoding.layers(fields), *_jwts({f"SET {n}": token for n, token in events})]


def _jwts(tokens: dict[str, str]) -> Iterator[Layer]:
    for field, token in tokens.items():
        with suppress(jwt.PyJWTError):
            parts = jwt.decode_complete(token, options={"verify_signature": False})
            yield Layer(field, "JWT", "json", {k: parts[k] for k in ("header", "payload")})


def _fields(message: Http) -> dict[str, Any]:
    if media_type(message).endswith("xml"):
        return {BODY: message.body}
    if isinstance(value := responses.json_in(media_type(message), message.body), dict):
        return value
    url = (
        message.url if isinstance(message, RecordedRequest) else message.headers.get("Location", "")
    )
    return dict([*parse_qsl(urlsplit(url).query), *form(message)])
