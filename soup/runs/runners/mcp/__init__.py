"""The Model Context Protocol, against this site's own endpoint. Its tokens come by OAuth."""

from dataclasses import replace

import httpx

from mcp_endpoint.shared import config, revisions
from soup.idp.site_issuer import site_issuer
from soup.runs.engine import responses
from soup.runs.engine.responses import ReportedError
from soup.runs.runners import oauth2

_VIEWS = {"mcp", "mcp-server-card", "mcp-ai-catalog"}


def handshake_revisions() -> list[str]:
    return [revision for revision in config().protocol_versions if revision != revisions.MODERN]


def _obstacle(flow_id: str) -> str:
    modern = revisions.MODERN
    if flow_id == "mcp_authorization":
        # It has an endpoint of its own.
        return ""
    if config().auth_issuer not in (None, site_issuer().url):
        return "this site's MCP endpoint needs a token from another issuer"
    if flow_id == "mcp_legacy_handshake":
        return "" if handshake_revisions() else f"this site serves only MCP revision {modern}"
    serves_modern = modern in config().protocol_versions
    return "" if serves_modern else f"this site does not serve MCP revision {modern}"


def _read_error(response: httpx.Response) -> ReportedError | None:
    match responses.members(response):
        case {"error": {"code": code, "message": message}}:
            return ReportedError(str(code), message)
        case {"result": {"isError": True, "content": [{"text": text}, *_]}}:
            return ReportedError("isError", text)
    return oauth2.RULES.read_error(response)


RULES = replace(
    oauth2.RULES,
    manual="agents",
    obstacle=_obstacle,
    may_request=lambda name: name in _VIEWS or oauth2.RULES.may_request(name),
    read_error=_read_error,
)
