"""Poll delivery (RFC 8936): fetch a batch, store it, and only then acknowledge it."""

from soup.keys import keyring
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.ssf.actors.client import IN_ASIDE, stranger
from soup.runs.runners.ssf.actors.feed import Feed, show_set, subscribe
from soup.runs.runners.ssf.actors.forgery import about_another_user
from soup.sandbox.refusals import Refusal
from soup.services.ssf.errors import error_of
from soup.services.ssf.event_types import SESSION_REVOKED
from soup.services.ssf.receiver import validation
from soup.services.ssf.receiver.state import opened

POLL = {"maxEvents": 10, "returnImmediately": True}
ACKNOWLEDGE_ONLY = POLL | {"maxEvents": 0}

NEVER_ACKNOWLEDGED = Variant(
    "never_acknowledged",
    "the event is never acknowledged",
    "The receiver polls and stores the SET, but leaves ack out of its next poll.",
    leaves_at="poll_request",
    stopped_at="store_sets",
    refused_by="replay.jti",
    lesson="Fetching a SET does not remove it. This transmitter sends it in every poll until it is "
    "acknowledged, and only its jti keeps the receiver from acting each time. A queue that is "
    "never emptied fills up, and then new events are lost.",
)
ANOTHER_RECEIVER = Variant(
    "another_receiver",
    "another receiver polls the stream",
    "Another customer of the transmitter learns the poll URL, and calls it with a valid token of "
    "its own.",
    leaves_at="poll_request",
    stopped_at="authorize_poll",
    refused_by="stream.owner",
    lesson="Whoever can poll can read the events, and acknowledge them so that nobody else does. "
    "The token has to choose the queue, and never the URL alone.",
)
UNSIGNED = Variant(
    "unsigned_event",
    "a SET in the batch is unsigned",
    "A rogue proxy rewrites the batch. It names another user in the SET, sets alg to none and "
    "drops the signature.",
    leaves_at="poll_response",
    stopped_at="validate_sets",
    refused_by="signature.algorithm",
    lesson="The receiver asked for this batch, but still checks each SET in it. It chooses the "
    "algorithm itself, and reports a bad SET in setErrs.",
)


@runner([USER], [NEVER_ACKNOWLEDGED, ANOTHER_RECEIVER, UNSIGNED])
def play(run: Run) -> None:
    feed, user = subscribe(run, "queue_set", SESSION_REVOKED, push=False), run.inputs["user"]
    with run.aside("queue_set", f"{user} signs in, and the transmitter revokes the session"):
        session = feed.app.sign_in(user)
        token = feed.emit(SESSION_REVOKED, user)
    show_set(run, "queue_set", token)
    with run.aside("queue_set", "Until the receiver polls, the revoked session still works"):
        session.works()

    client, url = feed.client, feed.stream["delivery"]["endpoint_url"]
    if run.tries(NEVER_ACKNOWLEDGED):
        with run.aside("poll_request", "The first poll brings the SET, which is stored"):
            _store(feed, client.call(IN_ASIDE, "POST", url, POLL)["sets"])
    if run.tries(ANOTHER_RECEIVER):
        client = stranger(run, "poll_request")
    steps = ("poll_request", "poll_response")
    batch = client.call_checked(steps, "authorize_poll", "POST", url, POLL)["sets"]
    if run.tries(UNSIGNED):
        batch = {jti: about_another_user(run, each, unsigned=True) for jti, each in batch.items()}
        run.note("poll_response", "The receiver gets this batch instead.", **batch)
    _store(feed, batch)

    acknowledgement = {"ack": list(batch)} | ACKNOWLEDGE_ONLY
    with run.serving(("ack_request", "ack_response"), client.request("POST", url, acknowledgement)):
        text = "Takes the acknowledged SETs off the stream's queue."
        run.note("release_sets", text, released=list(batch), still_queued=len(feed.waiting()))
    feed.app.act("process_events", "process_events")
    with run.aside("process_events", "Afterwards, the session is refused and the queue is empty"):
        session.is_refused()
        client.call(IN_ASIDE, "POST", url, POLL)


def _store(feed: Feed, batch: dict[str, str]) -> None:
    """Hands each SET to the code that checks a pushed one."""
    for jti, token in batch.items():
        with watching(feed.run, "validate_sets", replay="store_sets"):
            try:
                with opened(feed.app.name) as receiver:
                    validation.accept(receiver, token.encode(), keyring.jwks())
            except Refusal as refusal:
                _report(feed, jti, refusal)


def _report(feed: Feed, jti: str, refusal: Refusal) -> None:
    url, body = feed.stream["delivery"]["endpoint_url"], {"setErrs": {jti: error_of(refusal)}}
    request = feed.client.request("POST", url, body | ACKNOWLEDGE_ONLY)
    request.headers["Content-Language"] = "en"
    with feed.run.aside("validate_sets", "Afterwards, the receiver reports the bad SET"):
        feed.run.send(IN_ASIDE, request)
