"""Which flows have a runner. Start-up reads this, so a runner is imported only when it is used."""

from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.module_loading import import_string

from mcp_endpoint.shared import config, revisions

if TYPE_CHECKING:
    from soup.runs.engine.runner import Runner

# The module of soup.runs.runners in which a runner has the flow's id as its name.
MODULES = {
    ("oauth2", "authorization_code"): "oauth2.authorization_code",
    ("oauth2", "authorization_code_pkce"): "oauth2.authorization_code",
    ("oauth2", "client_credentials"): "oauth2.private_key_jwt",
    ("oauth2", "refresh_token"): "oauth2.refresh_token",
    ("oauth2", "token_introspection"): "oauth2.refresh_token",
    ("oauth2", "token_revocation"): "oauth2.refresh_token",
    ("oauth2", "device_authorization"): "oauth2.device_authorization",
    ("oauth2", "private_key_jwt"): "oauth2.private_key_jwt",
    ("oauth2", "jwt_bearer"): "oauth2.private_key_jwt",
    ("oauth2", "token_exchange"): "oauth2.token_exchange",
    ("oauth2", "pushed_authorization"): "oauth2.signed_request_object",
    ("oauth2", "signed_request_object"): "oauth2.signed_request_object",
    ("oauth2", "dpop"): "oauth2.dpop",
    ("oauth2", "resource_indicators"): "oauth2.token_exchange",
    ("oauth2", "server_metadata"): "oauth2.server_metadata",
    ("oauth2", "dynamic_registration"): "oauth2.dynamic_registration",
    ("oidc", "oidc_authorization_code"): "oidc.oidc_implicit",
    ("oidc", "oidc_implicit"): "oidc.oidc_implicit",
    ("oidc", "oidc_hybrid"): "oidc.oidc_implicit",
    ("oidc", "oidc_userinfo"): "oidc.oidc_userinfo",
    ("oidc", "oidc_discovery"): "oauth2.server_metadata",
    ("oidc", "rp_initiated_logout"): "oidc.oidc_userinfo",
    ("mcp", "mcp_tool_call"): "mcp.mcp_tool_call",
    ("mcp", "mcp_discovery"): "mcp.mcp_tool_call",
    ("mcp", "mcp_legacy_handshake"): "mcp.mcp_tool_call",
}


def load(protocol_id: str, flow_id: str) -> "Runner":
    runner: Runner = import_string(f"soup.runs.runners.{MODULES[protocol_id, flow_id]}.{flow_id}")
    return runner


def is_available(protocol_id: str, flow_id: str) -> bool:
    return not obstacle(protocol_id, flow_id)


def obstacle(protocol_id: str, flow_id: str) -> str:
    """Why this deployment cannot run a flow, or "" if it can."""
    if (protocol_id, flow_id) not in MODULES:
        return "the sandbox has no runner for it"
    if protocol_id != "mcp":
        return ""
    if config().auth_issuer not in (None, settings.IDP_ISSUER):
        return "this site's MCP endpoint needs a token from another issuer"
    if flow_id == "mcp_legacy_handshake":
        return (
            ""
            if handshake_revisions()
            else f"this site serves only MCP revision {revisions.MODERN}"
        )
    serves_modern = revisions.MODERN in config().protocol_versions
    return "" if serves_modern else f"this site does not serve MCP revision {revisions.MODERN}"


def handshake_revisions() -> list[str]:
    return [revision for revision in config().protocol_versions if revision != revisions.MODERN]
