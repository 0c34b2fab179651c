"""Pushed authorization requests (PAR, RFC 9126)."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import demo_client
from soup.runs.runners.oauth2.inputs import SCOPE

REUSED = Variant(
    "reused_request_uri",
    "the request_uri is opened twice",
    "An attacker copies the link that the user has just opened, and opens it in their own browser.",
    leaves_at="authorization_request",
    stopped_at="check_authorization_request",
    refused_by="request_uri.spent",
    lesson="The attacker would have got a code for their own account with the user's state and "
    "challenge. A reference that works once, and briefly, leaves nothing to copy.",
)


@runner([USER, SCOPE], [REUSED])
def play(run: Run) -> None:
    client, browser = demo_client(run, "demo-web"), Browser(run)
    attempt = client.begin("create_verifier")
    query = client.push(attempt.query)
    page = browser.ask(query)
    if run.tries(REUSED):
        Browser(run, run.another_user()).ask(query)
    client.finish(attempt, browser.decide(page))
