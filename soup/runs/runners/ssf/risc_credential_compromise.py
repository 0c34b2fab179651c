"""RISC's credential-compromise event, about a user who is named by email address."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.ssf.actors.feed import (
    show_lockout,
    show_set,
    sign_in_both,
    subscribe,
    unharmed,
)
from soup.runs.runners.ssf.actors.forgery import about_another_user
from soup.sandbox.users import DEMO_USERS
from soup.services.ssf.event_types import CREDENTIAL_COMPROMISE
from soup.services.ssf.receiver.state import opened

FALSE_ALARM = Variant(
    "forged_event",
    "the warning is forged",
    "An attacker with the push credential writes a warning about the other user, to drive them to "
    "a password reset. Having no key, they set alg to none.",
    leaves_at="push_request",
    stopped_at="validate_set",
    refused_by="signature.algorithm",
    lesson="A false alarm locks the victim out, and makes a phishing mail about a reset look "
    "expected. The receiver fixes the algorithm, so a token cannot excuse itself from a signature.",
)


@runner([USER], [FALSE_ALARM])
def play(run: Run) -> None:
    feed = subscribe(run, "detect_compromise", CREDENTIAL_COMPROMISE, form="email")
    user, (session, others) = run.inputs["user"], sign_in_both(feed, "detect_compromise")
    with run.aside("detect_compromise", f"The transmitter finds {user}'s password in a breach"):
        token = feed.emit(CREDENTIAL_COMPROMISE, user)
    show_set(run, "create_set", token)

    if run.tries(FALSE_ALARM):
        token = about_another_user(run, token, unsigned=True)
    with unharmed(run, "validate_set", others):
        feed.push(token)
    feed.app.act("find_account", "contain_compromise")
    show_lockout(feed, "contain_compromise", session, others)

    with opened(feed.app.name) as receiver:
        notice = receiver.reset_notices[user]
    run.record_message(
        "notify_user",
        notice.encode(),
        transport="email",
        name="Replace your password",
        values={"to": DEMO_USERS[user].email, "text": notice},
        stand_in="The sandbox sends no mail. This is the notice that the receiver wrote.",
    )
