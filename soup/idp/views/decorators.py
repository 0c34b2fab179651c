"""What every view shares: allowed methods, the rate limit, headers, and the form of an error."""

from collections.abc import Callable
from functools import partial, wraps

from authlib.oauth2 import OAuth2Error
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from mcp_endpoint.shared import retry_after
from soup.idp.errors import Refusal

View = Callable[..., HttpResponseBase]
_ShowError = Callable[[HttpRequest, OAuth2Error], HttpResponse]


def endpoint(*methods: str) -> Callable[[View], View]:
    """A view for programs. It reads no cookie, so any origin may call it."""

    def decorate(view: View) -> View:
        @wraps(view)
        def wrapper(http: HttpRequest, **path: str) -> HttpResponseBase:
            response: HttpResponseBase
            if http.method == "OPTIONS":
                response = HttpResponse(status=204)
                response["Access-Control-Allow-Methods"] = ", ".join(methods)
                # The wildcard does not cover Authorization.
                response["Access-Control-Allow-Headers"] = "Authorization, *"
                response["Access-Control-Max-Age"] = "7200"
            else:
                response = _serve(partial(view, **path), methods, http, error_json)
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Expose-Headers"] = "DPoP-Nonce, Retry-After, WWW-Authenticate"
            return response

        return csrf_exempt(wrapper)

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
    body, headers = dict(error.get_body()), dict(error.get_headers())
    headers.pop("Content-Type")
    return JsonResponse(body, status=error.status_code, headers=headers)


def error_page(http: HttpRequest, error: OAuth2Error, **context: object) -> HttpResponse:
    context |= {"error": error.error, "description": error.description}
    return render(http, "idp/error.html", context, status=error.status_code)


def _serve(
    view: View, methods: tuple[str, ...], http: HttpRequest, show: _ShowError
) -> HttpResponseBase:
    response: HttpResponseBase
    if http.method not in methods:
        response = show(http, Refusal("invalid_request", f"Use {' or '.join(methods)}.", 405))
        response["Allow"] = ", ".join(methods)
    elif (wait := retry_after(http, "idp")) is not None:
        problem = f"Too many requests from this address. Try again in {wait} seconds."
        response = show(http, Refusal("temporarily_unavailable", problem, 429))
        response["Retry-After"] = str(wait)
    else:
        try:
            response = view(http)
        except OAuth2Error as error:
            response = show(http, error)
    response["Cache-Control"] = "no-store"
    return response
