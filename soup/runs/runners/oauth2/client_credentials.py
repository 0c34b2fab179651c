"""The client credentials grant, where a secret is the whole proof."""

from dataclasses import replace

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources, signing
from soup.runs.runners.oauth2.actors.client import demo_client
from soup.runs.runners.oauth2.inputs import SERVICE_SCOPE

WRONG_SECRET = Variant(
    "wrong_secret",
    "the secret is a guess",
    "Someone who knows the client's id guesses at its secret.",
    leaves_at="token_request",
    stopped_at="authenticate_client",
    refused_by="client.secret",
    lesson="Nothing else stands between a caller and a token in this grant, so the secret has to "
    "be long and random, or be replaced by a key.",
)
EDITED_TOKEN = Variant(
    "edited_token",
    "the client edits its token",
    "The client writes a user's id into its token's sub claim, to read that user's orders.",
    leaves_at="resource_request",
    stopped_at="check_access_token",
    refused_by="access_token.signature",
    lesson="Anyone can read and rewrite a JWT's claims. They count only once the signature has "
    "been verified with the issuer's key.",
)


@runner([SERVICE_SCOPE], [WRONG_SECRET, EDITED_TOKEN])
def play(run: Run) -> None:
    client = demo_client(run, "demo-service")
    if run.tries(WRONG_SECRET):
        client = replace(client, secret="a-guess")
    tokens = client.token({"grant_type": "client_credentials", "scope": run.inputs["scope"]})
    if run.tries(EDITED_TOKEN):
        tokens["access_token"] = signing.forge(run, tokens["access_token"], {"sub": "demo-user-1"})
    resources.call(run, tokens)
