"""Refreshing, with rotation and the detection of reuse."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import demo_client, refresh_form
from soup.runs.runners.oauth2.inputs import SCOPE

REUSED = Variant(
    "reused_refresh_token",
    "a thief uses the refresh token first",
    "A thief copies the public client's refresh token and uses it, which works. Later the real "
    "client refreshes with the same token.",
    leaves_at="check_expiry",
    stopped_at="check_refresh_token",
    refused_by="refresh_token.reused",
    lesson="Rotation does not prevent the theft, but exposes it. The second use ends the whole "
    "grant, so the thief's new tokens die too and the user has to approve again.",
)
WIDER_SCOPE = Variant(
    "wider_scope",
    "the client asks for more scope",
    "The client adds orders.write, which the user never approved, to its refresh request.",
    leaves_at="token_request",
    stopped_at="check_refresh_token",
    refused_by="scope.grant",
    lesson="The user is not there to ask, so a refresh can narrow the grant but never widen it.",
)


@runner([USER, SCOPE], [REUSED, WIDER_SCOPE])
def play(run: Run) -> None:
    client = demo_client(run, "demo-public")
    old = client.earlier_grant("check_expiry")
    text = "Refreshes now, rather than wait for the access token to run out."
    run.note("check_expiry", text, expires_in=old["expires_in"])
    form = refresh_form(old)
    if run.tries(REUSED):
        with run.aside("check_expiry", "The thief refreshes"):
            stolen = client.token(form)
        try:
            client.token(form)
        except Stop:
            with run.aside("check_refresh_token", "Afterwards, the thief tries the new tokens"):
                resources.call(run, stolen, expect="invalid_token")
                client.token(refresh_form(stolen), expect="invalid_grant")
            raise
        return
    if run.tries(WIDER_SCOPE):
        form["scope"] = f"{old['scope']} orders.write"
    new = client.token(form)
    rotated = new["refresh_token"] != old["refresh_token"]
    rule = "A public client's refresh token must have been replaced."
    run.check(
        "store_tokens",
        "refresh_token.rotated",
        rule,
        rotated,
        old=old["refresh_token"],
        new=new["refresh_token"],
    )
    resources.call(run, new)
    client.token(form, ("replay_request", "replay_response"), expect="invalid_grant")
    with run.aside("replay_response", "Afterwards, the newest refresh token is dead too"):
        client.token(refresh_form(new), expect="invalid_grant")
