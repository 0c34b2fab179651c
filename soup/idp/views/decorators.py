"""What every view shares: allowed methods, the rate limit, headers, and the form of an error."""

from collections.abc import Callable
from functools import partial, wraps

from authlib.oauth2 import OAuth2Error
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from soup.idp import errors
from soup.idp.errors import OAuthError
from soup.sandbox import cors, limits

View = Callable[..., HttpResponseBase]
_ShowError = Callable[[HttpRequest, OAuth2Error], HttpResponse]


def endpoint(*methods: str) -> Callable[[View], View]:
    """A view for programs. It reads no cookie, so any origin may call it."""

    def decorate(view: View) -> View:
        @wraps(view)
        def wrapper(http: HttpRequest, **path: str) -> HttpResponseBase:
            return _serve(partial(view, **path), methods, http, error_json)

        return csrf_exempt(cors.policy(*methods).open_to_any_origin(wrapper))

    return decorate


def page(*methods: str) -> Callable[[View], View]:
    """A view for people."""

    def decorate(view: View) -> View:
        @wraps(view)
        def wrapper(http: HttpRequest) -> HttpResponseBase:
            response = _serve(view, methods, http, error_page)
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


def _serve(
    view: View, methods: tuple[str, ...], http: HttpRequest, show: _ShowError
) -> HttpResponseBase:
    response: HttpResponseBase
    if refusal := limits.check_method_and_rate(http, methods, "idp"):
        code = "temporarily_unavailable" if refusal.status == 429 else "invalid_request"
        response = show(http, OAuthError(refusal.check, code, refusal.description, refusal.status))
        for name, value in refusal.headers.items():
            response[name] = value
    else:
        try:
            response = view(http)
        except OAuth2Error as error:
            response = show(http, error)
    response["Cache-Control"] = "no-store"
    return response
