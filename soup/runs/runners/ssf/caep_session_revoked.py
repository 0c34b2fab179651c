"""CAEP's session-revoked event, which ends one session and leaves the others."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.ssf.actors.feed import claims_of, show_set, sign_in_both, subscribe, unharmed
from soup.runs.runners.ssf.actors.forgery import about_another_user, signed_again
from soup.services.ssf.event_types import SESSION_REVOKED
from soup.services.ssf.users import opaque

FORGED = Variant(
    "forged_event",
    "someone forges a revocation",
    "An attacker has the push credential and a real SET. They write the other user into its "
    "sub_id, to sign that user out.",
    leaves_at="push_request",
    stopped_at="validate_set",
    refused_by="signature.value",
    lesson="An endpoint that ends sessions is a weapon for anyone whom it believes. Nothing is "
    "revoked until the signature verifies with the transmitter's key.",
)
UNKNOWN_MEMBER = Variant(
    "unknown_subject_member",
    "the subject names a device that the receiver cannot match",
    "The transmitter revokes the user's sessions on one device. The receiver recorded no device "
    "ids at sign-in.",
    leaves_at="push_request",
    stopped_at="find_sessions",
    refused_by="subject.members",
    lesson="The members of a complex subject narrow it together. Skipping the device would end "
    "all of the user's sessions, so this receiver discards the event. It had already answered "
    "202, so the two sides have to agree on subjects beforehand.",
)


@runner([USER], [FORGED, UNKNOWN_MEMBER])
def play(run: Run) -> None:
    feed, user = subscribe(run, "revoke_session", SESSION_REVOKED), run.inputs["user"]
    laptop, others = sign_in_both(feed, "revoke_session")
    with run.aside("revoke_session", f"Beforehand, {user} signs in on a phone too"):
        phone = feed.app.sign_in(user, "phone")
    with run.aside("revoke_session", "An administrator revokes the laptop's session"):
        token = feed.emit(SESSION_REVOKED, user, session=laptop.sid)
    text = "Picks the stream, which is enabled, delivers this type and has the user as a subject."
    run.note("revoke_session", text, session=laptop.sid, stream_id=feed.stream["stream_id"])
    show_set(run, "create_set", token)

    if run.tries(FORGED):
        token = about_another_user(run, token)
    if run.tries(UNKNOWN_MEMBER):
        subject = {"format": "complex", "user": claims_of(token)["sub_id"]["user"]}
        token = signed_again(run, token, {"sub_id": subject | {"device": opaque("device-7")}})
    with unharmed(run, "validate_set", others):
        feed.push(token)
    with unharmed(run, "find_sessions", phone):
        feed.app.act("find_sessions", "end_sessions")
    laptop.is_refused(("resource_request", "resource_response"))
    with run.aside("resource_response", "Afterwards, the phone and the other user carry on"):
        phone.works()
        others.works()
