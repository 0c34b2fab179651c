"""Delivers a request to this site's own views, through its middleware, in this thread.

A socket to ourselves would deadlock a busy worker. Nothing here can open one.
"""

from contextlib import suppress
from functools import cache, lru_cache, partial
from wsgiref.types import StartResponse, WSGIEnvironment

import httpx
from django.conf import settings
from django.core.handlers.base import BaseHandler
from django.core.handlers.wsgi import WSGIRequest
from django.db import OperationalError
from django.http import HttpRequest
from django.urls import (
    Resolver404,
    ResolverMatch,
    URLResolver,
    get_resolver,
    get_urlconf,
    set_urlconf,
)
from django.utils import translation

from mcp_endpoint.shared import UNMETERED
from soup.sandbox import refusals


def view_name(url: httpx.URL) -> str | None:
    """None for an address that is not one of this site's."""
    if str(url).startswith(f"{settings.BASE_URL}/"):
        with suppress(Resolver404):
            return _resolve(get_resolver(get_urlconf()), url.path).view_name
    return None


def deliver(request: httpx.Request, **extra: object) -> tuple[httpx.Response, str]:
    """The response, and the id of the check that refused the request, if one did.

    `extra` and the request's extension `meta` are added to META, where no header can put such keys.
    """
    meta: WSGIEnvironment = {UNMETERED: True, **extra, **request.extensions.get("meta", {})}
    # Not through httpx.Client, which logs each URL, and a query can hold a token.
    response = httpx.WSGITransport(partial(_application, meta)).handle_request(request)
    if (check := refusals.noted(meta)) == refusals.OUTAGE:
        raise OperationalError(f"The site's own request to {request.url.path} met an outage.")
    response.request = request
    response.read()
    return response, check


def _application(
    meta: WSGIEnvironment, environ: WSGIEnvironment, start_response: StartResponse
) -> list[bytes]:
    """Django's own would signal the start and end of a request, closing the visitor's connection.

    For the same reason the response is never closed.
    """
    meta |= environ
    urlconf = get_urlconf()
    try:
        with translation.override(translation.get_language()):
            response = _handler().get_response(WSGIRequest(meta))
    finally:
        set_urlconf(urlconf)
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    start_response(
        f"{response.status_code} {response.reason_phrase}", [*response.items(), *cookies]
    )
    return [response.getvalue()]


@lru_cache(maxsize=256)
def _resolve(resolver: URLResolver, path: str) -> ResolverMatch:
    """A run asks for each path's name and then for its view, and each time tries every pattern."""
    return resolver.resolve(path)


class _InnerHandler(BaseHandler):
    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        request.resolver_match = _resolve(get_resolver(get_urlconf()), request.path_info)
        return request.resolver_match


@cache
def _handler() -> BaseHandler:
    handler = _InnerHandler()
    handler.load_middleware()
    return handler
