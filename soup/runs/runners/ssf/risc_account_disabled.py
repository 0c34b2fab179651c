"""RISC's account-disabled event, and the account-enabled that reverses it."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.ssf.actors.feed import (
    claims_of,
    set_for_another_receiver,
    show_lockout,
    show_set,
    sign_in_both,
    subscribe,
    unharmed,
)
from soup.runs.runners.ssf.actors.forgery import signed_again
from soup.services.ssf.event_types import ACCOUNT_DISABLED, ACCOUNT_ENABLED

WRONG_AUDIENCE = Variant(
    "wrong_audience",
    "another app passes its own event on",
    "Another receiver of the same transmitter has learned this one's push credential. It posts a "
    "genuine SET that it was sent, to lock the user out here.",
    leaves_at="push_request",
    stopped_at="validate_set",
    refused_by="claims.audience",
    lesson="Every receiver holds SETs with the transmitter's real signature. The aud claim makes "
    "each of them useless anywhere else.",
)
FOREIGN_SUBJECT = Variant(
    "foreign_subject",
    "the event is about another provider's user",
    "The transmitter signs an event whose sub_id has the same sub, but another provider's iss.",
    leaves_at="push_request",
    stopped_at="find_account",
    refused_by="subject.account",
    lesson="The SET is valid, so it gets a 202. But a sub means something only beside its iss, "
    "and a transmitter may speak for its own users alone.",
)


@runner([USER], [WRONG_AUDIENCE, FOREIGN_SUBJECT])
def play(run: Run) -> None:
    feed = subscribe(run, "disable_account", ACCOUNT_DISABLED, ACCOUNT_ENABLED)
    user, (session, others) = run.inputs["user"], sign_in_both(feed, "disable_account")
    with run.aside("disable_account", f"The transmitter disables {user}"):
        token = feed.emit(ACCOUNT_DISABLED, user)
    show_set(run, "create_set", token)

    if run.tries(WRONG_AUDIENCE):
        token = set_for_another_receiver(run, "push_request", ACCOUNT_DISABLED)
    if run.tries(FOREIGN_SUBJECT):
        subject = claims_of(token)["sub_id"] | {"iss": "https://other-provider.example"}
        token = signed_again(run, token, {"sub_id": subject})
    with unharmed(run, "validate_set", session):
        feed.push(token)
    with unharmed(run, "find_account", session):
        feed.app.act("find_account", "protect_account")
    show_lockout(feed, "protect_account", session, others)

    with run.aside("enabled_request", "The owner recovers the account"):
        token = feed.emit(ACCOUNT_ENABLED, user)
    show_set(run, "enabled_request", token, "account_enabled_token")
    feed.push(token, ("enabled_request", "enabled_response"), "enabled_response")
    feed.app.act("restore_access", "restore_access")
    with run.aside("restore_access", "Afterwards, a new sign-in works, but not the old session"):
        feed.app.sign_in(user)
        session.is_refused()
