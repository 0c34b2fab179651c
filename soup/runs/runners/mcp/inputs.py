"""What a visitor can set before a run of MCP."""

from soup.runs.engine.inputs import Input
from soup.runs.runners.mcp import handshake_revisions

QUERY = Input("query", "Search the catalog for", "stolen refresh token")
REVISION = Input("revision", "Revision", choices=handshake_revisions)
