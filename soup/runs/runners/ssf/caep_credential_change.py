"""CAEP's credential-change event, after which the receiver distrusts older sessions."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.ssf.actors.feed import show_set, sign_in_both, subscribe, unharmed
from soup.runs.runners.ssf.actors.forgery import signed_again
from soup.services.ssf.event_types import CREDENTIAL_CHANGE

REPLAY = Variant(
    "replayed_event",
    "the event is replayed",
    "The event arrives, and the user signs in with the new password. Someone who captured the "
    "push then sends it again, to throw the user out.",
    leaves_at="push_request",
    stopped_at="validate_set",
    refused_by="replay.jti",
    lesson="A SET has no exp, so a copy stays valid for good. The receiver remembers each jti. It "
    "answers 202 as before, and does nothing.",
)
INCOMPLETE = Variant(
    "missing_change_type",
    "the event does not say what changed",
    "A faulty transmitter leaves change_type out, and signs the SET as usual.",
    leaves_at="push_request",
    stopped_at="validate_set",
    refused_by="event.details",
    lesson="A good signature does not make a good event. The receiver cannot tell an added "
    "credential from a removed one, and invalid_request tells the transmitter that a retry is "
    "unlikely to help.",
)


@runner([USER], [REPLAY, INCOMPLETE])
def play(run: Run) -> None:
    feed, user = subscribe(run, "change_credential", CREDENTIAL_CHANGE), run.inputs["user"]
    session, others = sign_in_both(feed, "change_credential")
    run.record_message(
        "change_credential",
        b"",
        transport="the provider's account page",
        name="Change password",
        values={"user": user, "credential": "password"},
        stand_in="The demo users have no passwords, so the run tells the transmitter of a change.",
    )
    with run.aside("change_credential", "The transmitter is told of the change"):
        token = feed.emit(CREDENTIAL_CHANGE, user)
    show_set(run, "create_set", token)

    if run.tries(REPLAY):
        with run.aside("push_request", "The first delivery ends the session. The user signs in"):
            feed.push(token)
            session.is_refused()
            session = feed.app.sign_in(user)
    if run.tries(INCOMPLETE):
        events = {CREDENTIAL_CHANGE.uri: {"credential_type": "password"}}
        token = signed_again(run, token, {"events": events})
    with unharmed(run, "push_response" if run.variant is REPLAY else "validate_set", session):
        feed.push(token)
    feed.app.act("assess_change", "restrict_sessions")
    with run.aside("restrict_sessions", "Afterwards, the request that worked before is refused"):
        session.is_refused()
    with run.aside("restrict_sessions", "A new sign-in works, and the other user carries on"):
        feed.app.sign_in(user)
        others.works()
