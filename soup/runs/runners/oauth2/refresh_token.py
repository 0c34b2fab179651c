"""What happens to tokens after they are issued: refresh, introspection and revocation."""

from dataclasses import replace

from soup.idp import audiences as addresses
from soup.runs.engine import inputs
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.runner import Variant, runner
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import Json, demo_client

_REVOCATION = ("revocation_request", "revocation_response")


def _refresh(tokens: Json) -> Json:
    return {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}


REUSED = Variant(
    "reused_refresh_token",
    "a thief uses the refresh token first",
    "A thief copies the public client's refresh token and uses it, which works. Later the real "
    "client refreshes with the same token.",
    at="check_expiry",
    check="check_refresh_token",
    sign="invalid_grant.*already used",
    lesson="Rotation does not prevent the theft, but exposes it. The second use ends the whole "
    "grant, so the thief's new tokens die too and the user has to approve again.",
)
WIDER_SCOPE = Variant(
    "wider_scope",
    "the client asks for more scope",
    "The client adds orders.write, which the user never approved, to its refresh request.",
    at="token_request",
    check="check_refresh_token",
    sign="invalid_scope.*orders.write",
    lesson="The user is not there to ask, so a refresh can narrow the grant but never widen it.",
)


@runner([inputs.USER, inputs.SCOPE], [REUSED, WIDER_SCOPE])
def refresh_token(run: Run) -> None:
    client = demo_client(run, "demo-public")
    old = client.earlier_grant("check_expiry")
    text = "Refreshes now, rather than wait for the access token to run out."
    run.note("check_expiry", text, expires_in=old["expires_in"])
    form = _refresh(old)
    if run.tries(REUSED):
        with run.aside("check_expiry", "The thief refreshes"):
            stolen = client.token(form)
        try:
            client.token(form)
        except Stop:
            with run.aside("check_refresh_token", "Afterwards, the thief tries the new tokens"):
                resources.call(run, stolen, expect="invalid_token")
                client.token(_refresh(stolen), expect="invalid_grant")
            raise
        return
    if run.tries(WIDER_SCOPE):
        form["scope"] = f"{old['scope']} orders.write"
    new = client.token(form)
    rotated = new["refresh_token"] != old["refresh_token"]
    rule = "A public client's refresh token must have been replaced."
    run.check("store_tokens", rule, rotated, old=old["refresh_token"], new=new["refresh_token"])
    resources.call(run, new)
    client.token(form, ("replay_request", "replay_response"), expect="invalid_grant")
    with run.aside("replay_response", "Afterwards, the newest refresh token is dead too"):
        client.token(_refresh(new), expect="invalid_grant")


REVOKED = Variant(
    "revoked_token",
    "the token was revoked",
    "The access token is revoked, and then a leftover copy is sent to the API.",
    at="resource_request",
    check="check_access_token",
    sign="must be active",
    lesson="The token's signature still verifies and it has not expired, so only the server "
    "knows. Its answer has status 200: the API has to read the active member.",
)
NOSY_CALLER = Variant(
    "unauthenticated_caller",
    "a stranger asks about the token",
    "Someone who found the token asks whose it is, with a guess at the API's secret.",
    at="introspection_request",
    check="authenticate_caller",
    sign="invalid_client",
    lesson="An open endpoint would let anyone test tokens, and learn whom and what they are for.",
)


@runner([inputs.USER, inputs.SCOPE], [REVOKED, NOSY_CALLER])
def token_introspection(run: Run) -> None:
    client, api = demo_client(run, "demo-web"), demo_client(run, "demo-api")
    tokens = client.earlier_grant("resource_request")
    form = {"token": tokens["access_token"], "token_type_hint": "access_token"}
    if run.tries(REVOKED):
        with run.aside("resource_request", "The client revokes its access token"):
            client.post(_REVOCATION, "revoke", form)
    with run.serving(resources.RESOURCE, resources.request(tokens)):
        text = (
            "The sandbox's API shares the provider's database, and answers without asking. The "
            "run makes the call and the checks of a separate API, with the API's credentials."
        )
        run.note("introspection_request", text)
        if run.tries(NOSY_CALLER):
            api = replace(api, secret="a-guess")
        found = api.post(("introspection_request", "introspection_response"), "introspect", form)
        step = "check_access_token"
        run.compare(step, "The token must be active.", found["active"], True)
        run.compare(step, "The aud must be this API.", found["aud"], addresses.resources()["api"])
        if resources.address(tokens) == addresses.url("orders"):
            covered = "orders.read" in found["scope"].split()
            run.check(step, "The scope must include orders.read.", covered, scope=found["scope"])


FOREIGN_TOKEN = Variant(
    "another_clients_token",
    "another client revokes the token",
    "A different client has got hold of the refresh token, and asks for it to be revoked.",
    at="revocation_request",
    check="check_token_owner",
    sign="another client",
    lesson="Good credentials are not enough. Otherwise any client could cut users off from "
    "another client whose tokens it had seen.",
)


@runner([inputs.USER, inputs.SCOPE], [FOREIGN_TOKEN])
def token_revocation(run: Run) -> None:
    client = demo_client(run, "demo-web")
    tokens = client.earlier_grant("revocation_request")
    caller = demo_client(run, "demo-service") if run.tries(FOREIGN_TOKEN) else client
    form = {"token": tokens["refresh_token"], "token_type_hint": "refresh_token"}
    caller.post(_REVOCATION, "revoke", form)
    client.token(_refresh(tokens), expect="invalid_grant")
    with run.aside("token_response", "Afterwards, the grant's access token is dead too"):
        resources.call(run, tokens, expect="invalid_token")
