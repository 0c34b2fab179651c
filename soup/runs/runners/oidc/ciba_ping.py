"""Client-Initiated Backchannel Authentication, in ping mode."""

import secrets

import httpx

from soup.runs.engine.inputs import USER
from soup.runs.engine.relaying import relaying
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.inputs import ALGORITHM
from soup.runs.runners.oidc.actors.ciba import CIBAClient, answer_on_phone
from soup.runs.runners.oidc.actors.relying_party import demo_url
from soup.runs.runners.oidc.inputs import OPENID_SCOPE
from soup.services.demo.models import RelyingParty

PING: Steps = ("ping_request", "ping_response")

FORGED = Variant(
    "forged_ping",
    "an attacker sends the ping",
    "Before the user has answered, an attacker who saw the auth_req_id posts it to the app's "
    "notification endpoint, with a made-up bearer token.",
    leaves_at="ping_request",
    stopped_at="check_ping",
    refused_by="ping.token",
    lesson="Anyone can reach that endpoint, and only the provider was given the token. Even a "
    "real ping is no approval: the result comes only from the token endpoint.",
)


@runner([USER, OPENID_SCOPE, ALGORITHM], [FORGED])
def play(run: Run) -> None:
    name, token = secrets.token_hex(12), secrets.token_urlsafe(32)
    endpoint = demo_url("ping", name)
    client = CIBAClient(run, "ping", backchannel_client_notification_endpoint=endpoint)
    started = client.ask(client_notification_token=token)
    named = {"auth_req_id": started["auth_req_id"]}
    RelyingParty.add(name, client_id=client.id, notification_token=token, **named)
    with watching(run, "check_ping"):
        if run.tries(FORGED):
            guess = {"Authorization": f"Bearer {secrets.token_urlsafe(32)}"}
            run.send(PING, httpx.Request("POST", endpoint, json=named, headers=guess))
        with relaying(run, PING):
            answer_on_phone(run, started, started["binding_message"])
    client.validate(client.poll(started))
