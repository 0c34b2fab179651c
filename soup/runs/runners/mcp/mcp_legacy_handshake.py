"""A tool call after the initialize handshake."""

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.mcp.actors.client import CLIENT_INFO, MCPClient
from soup.runs.runners.mcp.actors.tools import CALL, LIST, check_offers_tools, search_call
from soup.runs.runners.mcp.inputs import QUERY, REVISION

BAD_ARGUMENT = Variant(
    "invalid_argument",
    "the model gets an argument wrong",
    "The model writes the limit as a word, where the tool's schema wants a number.",
    leaves_at="call_request",
    stopped_at="run_tool",
    refused_by="tool.arguments",
    lesson="The tool never ran, yet the status is 200 and there is no JSON-RPC error. The "
    "complaint comes as a result with isError, so that the model can read it and try again.",
)


@runner([QUERY, REVISION], [BAD_ARGUMENT])
def play(run: Run) -> None:
    client, revision = MCPClient(run), run.inputs["revision"]
    client.get_token("initialize_request")
    offer = {"protocolVersion": revision, "capabilities": {}, "clientInfo": CLIENT_INFO}
    agreed = client.ask(("initialize_request", "initialize_response"), "initialize", offer)
    rule = "The revision must be one that this client supports."
    run.compare("check_version", "server.revision", rule, agreed["protocolVersion"], revision)
    check_offers_tools(run, "check_version", agreed)

    client.headers["MCP-Protocol-Version"] = revision
    steps = ("initialized_notification", "initialized_response")
    client.post(steps, {"method": "notifications/initialized"})
    client.ask(LIST, "tools/list", {})
    call = search_call(run)
    if run.tries(BAD_ARGUMENT):
        call["arguments"]["limit"] = "two"
    client.ask(CALL, "tools/call", call)
