"""Who may see and call a tool: its permission, its scopes and the capabilities that it needs."""

from inspect import isawaitable

from mcp_endpoint.context import Caller, Context
from mcp_endpoint.tools.declarations import Tool, ToolCall, ToolError
from mcp_endpoint.wire import errors
from mcp_endpoint.wire.encoding import Json
from mcp_endpoint.wire.errors import ProtocolError


def tool_call(client: Caller, context: Context, arguments: Json) -> ToolCall:
    return ToolCall(
        arguments=arguments,
        request=context.request,
        client_capabilities=client.capabilities,
        claims=context.claims,
    )


def permits(tool: Tool, client: Caller, context: Context) -> bool:
    if tool.permission is None:
        return True
    # It is given no arguments, so that listing and calling cannot disagree.
    verdict: object = tool.permission(tool_call(client, context, {}))
    if isawaitable(verdict):
        # A coroutine is true, so `lambda call: user.ahas_perm(...)` would admit everyone.
        raise TypeError(f"The permission function of {tool.name} returned an awaitable.")
    return bool(verdict)


def require_scopes(tool: Tool, context: Context) -> None:
    if context.claims is None:
        return
    scope = context.claims.get("scope")
    granted = scope.split(" ") if isinstance(scope, str) else []
    if not set(tool.scopes).issubset(granted):
        wanted = " ".join(tool.scopes)
        message = f"This tool needs a token with the scope: {wanted}"
        headers = context.transport.scope_challenge(wanted)
        raise ProtocolError(errors.INSUFFICIENT_SCOPE, message, headers=headers)


def require_capabilities(tool: Tool, client: Caller) -> None:
    declared = client.capabilities
    lacking = [name for name in tool.required_capabilities if declared.get(name) is None]
    if not lacking:
        return
    message = f"{tool.name} needs client capabilities that were not declared: {', '.join(lacking)}."
    if not client.modern:
        raise ToolError(message)
    data: Json = {"requiredCapabilities": {name: {} for name in lacking}}
    raise ProtocolError(errors.MISSING_CAPABILITY, message, data=data)
