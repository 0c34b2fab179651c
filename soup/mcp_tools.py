"""The order of the tools at /mcp. New ones go last, so that released ones keep their places."""

from importlib import import_module

for module in (
    "catalog.mcp_tools",
    "soup.inspector.mcp_tools",
    "catalog.lookup_tools",
    "soup.inspector.message_tools",
):
    import_module(module)
