from collections.abc import Iterator
from contextlib import contextmanager

from catalog import queries, results, schemas, search
from mcp_endpoint import ToolCall, ToolError, tool


def _text(description: str) -> schemas.Schema:
    return {"type": "string", "maxLength": search.MAX_QUERY_LENGTH, "description": description}


PROTOCOL_ID = _text("A protocol's id from list_protocols, such as oauth2.")


@contextmanager
def _known_ids() -> Iterator[None]:
    try:
        yield
    except queries.NotFound as error:
        raise ToolError(str(error)) from None


@tool(
    title="List protocols",
    input_schema=schemas.arguments(
        {}, {"query": _text("Keeps protocols whose id, name, description, tags or RFCs hold this.")}
    ),
    output_schema=schemas.PROTOCOLS,
    read_only=True,
)
def list_protocols(call: ToolCall) -> results.Json:
    """List the identity protocols in the catalog, such as OAuth 2.0, OpenID Connect and SAML."""
    return results.list_protocols(call.arguments.get("query", ""))


@tool(
    title="List a protocol's flows",
    input_schema=schemas.arguments({"protocolId": PROTOCOL_ID}),
    output_schema=schemas.FLOWS,
    read_only=True,
)
def list_protocol_flows(call: ToolCall) -> results.Json:
    """List one protocol's flows: what each is for, and whether it is deprecated."""
    with _known_ids():
        return results.list_flows(call.arguments["protocolId"])


@tool(
    title="Describe a flow",
    input_schema=schemas.arguments(
        {
            "protocolId": PROTOCOL_ID,
            "flowId": _text("A flow's id from list_protocol_flows or search_catalog."),
        }
    ),
    output_schema=schemas.FLOW,
    read_only=True,
)
def describe_protocol_flow(call: ToolCall) -> results.Json:
    """Read a flow step by step: each message and check, its parameters with examples, the
    attacks that it stops, and links to the sections of the specifications that define it."""
    with _known_ids():
        return results.describe_flow(call.arguments["protocolId"], call.arguments["flowId"])


@tool(
    title="Search the catalog",
    input_schema=schemas.arguments(
        {"query": _text("A question, an acronym, a parameter's name, a path or an RFC's number.")},
        {
            "limit": {
                "type": "integer",
                "minimum": 1,
                "maximum": search.MAX_LIMIT,
                "default": search.DEFAULT_LIMIT,
                "description": "The most results to return.",
            }
        },
    ),
    output_schema=schemas.HITS,
    read_only=True,
)
def search_catalog(call: ToolCall) -> results.Json:
    """Find the flows, protocols and specifications that best match a query, best first. Start
    here when you do not know a flow's id."""
    limit = int(call.arguments.get("limit", search.DEFAULT_LIMIT))
    return results.search_catalog(call.arguments["query"], limit)
