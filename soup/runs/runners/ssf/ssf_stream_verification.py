"""A test event, which shows that a quiet stream still works (SSF section 8.1.4)."""

import secrets

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.ssf.actors.client import IN_ASIDE
from soup.runs.runners.ssf.actors.feed import show_set, subscribe
from soup.services.ssf.addresses import address
from soup.services.ssf.event_types import SESSION_REVOKED
from soup.services.ssf.receiver.state import opened

WRONG_STATE = Variant(
    "wrong_state",
    "the event has another state",
    "The receiver runs on two servers that share no store. One asks for the event with its own "
    "state, and the push lands on the other.",
    leaves_at="verification_request",
    stopped_at="check_state",
    refused_by="verification.state",
    lesson="The SET is genuine, but it does not answer this request. An old or delayed one would "
    "look the same, so only the stored state proves that the stream works now.",
)
TOO_OFTEN = Variant(
    "too_often",
    "the receiver asks again at once",
    "The receiver does not wait for its event, and repeats the request straight away.",
    leaves_at="verification_request",
    stopped_at="check_request",
    refused_by="verification.interval",
    lesson="Each request costs the transmitter a signature and a delivery. The stream's "
    "min_verification_interval says how long to wait between them.",
)
PAUSED = Variant(
    "paused_stream",
    "the stream was left paused",
    "Someone paused the stream for maintenance, and forgot to enable it again.",
    leaves_at="create_state",
    stopped_at="record_health",
    refused_by="verification.arrived",
    lesson="The 204 came all the same, and nothing else reported an error. A receiver learns of a "
    "silent stream only by noticing that its event did not arrive.",
)


@runner([], [WRONG_STATE, TOO_OFTEN, PAUSED])
def play(run: Run) -> None:
    feed = subscribe(run, "create_state", SESSION_REVOKED)
    named = {"stream_id": feed.stream["stream_id"]}
    if run.tries(PAUSED):
        with run.aside("create_state", "The stream is paused"):
            pause = named | {"status": "paused", "reason": "Maintenance"}
            feed.client.call(IN_ASIDE, "POST", address("status"), pause)
    state = secrets.token_urlsafe(16)
    with opened(feed.app.name) as receiver:
        receiver.stream_id, receiver.awaited_state = named["stream_id"], state
    run.note("create_state", "Stores a new random value for this stream.", **named, state=state)

    if run.tries(WRONG_STATE):
        state = secrets.token_urlsafe(16)
    steps, body = ("verification_request", "verification_response"), named | {"state": state}
    if run.tries(TOO_OFTEN):
        with run.aside("verification_request", "The first request is accepted"):
            feed.client.call(IN_ASIDE, "POST", address("verification"), body)
    feed.client.call_checked(steps, "check_request", "POST", address("verification"), body)
    if not (ready := feed.waiting()):
        run.note("create_set", "Holds the SET back, since the stream is not enabled.")
    for token in ready.values():
        show_set(run, "create_set", token)
        feed.push(token, verification="check_state")

    feed.app.act("record_health", "record_health")
    with opened(feed.app.name) as receiver:
        arrived = receiver.verified
    if not arrived:
        with run.aside("record_health", "Nothing has come, so the receiver reads the status"):
            feed.client.call(IN_ASIDE, "GET", address("status"), named)
    rule = "A verification event with the stored state must have arrived."
    run.check("record_health", "verification.arrived", rule, arrived, state=state)
