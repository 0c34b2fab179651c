"""Serves the Model Context Protocol from a Django site."""

from mcp_endpoint.http.views import MCPView
from mcp_endpoint.registry import Registry, tool
from mcp_endpoint.tools.declarations import ToolCall, ToolError
from mcp_endpoint.wire.content import Audio, EmbeddedResource, Image, ResourceLink, Text

__all__ = [
    "Audio",
    "EmbeddedResource",
    "Image",
    "MCPView",
    "Registry",
    "ResourceLink",
    "Text",
    "ToolCall",
    "ToolError",
    "tool",
]
