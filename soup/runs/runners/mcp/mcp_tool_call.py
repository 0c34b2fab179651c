"""A tool call with no handshake."""

from mcp_endpoint.shared import config, revisions
from soup.idp.site_issuer import site_issuer
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.mcp.actors.client import MCPClient, conforms
from soup.runs.runners.mcp.actors.tools import (
    CALL,
    DISCOVER,
    LIST,
    TOOL,
    check_offers_tools,
    search_call,
)
from soup.runs.runners.mcp.inputs import QUERY
from soup.runs.runners.oauth2.actors.client import ATTACKER

MISMATCHED_NAME = Variant(
    "mismatched_name",
    "Mcp-Name names another tool",
    "A gateway allows only list_protocols, and reads only headers. The client puts that name in "
    "Mcp-Name, and another tool's in the body.",
    leaves_at="call_request",
    stopped_at="check_request",
    refused_by="header_mismatch.mcp-name",
    lesson="The gateway would have approved one call and the server run another. Because the "
    "server compares the two, a gateway can rely on the headers.",
)
REBINDING = Variant(
    "foreign_origin",
    "a web page makes the call",
    "A page on an attacker's site has its name resolve to this server, and calls the tool from "
    "the victim's browser. The browser adds the page's Origin.",
    leaves_at="call_request",
    stopped_at="check_request",
    refused_by="forbidden_origin",
    lesson="DNS rebinding gets past the browser's same-origin rule, and reaches even a server on "
    "localhost. A page cannot change its Origin header.",
)
WRONG_AUDIENCE = Variant(
    "wrong_audience",
    "the token is for another API",
    "The client sends a valid token from the right issuer, which was issued for the orders API.",
    leaves_at="call_request",
    stopped_at="check_request",
    refused_by="token.audience",
    lesson="An MCP server must accept only tokens that were issued for it. Otherwise any service "
    "that is sent a user's token could call the tools as that user.",
    available=lambda: config().auth_issuer is not None,
)


@runner([QUERY], [MISMATCHED_NAME, REBINDING, WRONG_AUDIENCE])
def play(run: Run) -> None:
    client = MCPClient(run)
    client.get_token("discover_request")
    found = client.ask_modern(DISCOVER, "server/discover")
    offered, rule = found["supportedVersions"], f"The server must support {revisions.MODERN}."
    run.check(
        "choose_version",
        "server.revision",
        rule,
        revisions.MODERN in offered,
        supportedVersions=offered,
    )
    check_offers_tools(run, "choose_version", found)

    tools = {tool["name"]: tool for tool in client.ask_modern(LIST, "tools/list")["tools"]}
    run.check(
        "check_tools",
        "tool.listed",
        f"The list must have {TOOL}.",
        TOOL in tools,
        tools=list(tools),
    )
    call, rule = search_call(run), "The arguments must fit the tool's inputSchema."
    fits = conforms(call["arguments"], tools[TOOL]["inputSchema"])
    run.check("approve_call", "tool.input_schema", rule, fits, **call)

    headers = {}
    if run.tries(MISMATCHED_NAME):
        headers["Mcp-Name"] = "list_protocols"
    if run.tries(REBINDING):
        headers["Origin"] = ATTACKER
    if run.tries(WRONG_AUDIENCE):
        client.get_token("call_request", site_issuer().resources["api"])
    result = client.ask_modern(CALL, "tools/call", call, headers)
    rule = "The resultType must be one that this client knows."
    run.compare(
        "check_result", "result.type", rule, result.get("resultType", "complete"), "complete"
    )
    fits = conforms(result["structuredContent"], tools[TOOL]["outputSchema"])
    run.check(
        "check_result",
        "tool.output_schema",
        "The structuredContent must fit the tool's outputSchema.",
        fits,
    )
