"""What every view shares: the sandbox's guard, and the form of an OAuth error."""

from collections.abc import Callable
from functools import wraps

from authlib.oauth2 import OAuth2Error
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render

from mcp_endpoint.shared import View
from soup.idp import errors
from soup.idp.errors import OAuthError
from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal

_ShowError = Callable[[HttpRequest, OAuth2Error], HttpResponse]


def endpoint(*methods: str) -> Callable[[View], View]:
    """A view for programs. It reads no cookie, so any origin may call it."""
    return lambda view: _guard(error_json).endpoint(*methods)(_showing_errors(view, error_json))


def page(*methods: str) -> Callable[[View], View]:
    """A view for people."""

    def decorate(view: View) -> View:
        guarded = _guard(error_page).page(*methods)(_showing_errors(view, error_page))

        @wraps(view)
        def wrapper(http: HttpRequest) -> HttpResponseBase:
            response = guarded(http)
            # The site's default would cut a sign-in pop-up off from the client that opened it.
            response["Cross-Origin-Opener-Policy"] = "unsafe-none"
            return response

        # Chromium holds every redirect after a form to form-action, even the client's own.
        return csp_replace({"form-action": None})(wrapper)

    return decorate


def error_json(http: HttpRequest, error: OAuth2Error) -> HttpResponse:
    errors.note(http, error)
    body, headers = dict(error.get_body()), dict(error.get_headers())
    headers.pop("Content-Type")
    return JsonResponse(body, status=error.status_code, headers=headers)


def error_page(http: HttpRequest, error: OAuth2Error, **context: object) -> HttpResponse:
    errors.note(http, error)
    context |= {"error": error.error, "description": error.description}
    return render(http, "idp/error.html", context, status=error.status_code)


def _guard(show: _ShowError) -> Guard:
    def as_oauth(http: HttpRequest, refusal: Refusal) -> HttpResponse:
        code = "temporarily_unavailable" if refusal.status == 429 else "invalid_request"
        return show(http, OAuthError(refusal.check, code, refusal.description, refusal.status))

    return Guard("idp", as_oauth)


def _showing_errors(view: View, show: _ShowError) -> View:
    @wraps(view)
    def wrapper(http: HttpRequest, **path: str) -> HttpResponseBase:
        try:
            return view(http, **path)
        except OAuth2Error as error:
            return show(http, error)

    return wrapper
