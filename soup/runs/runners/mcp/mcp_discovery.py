"""From the AI Catalog to the Server Card to the endpoint."""

from django.conf import settings

from mcp_endpoint.shared import CARD_TYPE, revisions
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.mcp.actors.client import MCPClient
from soup.runs.runners.mcp.actors.tools import DISCOVER

UNLISTED_REVISION = Variant(
    "unsupported_revision",
    "the client is newer than the server",
    "The client ignores the card's list, and asks in a revision that the server does not know.",
    leaves_at="discover_request",
    stopped_at="discover_response",
    refused_by="unsupported_revision",
    lesson="With no handshake, this error is the negotiation. Its data lists the revisions that "
    "the server has, and a client retries with one of them.",
)


@runner([], [UNLISTED_REVISION])
def play(run: Run) -> None:
    url = f"{settings.BASE_URL}/.well-known/ai-catalog.json"
    listing = run.fetch(("catalog_request", "catalog_response"), url)
    rule = "The major specVersion must be one that this client knows."
    run.compare(
        "select_entry", "catalog.version", rule, listing["specVersion"].partition(".")[0], "1"
    )
    cards = [entry["url"] for entry in listing["entries"] if entry["type"] == CARD_TYPE]
    run.check(
        "select_entry", "catalog.card", "An entry must be a Server Card.", bool(cards), cards=cards
    )

    card = run.fetch(("card_request", "card_response"), cards[0], headers={"Accept": CARD_TYPE})
    remotes = [
        remote
        for remote in card["remotes"]
        if remote["type"] == "streamable-http"
        and revisions.MODERN in remote["supportedProtocolVersions"]
    ]
    rule = f"A remote must speak Streamable HTTP in {revisions.MODERN}."
    run.check(
        "choose_endpoint",
        "card.remote",
        rule,
        bool(remotes),
        urls=[remote["url"] for remote in remotes],
    )

    client = MCPClient(run, remotes[0]["url"])
    client.get_token("discover_request")
    revision = "2099-01-01" if run.tries(UNLISTED_REVISION) else revisions.MODERN
    live = client.ask_modern(DISCOVER, "server/discover", revision=revision)
    for name in ("name", "version"):
        rule = f"The server's {name} should be the card's."
        run.compare(
            "compare_card",
            f"card.{name}",
            rule,
            live["_meta"][revisions.SERVER_KEY][name],
            card[name],
        )
    rule, listed = "Its revisions should be the card's.", remotes[0]["supportedProtocolVersions"]
    run.compare("compare_card", "card.revisions", rule, live["supportedVersions"], listed)
