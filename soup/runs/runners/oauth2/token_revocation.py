"""Token revocation (RFC 7009)."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import REVOCATION, demo_client, refresh_form
from soup.runs.runners.oauth2.inputs import SCOPE

FOREIGN_TOKEN = Variant(
    "another_clients_token",
    "another client revokes the token",
    "A different client has got hold of the refresh token, and asks for it to be revoked.",
    leaves_at="revocation_request",
    stopped_at="check_token_owner",
    refused_by="revocation.owner",
    lesson="Good credentials are not enough. Otherwise any client could cut users off from "
    "another client whose tokens it had seen.",
)


@runner([USER, SCOPE], [FOREIGN_TOKEN])
def play(run: Run) -> None:
    client = demo_client(run, "demo-web")
    tokens = client.earlier_grant("revocation_request")
    caller = demo_client(run, "demo-service") if run.tries(FOREIGN_TOKEN) else client
    form = {"token": tokens["refresh_token"], "token_type_hint": "refresh_token"}
    caller.post(REVOCATION, "revoke", form)
    client.token(refresh_form(tokens), expect="invalid_grant")
    with run.aside("token_response", "Afterwards, the grant's access token is dead too"):
        resources.call(run, tokens, expect="invalid_token")
