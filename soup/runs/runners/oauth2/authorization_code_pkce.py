"""The authorization code grant with PKCE (RFC 7636)."""

import secrets

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import demo_client
from soup.runs.runners.oauth2.inputs import SCOPE

WRONG_VERIFIER = Variant(
    "wrong_verifier",
    "a thief has the code but not the verifier",
    "Another app on the device catches the redirect. It knows the code and the public client's "
    "id, and has to make up a code_verifier.",
    leaves_at="token_request",
    stopped_at="check_verifier",
    refused_by="pkce.verifier",
    lesson="Only the verifier's hash went through the browser. A public client has no secret, so "
    "without PKCE the code alone would have been enough.",
)
DOWNGRADE = Variant(
    "missing_challenge",
    "the code_challenge is stripped",
    "An attacker removes PKCE from the request, to get a code that needs no verifier.",
    leaves_at="authorization_request",
    stopped_at="check_authorization_request",
    refused_by="pkce.challenge",
    lesson="PKCE that a request can opt out of protects nobody. This server requires it of every "
    "public client.",
)


@runner([USER, SCOPE], [WRONG_VERIFIER, DOWNGRADE])
def play(run: Run) -> None:
    client = demo_client(run, "demo-public")
    attempt = client.begin("create_verifier")
    query = dict(attempt.query)
    text = "Hashes the verifier with SHA-256."
    run.note("create_verifier", text, code_challenge=query["code_challenge"])
    if run.tries(DOWNGRADE):
        del query["code_challenge"], query["code_challenge_method"]
    response = Browser(run).authorize(query)
    attempt.check_response(run, response)
    form = attempt.redemption(response["code"])
    if run.tries(WRONG_VERIFIER):
        form["code_verifier"] = secrets.token_urlsafe(32)
    resources.call(run, client.token(form))
