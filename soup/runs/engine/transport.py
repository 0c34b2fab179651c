"""Delivers a run's requests to this site's own views, through its middleware, in this thread.

A socket to ourselves would deadlock a busy worker. Nothing here can open one.
"""

from functools import cache
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIEnvironment

import httpx
from django.conf import settings
from django.core.handlers.base import BaseHandler
from django.core.handlers.wsgi import WSGIRequest
from django.db import OperationalError
from django.urls import Resolver404, get_urlconf, resolve, set_urlconf
from django.utils import translation

from mcp_endpoint.shared import UNMETERED

_BESIDE_THE_PROVIDER = {"jwks", "mcp", "mcp-server-card", "mcp-ai-catalog"}


class OutOfBounds(Exception):
    pass


def deliver(request: httpx.Request) -> httpx.Response:
    if not _is_in_bounds(request.url):
        raise OutOfBounds(f"A run may not request {request.url.host}{request.url.path}.")
    # Not through httpx.Client, which logs each URL, and a query can hold a token.
    response = httpx.WSGITransport(_application).handle_request(request)
    if response.status_code == HTTPStatus.SERVICE_UNAVAILABLE:
        raise OperationalError("A request of the run found it so.")
    response.request = request
    response.read()
    return response


def _is_in_bounds(url: httpx.URL) -> bool:
    if not str(url).startswith(f"{settings.BASE_URL}/"):
        return False
    try:
        name = resolve(url.path).view_name
    except Resolver404:
        return False
    # The callback is the demo clients' redirect URI, and the run is the client.
    return name in _BESIDE_THE_PROVIDER or (name.startswith("idp:") and name != "idp:callback")


def _application(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
    """Django's own would signal the start and end of a request, closing the visitor's connection.

    For the same reason the response is never closed.
    """
    urlconf = get_urlconf()
    try:
        with translation.override(translation.get_language()):
            response = _handler().get_response(WSGIRequest(environ | {UNMETERED: True}))
    finally:
        set_urlconf(urlconf)
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    start_response(
        f"{response.status_code} {response.reason_phrase}", [*response.items(), *cookies]
    )
    return [response.getvalue()]


@cache
def _handler() -> BaseHandler:
    handler = BaseHandler()
    handler.load_middleware()
    return handler
