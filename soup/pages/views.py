"""The token inspector, and the page that connects an agent."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_safe

from mcp_endpoint.shared import list_tools, retry_after
from soup.idp.tokens import access_tokens
from soup.pages import clients

# What the console's fields hold at first, by tool.
_EXAMPLES = {
    "list_protocol_flows": {"protocolId": "oauth2"},
    "describe_protocol_flow": {"protocolId": "oauth2", "flowId": "authorization_code_pkce"},
    "search_catalog": {"query": "log out everywhere"},
}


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
        subject="demo-user",
        client_id="demo-client",
        audience="https://api.example.com",
        scope="orders.read",
        alg="ES256",
    )


@require_safe
def agents(request: HttpRequest) -> HttpResponse:
    context = {
        "setups": clients.setups(settings.BASE_URL + reverse("mcp")),
        "tools": list_tools(request),
        "examples": _EXAMPLES,
        "sandbox_issuer": settings.IDP_ISSUER,
    }
    return render(request, "pages/agents.html", context)
