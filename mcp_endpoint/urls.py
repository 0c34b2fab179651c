"""Include these at the site's root, where /.well-known/ must be."""

from django.urls import path

from mcp_endpoint.conf import endpoint_path
from mcp_endpoint.http import discovery
from mcp_endpoint.http.bearer import METADATA_PATH
from mcp_endpoint.http.views import MCPView

_path = endpoint_path()

urlpatterns = [
    path(_path, MCPView.as_view(), name="mcp"),
    # Clients do not follow a redirect with their POST.
    path(f"{_path}/", MCPView.as_view()),
    path(f"{_path}/server-card", discovery.server_card, name="mcp-server-card"),
    path(".well-known/mcp/server-card.json", discovery.server_card),
    path(".well-known/ai-catalog.json", discovery.ai_catalog, name="mcp-ai-catalog"),
    path(f"{METADATA_PATH}/<path:path>", discovery.resource_metadata),
]
