"""The inspector's two pages: for any message, and for a token."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods

from mcp_endpoint.shared import retry_after
from soup.idp.site_issuer import site_issuer
from soup.idp.tokens import access_tokens
from soup.inspector import results
from soup.inspector.findings import UnreadableInput
from soup.inspector.pages import reports
from soup.inspector.result_types import InspectRequest

_EXAMPLE = "https://id.example/authorize?" + urlencode(
    {
        "response_type": "code",
        "client_id": "demo-app",
        "redirect_uri": "http://app.example/callback",
        "scope": "openid email",
    }
)


@never_cache
@sensitive_post_parameters()
@sensitive_variables()
@require_http_methods(["GET", "HEAD", "POST"])
def any_message(request: HttpRequest) -> HttpResponse:
    typed = {name: request.POST.get(name, "") for name in InspectRequest.__annotations__}
    wait = _wait(request)
    if "example" in request.POST and not wait:
        typed = dict.fromkeys(typed, "") | {"text": _EXAMPLE}
    shown = _report(typed) if typed["text"].strip() and not wait else {}
    return _page(request, "inspector/inspect.html", typed | shown, wait)


@never_cache
@sensitive_post_parameters()
@sensitive_variables()
@require_http_methods(["GET", "HEAD", "POST"])
def token(request: HttpRequest) -> HttpResponse:
    typed = {name: request.POST.get(name, "").strip() for name in ("token", "key")}
    wait = _wait(request)
    if "example" in request.POST and not wait:
        typed = {"token": _example_token(), "key": ""}
    return _page(request, "inspector/jwt.html", typed, wait)


def _wait(request: HttpRequest) -> int | None:
    return retry_after(request, "inspector") if request.method == "POST" else None


def _page(
    request: HttpRequest, template: str, context: dict[str, Any], wait: int | None
) -> HttpResponse:
    response = render(request, template, context | {"wait": wait}, status=429 if wait else 200)
    if wait:
        response["Retry-After"] = wait
    return response


def _report(typed: Any) -> dict[str, Any]:
    # Their readers' libraries are slow to import.
    from soup.inspector.inspection import inspect
    from soup.inspector.pages import traces
    from soup.inspector.trace.traces import Trace

    try:
        reading = inspect(typed)
    except UnreadableInput as error:
        return {"problem": str(error)}
    if isinstance(reading, Trace):
        return {"trace": traces.report(reading)}
    return {"report": reports.report(reading) | {"steps": results.listed_steps(reading)}}


def _example_token() -> str:
    """Anyone can ask for one, so its audience is nothing that this site serves."""
    return access_tokens.mint(
        site_issuer(),
        subject="demo-user",
        client_id="demo-client",
        audience="https://api.example.com",
        scope="orders.read",
        alg="ES256",
    )
