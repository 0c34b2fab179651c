"""Turns one message into one reply. The HTTP view and stdio are shells around this."""

from mcp_endpoint import negotiation
from mcp_endpoint.conf import config
from mcp_endpoint.context import Caller, Context
from mcp_endpoint.identity import server_info
from mcp_endpoint.incidents import internal_error
from mcp_endpoint.registry import Registry
from mcp_endpoint.tools import access, calls
from mcp_endpoint.wire import errors, messages
from mcp_endpoint.wire.encoding import Json, excerpt, present
from mcp_endpoint.wire.errors import ProtocolError
from mcp_endpoint.wire.messages import Reply, RpcRequest
from mcp_endpoint.wire.revisions import SERVER_KEY


def handle(registry: Registry, body: bytes, context: Context) -> Reply | None:
    """The reply to a message, or None for a notification."""
    message = request = client = None
    try:
        message = messages.decode(body)
        request = messages.as_request(message)
        if request is None:
            return None
        client = negotiation.identify(request, context)
        return messages.result_reply(request.id, _result(registry, request, client, context))
    except ProtocolError as error:
        failure = error
        context.transport.note_refusal(error.check)
        logged = request is not None and client is not None and request.method == "tools/call"
    except Exception as error:
        if context.reraise:
            raise
        failure, logged = internal_error(error), True
    handshake = client is not None and not client.modern
    request_id = messages.readable_id(message)
    return messages.error_reply(failure, request_id, handshake=handshake, logged=logged)


def _result(registry: Registry, request: RpcRequest, client: Caller, context: Context) -> Json:
    if request.method != "tools/call":
        context.transport.count_other()
    method = (_MODERN_METHODS if client.modern else _HANDSHAKE_METHODS).get(request.method)
    if method is None:
        message = f"Method not found in revision {client.revision}: {excerpt(request.method)}"
        raise ProtocolError(errors.UNKNOWN_METHOD, message)
    result = method(registry, request, client, context)
    if not client.modern:
        return result
    info = server_info(registry, context.origin)
    return {"resultType": "complete", **result, "_meta": {SERVER_KEY: info}}


def _discover(registry: Registry, request: RpcRequest, client: Caller, context: Context) -> Json:
    return {"supportedVersions": config().protocol_versions} | _offer(registry) | _caching(registry)


def _initialize(registry: Registry, request: RpcRequest, client: Caller, context: Context) -> Json:
    if context.connection:
        context.connection.client = client
    info = server_info(registry, context.origin)
    return {"protocolVersion": client.revision, "serverInfo": info} | _offer(registry)


def _ping(registry: Registry, request: RpcRequest, client: Caller, context: Context) -> Json:
    # The TypeScript SDK 1.x refuses a ping result that has any member.
    return {}


def _list_tools(registry: Registry, request: RpcRequest, client: Caller, context: Context) -> Json:
    if request.params.get("cursor") is not None:
        message = "Invalid cursor: this server lists all its tools at once, and issues none."
        raise ProtocolError(errors.INVALID_PARAMS, message)
    tools = registry.tools.values()
    listed = {"tools": [tool.definition for tool in tools if access.permits(tool, client, context)]}
    return listed | _caching(registry) if client.modern else listed


def _call_tool(registry: Registry, request: RpcRequest, client: Caller, context: Context) -> Json:
    return calls.call_tool(registry.tools, request, client, context)


def _offer(registry: Registry) -> Json:
    instructions = registry.instructions or config().instructions
    return present(capabilities={"tools": {}}, instructions=instructions)


def _caching(registry: Registry) -> Json:
    tools = registry.tools.values()
    private = config().auth_issuer or any(tool.permission for tool in tools)
    return {"ttlMs": config().list_ttl_ms, "cacheScope": "private" if private else "public"}


_TOOL_METHODS = {"tools/list": _list_tools, "tools/call": _call_tool}
_MODERN_METHODS = {"server/discover": _discover, **_TOOL_METHODS}
_HANDSHAKE_METHODS = {"initialize": _initialize, "ping": _ping, **_TOOL_METHODS}
