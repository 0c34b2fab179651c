"""What a transport tells the core about a message, and what the core learns about its sender."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from inspect import isawaitable
from typing import Any

from django.http import HttpRequest

from mcp_endpoint.registry import Registry
from mcp_endpoint.tools.declarations import Tool, ToolCall
from mcp_endpoint.wire import revisions
from mcp_endpoint.wire.encoding import Json


@dataclass(frozen=True)
class Client:
    revision: str
    name: Any
    capabilities: Json

    @property
    def modern(self) -> bool:
        return self.revision == revisions.MODERN


@dataclass
class Connection:
    """On stdio a handshake client introduces itself once, so the process remembers it."""

    client: Client | None = None


@dataclass(frozen=True, kw_only=True)
class Context:
    registry: Registry
    # The public origin, which the server is named after.
    origin: str
    request: HttpRequest | None = None
    claims: Mapping[str, Any] | None = None
    # Headers under their WSGI keys, or None where the transport has none.
    headers: Mapping[str, Any] | None = None
    connection: Connection | None = None
    # Counts a tool call, and returns the seconds to wait when it is one too many.
    throttle: Callable[[], int | None] | None = None
    # The same for a request with any other method.
    other_throttle: Callable[[], int | None] | None = None
    # For a developer's own calls: a fault in a tool is raised instead of being hidden.
    reraise: bool = False

    def tool_call(self, client: Client, arguments: Json) -> ToolCall:
        return ToolCall(
            arguments=arguments,
            request=self.request,
            client_capabilities=client.capabilities,
            claims=self.claims,
        )

    def permits(self, tool: Tool, client: Client) -> bool:
        if tool.permission is None:
            return True
        # It is given no arguments, so that listing and calling cannot disagree.
        verdict: object = tool.permission(self.tool_call(client, {}))
        if isawaitable(verdict):
            # A coroutine is true, so `lambda call: user.ahas_perm(...)` would admit everyone.
            raise TypeError(f"The permission function of {tool.name} returned an awaitable.")
        return bool(verdict)
