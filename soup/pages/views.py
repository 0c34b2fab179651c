"""The page that connects an agent."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from mcp_endpoint.shared import list_tools
from soup.pages import clients

# What the console's fields hold at first, by tool.
_EXAMPLES = {
    "list_protocol_flows": {"protocolId": "oauth2"},
    "describe_protocol_flow": {"protocolId": "oauth2", "flowId": "authorization_code_pkce"},
    "search_catalog": {"query": "log out everywhere"},
}


@require_safe
def agents(request: HttpRequest) -> HttpResponse:
    context = {
        "setups": clients.setups(settings.BASE_URL + reverse("mcp")),
        "tools": list_tools(request),
        "examples": _EXAMPLES,
        "sandbox_issuer": settings.IDP_ISSUER,
    }
    return render(request, "pages/agents.html", context)
