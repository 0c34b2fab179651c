"""Reads a request's body within the size limit, and disposes of one that was refused."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse

from mcp_endpoint.wire import errors, messages
from mcp_endpoint.wire.errors import ProtocolError

MAX_DISCARDED_BYTES = 16 * 1024 * 1024


def read_body(request: HttpRequest) -> bytes:
    declared = str(request.META.get("CONTENT_LENGTH") or "")
    if declared.isdecimal() and float(declared) > messages.MAX_BYTES:
        raise messages.too_large()
    stream, body = _stream(request), bytearray()
    try:
        while chunk := stream.read(messages.MAX_BYTES + 1 - len(body)):
            body += chunk
            if len(body) > messages.MAX_BYTES:
                raise messages.too_large()
    except OSError:
        message = "The body ended early, or came in more chunks than the server reads."
        raise ProtocolError(errors.PARSE_ERROR, message) from None
    if not body and "HTTP_TRANSFER_ENCODING" in request.META:
        message = "No chunked body reached the application. Send it with a Content-Length."
        raise ProtocolError(errors.PARSE_ERROR, message)
    return bytes(body)


def _stream(request: HttpRequest) -> Any:
    # Under WSGI, Django reads a body with no Content-Length as empty.
    chunked = not request.META.get("CONTENT_LENGTH") and request.META.get("wsgi.input_terminated")
    return request.META["wsgi.input"] if chunked else request


class EarlyRefusal(HttpResponse):
    """Once it has been sent, reads the rest of the upload and throws it away.

    A server that closes a socket with unread data resets it, and a client that is still sending
    then sees a broken pipe in place of the refusal.
    """

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._upload = _stream(request)

    def close(self) -> None:
        remaining = MAX_DISCARDED_BYTES
        # Each server raises its own errors here, and none may stop request_finished being sent.
        with suppress(Exception):
            while remaining > 0 and (chunk := self._upload.read(64 * 1024)):
                remaining -= len(chunk)
        super().close()
