"""The Model Context Protocol, against this site's own endpoint."""

from django.conf import settings

from mcp_endpoint.shared import CARD_TYPE, config, revisions
from soup.idp import audiences as addresses
from soup.runs.engine import inputs
from soup.runs.engine.run import Run
from soup.runs.engine.runner import Variant, runner
from soup.runs.runners.mcp.actors.client import CLIENT_INFO, MCPClient, conforms
from soup.runs.runners.oauth2.actors.client import ATTACKER, Json

_DISCOVER = ("discover_request", "discover_response")
_LIST = ("list_request", "list_response")
_CALL = ("call_request", "call_response")
_TOOL = "search_catalog"


def _search(run: Run) -> Json:
    return {"name": _TOOL, "arguments": {"query": run.inputs["query"], "limit": 2}}


def _check_offers_tools(run: Run, step: str, result: Json) -> None:
    offered = result["capabilities"]
    run.check(step, "The server must offer tools.", "tools" in offered, capabilities=offered)


MISMATCHED_NAME = Variant(
    "mismatched_name",
    "Mcp-Name names another tool",
    "A gateway allows only list_protocols, and reads only headers. The client puts that name in "
    "Mcp-Name, and another tool's in the body.",
    at="call_request",
    check="check_request",
    sign="-32020.*Mcp-Name",
    lesson="The gateway would have approved one call and the server run another. Because the "
    "server compares the two, a gateway can rely on the headers.",
)
REBINDING = Variant(
    "foreign_origin",
    "a web page makes the call",
    "A page on an attacker's site has its name resolve to this server, and calls the tool from "
    "the victim's browser. The browser adds the page's Origin.",
    at="call_request",
    check="check_request",
    sign="Origin .* is not allowed",
    lesson="DNS rebinding gets past the browser's same-origin rule, and reaches even a server on "
    "localhost. A page cannot change its Origin header.",
)
WRONG_AUDIENCE = Variant(
    "wrong_audience",
    "the token is for another API",
    "The client sends a valid token from the right issuer, which was issued for the orders API.",
    at="call_request",
    check="check_request",
    sign="audience",
    lesson="An MCP server must accept only tokens that were issued for it. Otherwise any service "
    "that is sent a user's token could call the tools as that user.",
    available=lambda: config().auth_issuer is not None,
)


@runner([inputs.QUERY], [MISMATCHED_NAME, REBINDING, WRONG_AUDIENCE])
def mcp_tool_call(run: Run) -> None:
    client = MCPClient(run)
    client.get_token("discover_request")
    found = client.ask_modern(_DISCOVER, "server/discover")
    offered, rule = found["supportedVersions"], f"The server must support {revisions.MODERN}."
    run.check("choose_version", rule, revisions.MODERN in offered, supportedVersions=offered)
    _check_offers_tools(run, "choose_version", found)

    tools = {tool["name"]: tool for tool in client.ask_modern(_LIST, "tools/list")["tools"]}
    run.check("check_tools", f"The list must have {_TOOL}.", _TOOL in tools, tools=list(tools))
    call, rule = _search(run), "The arguments must fit the tool's inputSchema."
    fits = conforms(call["arguments"], tools[_TOOL]["inputSchema"])
    run.check("approve_call", rule, fits, **call)

    headers = {}
    if run.tries(MISMATCHED_NAME):
        headers["Mcp-Name"] = "list_protocols"
    if run.tries(REBINDING):
        headers["Origin"] = ATTACKER
    if run.tries(WRONG_AUDIENCE):
        client.get_token("call_request", addresses.resources()["api"])
    result = client.ask_modern(_CALL, "tools/call", call, headers)
    rule = "The resultType must be one that this client knows."
    run.compare("check_result", rule, result.get("resultType", "complete"), "complete")
    fits = conforms(result["structuredContent"], tools[_TOOL]["outputSchema"])
    run.check("check_result", "The structuredContent must fit the tool's outputSchema.", fits)


UNLISTED_REVISION = Variant(
    "unsupported_revision",
    "the client is newer than the server",
    "The client ignores the card's list, and asks in a revision that the server does not know.",
    at="discover_request",
    check="discover_response",
    sign="-32022",
    lesson="With no handshake, this error is the negotiation. Its data lists the revisions that "
    "the server has, and a client retries with one of them.",
)


@runner([], [UNLISTED_REVISION])
def mcp_discovery(run: Run) -> None:
    url = f"{settings.BASE_URL}/.well-known/ai-catalog.json"
    listing = run.fetch(("catalog_request", "catalog_response"), url)
    rule = "The major specVersion must be one that this client knows."
    run.compare("select_entry", rule, listing["specVersion"].partition(".")[0], "1")
    cards = [entry["url"] for entry in listing["entries"] if entry["type"] == CARD_TYPE]
    run.check("select_entry", "An entry must be a Server Card.", bool(cards), cards=cards)

    card = run.fetch(("card_request", "card_response"), cards[0], headers={"Accept": CARD_TYPE})
    remotes = [
        remote
        for remote in card["remotes"]
        if remote["type"] == "streamable-http"
        and revisions.MODERN in remote["supportedProtocolVersions"]
    ]
    rule = f"A remote must speak Streamable HTTP in {revisions.MODERN}."
    run.check("choose_endpoint", rule, bool(remotes), urls=[remote["url"] for remote in remotes])

    client = MCPClient(run, remotes[0]["url"])
    client.get_token("discover_request")
    revision = "2099-01-01" if run.tries(UNLISTED_REVISION) else revisions.MODERN
    live = client.ask_modern(_DISCOVER, "server/discover", revision=revision)
    for name in ("name", "version"):
        rule = f"The server's {name} should be the card's."
        run.compare("compare_card", rule, live["_meta"][revisions.SERVER_KEY][name], card[name])
    rule, listed = "Its revisions should be the card's.", remotes[0]["supportedProtocolVersions"]
    run.compare("compare_card", rule, live["supportedVersions"], listed)


BAD_ARGUMENT = Variant(
    "invalid_argument",
    "the model gets an argument wrong",
    "The model writes the limit as a word, where the tool's schema wants a number.",
    at="call_request",
    check="run_tool",
    sign="isError.*limit",
    lesson="The tool never ran, yet the status is 200 and there is no JSON-RPC error. The "
    "complaint comes as a result with isError, so that the model can read it and try again.",
)


@runner([inputs.QUERY, inputs.REVISION], [BAD_ARGUMENT])
def mcp_legacy_handshake(run: Run) -> None:
    client, revision = MCPClient(run), run.inputs["revision"]
    client.get_token("initialize_request")
    offer = {"protocolVersion": revision, "capabilities": {}, "clientInfo": CLIENT_INFO}
    agreed = client.ask(("initialize_request", "initialize_response"), "initialize", offer)
    rule = "The revision must be one that this client supports."
    run.compare("check_version", rule, agreed["protocolVersion"], revision)
    _check_offers_tools(run, "check_version", agreed)

    client.headers["MCP-Protocol-Version"] = revision
    steps = ("initialized_notification", "initialized_response")
    client.post(steps, {"method": "notifications/initialized"})
    client.ask(_LIST, "tools/list", {})
    call = _search(run)
    if run.tries(BAD_ARGUMENT):
        call["arguments"]["limit"] = "two"
    client.ask(_CALL, "tools/call", call)
