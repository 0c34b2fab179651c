"""The Streamable HTTP transport."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, cast

from django.apps import apps
from django.conf import settings
from django.core.exceptions import DisallowedHost, ImproperlyConfigured
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.log import log_response
from django.views import View
from django.views.decorators.csrf import csrf_exempt

from mcp_endpoint import dispatch
from mcp_endpoint.conf import config
from mcp_endpoint.context import Context
from mcp_endpoint.http import bearer, origins, streams
from mcp_endpoint.http.cors import CorsPolicy
from mcp_endpoint.http.mirroring import STANDARD_HEADERS
from mcp_endpoint.http.transport import HTTPTransport
from mcp_endpoint.http.uploads import EarlyRefusal, read_body
from mcp_endpoint.identity import public_origin
from mcp_endpoint.incidents import internal_error
from mcp_endpoint.registry import Registry, default_registry
from mcp_endpoint.wire import errors, messages
from mcp_endpoint.wire.encoding import excerpt
from mcp_endpoint.wire.errors import ProtocolError
from mcp_endpoint.wire.messages import Reply

_CORS = CorsPolicy(methods=("POST",), exposed=("Retry-After", "WWW-Authenticate"))


def for_machines(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Opts a view out of what Django would answer with HTML or a redirect to a sign-in page."""
    view = csrf_exempt(view)
    # What login_not_required sets, without needing django.contrib.auth.
    vars(view)["login_required"] = False
    for alias in settings.DATABASES:
        view = transaction.non_atomic_requests(alias)(view)
    return view


def allowed_headers(registry: Registry) -> list[str]:
    """The request headers that a browser client must be able to send."""
    mirrored = {header for tool in registry.tools.values() for header in tool.mirrored}
    return ["Authorization", "Content-Type", *STANDARD_HEADERS, *sorted(mirrored)]


class MCPView(View):
    """One MCP endpoint. `MCPView.as_view(registry=other)` serves another registry."""

    registry: Registry = default_registry

    @classmethod
    def as_view(cls, **initkwargs: Any) -> Callable[..., HttpResponseBase]:
        if not apps.is_installed("mcp_endpoint"):
            raise ImproperlyConfigured(
                'Add "mcp_endpoint" to INSTALLED_APPS. Without it, no mcp_tools.py is found.'
            )
        # Against cross-site requests, the Origin check and the JSON media type do CSRF's job.
        return for_machines(super().as_view(**initkwargs))

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        transport = HTTPTransport(request)
        cors: dict[str, str] = {}
        try:
            cors = _check_origin(request)
            if request.method == "OPTIONS" and cors and _is_preflight(request):
                policy = replace(_CORS, allowed=allowed_headers(self.registry))
                reply = Reply(b"", headers=policy.preflight())
            else:
                reply = self._answer(request, transport)
        except ProtocolError as error:
            transport.note_refusal(error.check)
            response = _response(request, messages.error_reply(error), cors, early=True)
            # Django's own line would give no reason.
            line = "Refused %s by %s: %s", request.path, error.check, error
            log_response(*line, response=cast(HttpResponse, response), request=request)
            return response
        except Exception as error:
            reply = messages.error_reply(internal_error(error), logged=True)
        return _response(request, reply, cors)

    def _answer(self, request: HttpRequest, transport: HTTPTransport) -> Reply:
        try:
            origin = public_origin(request)
        except DisallowedHost:
            message = "The Host header does not name this server."
            raise ProtocolError(errors.INVALID_REQUEST, message) from None
        if request.method != "POST":
            message = "This is an MCP endpoint. Send it JSON-RPC messages with POST."
            raise ProtocolError(errors.NOT_POST, message, headers={"Allow": "POST"})
        claims = self._authenticate(request)
        if request.content_type != "application/json":
            raise ProtocolError(errors.NOT_JSON, "Content-Type must be application/json.")
        context = Context(origin=origin, transport=transport, request=request, claims=claims)
        return dispatch.handle(self.registry, read_body(request), context) or Reply(b"", 202)

    def _authenticate(self, request: HttpRequest) -> Mapping[str, Any] | None:
        return bearer.authenticate(request, self.registry)


def _check_origin(request: HttpRequest) -> dict[str, str]:
    """Refuses a page of another site, and returns the CORS headers for an allowed one."""
    origin = request.META.get("HTTP_ORIGIN")
    if origin is None:
        return {}
    if not origins.is_allowed(origin, request, config().base_url):
        raise ProtocolError(errors.FORBIDDEN_ORIGIN, f"Origin {excerpt(origin)} is not allowed.")
    return _CORS.headers(origin)


def _is_preflight(request: HttpRequest) -> bool:
    return "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in request.META


def _response(
    request: HttpRequest, reply: Reply, cors: dict[str, str], *, early: bool = False
) -> HttpResponseBase:
    if reply.events:
        return streams.response(request, reply.events, **cors)
    build = partial(EarlyRefusal, request) if early else HttpResponse
    headers = {"Content-Length": str(len(reply.body)), **reply.headers, **cors}
    response = build(reply.body, "application/json", reply.status, headers=headers)
    if not reply.body:
        del response["Content-Type"]
    if reply.logged and reply.status >= 400:
        # Django logs each error response that has not been through log_response.
        log_response("%s", request.path, response=response, request=request, level="debug")
    return response
