"""A client for calling tools from a site's own tests."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.test import RequestFactory

from mcp_endpoint.conf import config
from mcp_endpoint.context import Context
from mcp_endpoint.identity import public_origin
from mcp_endpoint.inprocess import RequestRefused, ask
from mcp_endpoint.registry import Registry, default_registry

__all__ = ["RequestRefused", "ToolClient", "ToolResult"]


@dataclass(frozen=True)
class ToolResult:
    is_error: bool
    # The structured content, when the tool returned a dict.
    data: dict[str, Any] | None
    # The content blocks, as they go over the wire.
    content: list[dict[str, Any]]

    @property
    def text(self) -> str:
        return "\n".join(block["text"] for block in self.content if block["type"] == "text")


class ToolClient:
    """Calls tools through the dispatcher, with no middleware, token or rate limit.

    `user` becomes `call.request.user`, and `claims` stand for those of a verified token. An
    unexpected exception in a tool is raised, as is a result that breaks its output schema.
    """

    def __init__(
        self,
        *,
        registry: Registry = default_registry,
        user: object = None,
        claims: Mapping[str, Any] | None = None,
        client_capabilities: Mapping[str, Any] | None = None,
    ) -> None:
        self._registry = registry
        self._user = user
        self._claims = claims
        self._capabilities = dict(client_capabilities or {})

    def list_tools(self) -> list[dict[str, Any]]:
        return list(self._ask("tools/list", {})["tools"])

    def call(self, name: str, /, **arguments: Any) -> ToolResult:
        result = self._ask("tools/call", {"name": name, "arguments": arguments})
        is_error = result.get("isError", False)
        return ToolResult(is_error, result.get("structuredContent"), result["content"])

    def _ask(self, method: str, params: dict[str, Any]) -> dict[str, Any]:
        request = RequestFactory().post(f"/{config().path}")
        vars(request)["user"] = self._user or _anonymous_user()
        context = Context(
            origin=public_origin(), request=request, claims=self._claims, reraise=True
        )
        return ask(self._registry, context, method, params, self._capabilities)


def _anonymous_user() -> object:
    if not apps.is_installed("django.contrib.auth"):
        return None
    # Importing it fails in a site without that app.
    from django.contrib.auth.models import AnonymousUser

    return AnonymousUser()
