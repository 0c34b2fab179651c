"""The WSGI application: Django's, with the request's scheme, charset and length settled first."""

import json
import os
from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from typing import Any, TypeGuard, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from django.http import HttpResponse

from soup import collector
from soup.database import write_lock
from soup.middleware.chunks import ChunkedBody, TooManyChunks
from soup.middleware.content_types import drop_parameters
from soup.middleware.fast_path import MACHINE_PATHS

MAX_BODY = 8 * 2**20

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "soup.settings")
with collector.importing():
    _django = get_wsgi_application()
_scheme = settings.BASE_URL.partition(":")[0]
write_lock.limit_waiting()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # TLS ends at a proxy. Taking the scheme from the base URL needs no header to be trusted.
    environ["wsgi.url_scheme"] = _scheme
    drop_parameters(environ)
    is_chunked = bool("HTTP_TRANSFER_ENCODING" in environ and environ.get("wsgi.input_terminated"))
    if is_chunked:
        environ["wsgi.input"] = ChunkedBody(environ["wsgi.input"])
    # /mcp has a smaller limit of its own, and answers in JSON-RPC.
    if environ["PATH_INFO"] in MACHINE_PATHS:
        return _without_signals(environ, start_response)
    if excess := _excess(environ, is_chunked):
        start_response("413 Content Too Large", [("Content-Type", "application/json")])
        return [json.dumps({"detail": excess}).encode()]
    response = _django(environ, start_response)
    if _is_whole(response):
        with closing(response):
            return [response.content]
    return response


def _without_signals(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """Django's two signals are a fifth of a tool call, and one of their receivers is needed."""
    response: Any = _django.get_response(WSGIRequest(environ))
    start_response(f"{response.status_code} {response.reason_phrase}", [*response.items()])
    if _is_whole(response):
        close_old_connections()
        return [response.content]
    return cast(Iterable[bytes], response)


def _is_whole(response: object) -> TypeGuard[HttpResponse]:
    """granian sends a list in one step, and anything else through a queue.

    A refusal may have to be sent before it is closed, since that waits for the rest of the upload.
    """
    return isinstance(response, HttpResponse) and response.status_code == 200


def _excess(environ: WSGIEnvironment, is_chunked: bool) -> str:
    # Django reads a chunked body as empty.
    if is_chunked:
        try:
            body = environ["wsgi.input"].read(MAX_BODY + 1)
        except TooManyChunks as error:
            return str(error)
        environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
    is_over = int(environ.get("CONTENT_LENGTH") or 0) > MAX_BODY
    return f"A request body is at most {MAX_BODY // 2**20} MiB." if is_over else ""
