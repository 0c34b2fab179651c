"""tools/call: admits the call, runs the tool, and writes the call's one log line."""

import logging
import time
from contextlib import ExitStack

from django.conf import settings
from django.core import mail
from django.db import connections, transaction

from mcp_endpoint.context import Client, Context
from mcp_endpoint.http import bearer, mirroring
from mcp_endpoint.incidents import internal_error, is_outage, log_incident
from mcp_endpoint.negotiation import is_strict
from mcp_endpoint.tools import arguments, results
from mcp_endpoint.tools.declarations import Tool, ToolError
from mcp_endpoint.wire import errors
from mcp_endpoint.wire.encoding import Json, excerpt
from mcp_endpoint.wire.errors import ProtocolError
from mcp_endpoint.wire.messages import Request

logger = logging.getLogger("mcp_endpoint")


def call_tool(request: Request, client: Client, context: Context) -> Json:
    started = time.perf_counter()

    def event(outcome: str) -> str:
        name = client.name or (context.headers or {}).get("HTTP_USER_AGENT", "")
        return (
            f"tool={excerpt(request.params.get('name'))} client={excerpt(name)} "
            f"revision={client.revision} duration={(time.perf_counter() - started) * 1000:.1f}ms "
            f"outcome={outcome}"
        )

    tool = None
    try:
        tool = _admit(request, client, context)
        result, outcome = _run(tool, request, client, context), "ok"
    except ToolError as error:
        result, outcome = results.failure(str(error) or "The tool refused the call."), "tool_error"
    except ProtocolError as error:
        logger.info("%s code=%d", event("refused"), error.fault.code)
        raise
    # argparse and management commands report a mistake with sys.exit().
    except (Exception, SystemExit) as error:
        if context.reraise:
            raise
        if tool is None or is_outage(error):
            raise internal_error(error, event("failed")) from None
        reference = log_incident(error, event("failed"))
        explain = isinstance(error, results.InvalidResult) and _developing()
        cause = f"{error}" if explain else "The tool failed unexpectedly."
        return results.failure(f"{cause} Reference: {reference}")
    if logger.isEnabledFor(logging.INFO):
        logger.info("%s", event(outcome))
    return result


def _admit(request: Request, client: Client, context: Context) -> Tool:
    if context.throttle and (seconds := context.throttle()):
        raise errors.too_many("tool calls", seconds)

    name, given = request.params.get("name"), request.params.get("arguments")
    if not isinstance(name, str):
        raise ProtocolError(errors.INVALID_PARAMS, "params.name must be the name of a tool.")
    tool = context.registry.tools.get(name)
    # A forbidden tool answers as an unknown one does, so that it stays hidden.
    if tool is None or not context.permits(tool, client):
        raise ProtocolError(errors.INVALID_PARAMS, f"Unknown tool: {excerpt(name)}")
    if context.headers is not None:
        mirroring.check_parameters(context.headers, tool, given, required=is_strict(client))
    if not isinstance(given, dict | None):
        raise ProtocolError(errors.INVALID_PARAMS, "params.arguments must be an object.")
    if context.claims is not None and context.request is not None:
        bearer.require_scopes(context.request, context.claims, tool.scopes)
    _require_capabilities(tool, client)
    return tool


def _require_capabilities(tool: Tool, client: Client) -> None:
    declared = client.capabilities
    lacking = [name for name in tool.required_capabilities if declared.get(name) is None]
    if not lacking:
        return
    message = f"{tool.name} needs client capabilities that were not declared: {', '.join(lacking)}."
    if not client.modern:
        raise ToolError(message)
    data: Json = {"requiredCapabilities": {name: {} for name in lacking}}
    raise ProtocolError(errors.MISSING_CAPABILITY, message, data=data)


def _run(tool: Tool, request: Request, client: Client, context: Context) -> Json:
    given = request.params.get("arguments") or {}
    arguments.validate(tool.input_validator, given)
    # Django's own ATOMIC_REQUESTS block would commit after a failure that has become a reply,
    # and would answer a failed BEGIN or COMMIT with HTML. So the view opts out, and this is it.
    with ExitStack() as transactions:
        for alias, database in connections.settings.items():
            if database["ATOMIC_REQUESTS"]:
                transactions.enter_context(transaction.atomic(using=alias))
        value = tool.function(context.tool_call(client, given))
        check_schema = context.reraise or _developing()
        return results.success(tool, value, client.revision, check_schema=check_schema)


def _developing() -> bool:
    # Django's test runner and pytest-django both make mail.outbox, and both turn DEBUG off.
    return settings.DEBUG or hasattr(mail, "outbox")
