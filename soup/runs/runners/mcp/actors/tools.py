"""The tool that the runs call, and the steps and checks that they share."""

from soup.runs.engine.run import Run
from soup.runs.runners.oauth2.actors.client import Json

DISCOVER = ("discover_request", "discover_response")
LIST = ("list_request", "list_response")
CALL = ("call_request", "call_response")
TOOL = "search_catalog"


def search_call(run: Run) -> Json:
    return {"name": TOOL, "arguments": {"query": run.inputs["query"], "limit": 2}}


def check_offers_tools(run: Run, step: str, result: Json) -> None:
    offered = result["capabilities"]
    run.check(
        step,
        "server.tools",
        "The server must offer tools.",
        "tools" in offered,
        capabilities=offered,
    )
