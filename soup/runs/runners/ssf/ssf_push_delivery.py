"""Push delivery (RFC 8935), with each of the receiver's checks in a step of its own."""

from functools import partial

from soup.runs.engine.inputs import USER
from soup.runs.engine.recording import Token
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors.client import demo_client
from soup.runs.runners.ssf.actors.feed import PUSHING, set_for_another_receiver, show_set, subscribe
from soup.runs.runners.ssf.actors.forgery import about_another_user
from soup.services.ssf.addresses import address
from soup.services.ssf.event_types import SESSION_REVOKED
from soup.services.ssf.receiver.views import FETCH_KEYS

NO_CREDENTIAL = Variant(
    "no_credential",
    "the push has no credential",
    "A proxy in front of the receiver drops the Authorization header.",
    leaves_at="push_request",
    stopped_at="authenticate_transmitter",
    refused_by="push.sender",
    lesson="The receiver turns a stranger away before it spends time on a signature. RFC 8935 "
    "reports this as a 400 with authentication_failed, and not as a 401.",
)
FORGED = Variant(
    "forged_event",
    "the event is forged",
    "An attacker has the push credential and a real SET. They write another user into its "
    "sub_id, and post it.",
    leaves_at="push_request",
    stopped_at="verify_signature",
    refused_by="signature.value",
    lesson="The credential says who is calling. Only the signature says who wrote the event.",
)
ACCESS_TOKEN = Variant(
    "access_token_as_event",
    "an access token is posted as an event",
    "The transmitter signs with the same key as the sandbox's OAuth provider. Someone who has the "
    "push credential posts an access token from that provider.",
    leaves_at="push_request",
    stopped_at="validate_claims",
    refused_by="claims.type",
    lesson="The signature is good, since one key often signs several kinds of token. The typ "
    "header is what keeps one kind from being taken for another.",
)
WRONG_AUDIENCE = Variant(
    "wrong_audience",
    "the event is for another receiver",
    "The transmitter mixes up two streams, and posts a SET that it made for another receiver.",
    leaves_at="push_request",
    stopped_at="validate_claims",
    refused_by="claims.audience",
    lesson="The sender, the signature and the issuer are all genuine. Only aud shows that the "
    "event was meant for someone else.",
)
REPLAY = Variant(
    "replayed_event",
    "the same event comes twice",
    "The receiver's 202 is lost on the way back, so the transmitter posts the SET again.",
    leaves_at="push_request",
    stopped_at="store_set",
    refused_by="replay.jti",
    lesson="The receiver answers 202 again, because RFC 8935 has it answer a repeat as if it were "
    "new. It knows the jti, so the event takes effect once.",
)


@runner([USER], [NO_CREDENTIAL, FORGED, ACCESS_TOKEN, WRONG_AUDIENCE, REPLAY])
def play(run: Run) -> None:
    feed, user = subscribe(run, "create_set", SESSION_REVOKED), run.inputs["user"]
    with run.aside("create_set", f"{user} signs in, and the transmitter revokes the session"):
        session = feed.app.sign_in(user)
        token = feed.emit(SESSION_REVOKED, user)
    show_set(run, "create_set", token)

    if run.tries(FORGED):
        token = about_another_user(run, token)
    if run.tries(ACCESS_TOKEN):
        with run.aside("push_request", "The provider issues an access token"):
            tokens = demo_client(run, "demo-service").token({"grant_type": "client_credentials"})
        token = tokens["access_token"]
        run.keep(Token("access_token", token))
    if run.tries(WRONG_AUDIENCE):
        token = set_for_another_receiver(run, "push_request", SESSION_REVOKED)
    if run.tries(REPLAY):
        with run.aside("push_request", "The first delivery is accepted"):
            feed.push(token)
    request = feed.request(token)
    if run.tries(NO_CREDENTIAL):
        del request.headers["Authorization"]
    fetch_keys = partial(run.fetch, ("jwks_request", "jwks_response"), address("jwks"))
    request.extensions["meta"] = {FETCH_KEYS: fetch_keys}

    moves = {"signature": "verify_signature", "claims": "validate_claims", "replay": "store_set"}
    with watching(run, "authenticate_transmitter", **moves):
        run.send(PUSHING, request)
    feed.release(token)
    text = "Takes the SET off the stream's queue, since a 202 needs no retry."
    run.note("retry_delivery", text, still_queued=len(feed.waiting()))
    feed.app.act("process_event", "process_event")
    with run.aside("process_event", "Afterwards, the request that worked before is refused"):
        session.is_refused()
