"""The token inspector's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods

from mcp_endpoint.shared import retry_after
from soup.idp.site_issuer import site_issuer
from soup.idp.tokens import access_tokens


@never_cache
@sensitive_post_parameters()
@sensitive_variables()
@require_http_methods(["GET", "HEAD", "POST"])
def inspector(request: HttpRequest) -> HttpResponse:
    token, key = request.POST.get("token", "").strip(), request.POST.get("key", "").strip()
    wait = retry_after(request, "inspector") if request.method == "POST" else None
    if "example" in request.POST and not wait:
        token, key = _example_token(), ""
    response = render(request, "inspector/jwt.html", {"token": token, "key": key, "wait": wait})
    if wait:
        response.status_code = 429
        response["Retry-After"] = wait
    return response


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
