"""tools/call: admits the call, runs the tool, and writes the call's one log line."""

import logging
import sys
import time
from collections.abc import Mapping
from contextlib import ExitStack

from django.conf import settings
from django.db import connections, transaction

from mcp_endpoint.context import Caller, Context
from mcp_endpoint.incidents import internal_error, is_outage, log_incident
from mcp_endpoint.negotiation import is_strict
from mcp_endpoint.tools import access, arguments, results
from mcp_endpoint.tools.declarations import Tool, ToolError
from mcp_endpoint.wire import errors
from mcp_endpoint.wire.encoding import Json, excerpt
from mcp_endpoint.wire.errors import ProtocolError
from mcp_endpoint.wire.messages import RpcRequest

logger = logging.getLogger("mcp_endpoint")


def call_tool(
    tools: Mapping[str, Tool], request: RpcRequest, client: Caller, context: Context
) -> Json:
    started = time.perf_counter()

    def event(outcome: str) -> str:
        name = client.name or context.transport.user_agent
        return (
            f"tool={excerpt(request.params.get('name'))} client={excerpt(name)} "
            f"revision={client.revision} duration={(time.perf_counter() - started) * 1000:.1f}ms "
            f"outcome={outcome}"
        )

    tool = None
    try:
        tool = _admit(tools, request, client, context)
        result, outcome = _run(tool, request, client, context), "ok"
    except ToolError as error:
        is_invalid = isinstance(error, arguments.InvalidArguments)
        context.transport.note_refusal("tool.arguments" if is_invalid else "tool")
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


def _admit(
    tools: Mapping[str, Tool], request: RpcRequest, client: Caller, context: Context
) -> Tool:
    context.transport.count_call()
    name, given = request.params.get("name"), request.params.get("arguments")
    if not isinstance(name, str):
        raise ProtocolError(errors.INVALID_PARAMS, "params.name must be the name of a tool.")
    tool = tools.get(name)
    # A forbidden tool answers as an unknown one does, so that it stays hidden.
    if tool is None or not access.permits(tool, client, context):
        raise ProtocolError(errors.INVALID_PARAMS, f"Unknown tool: {excerpt(name)}")
    context.transport.check_arguments(tool.mirrored, given, strict=is_strict(client))
    if not isinstance(given, dict | None):
        raise ProtocolError(errors.INVALID_PARAMS, "params.arguments must be an object.")
    access.require_scopes(tool, context)
    access.require_capabilities(tool, client)
    return tool


def _run(tool: Tool, request: RpcRequest, client: Caller, context: Context) -> Json:
    given = request.params.get("arguments") or {}
    arguments.validate(tool.input_validator, given)
    # Django's own ATOMIC_REQUESTS block would commit after a failure that has become a reply,
    # and would answer a failed BEGIN or COMMIT with HTML. So the view opts out, and this is it.
    with ExitStack() as transactions:
        for alias, database in connections.settings.items():
            if database["ATOMIC_REQUESTS"]:
                transactions.enter_context(transaction.atomic(using=alias))
        value = tool.function(access.tool_call(client, context, given))
        check_schema = context.reraise or _developing()
        return results.success(tool, value, client.revision, check_schema=check_schema)


def _developing() -> bool:
    """DEBUG, or a test run, which turns DEBUG off.

    Django's test runner and pytest-django both call setup_test_environment(), and this attribute
    is Django's own record that the call is in force.
    """
    state = getattr(sys.modules.get("django.test.utils"), "_TestState", None)
    return settings.DEBUG or hasattr(state, "saved_data")
