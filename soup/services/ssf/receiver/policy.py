"""What the demo receiver does about each event. A SET reports a fact, so this is its own choice."""

from collections.abc import Callable

from soup.sandbox.checks import holds, tell
from soup.sandbox.users import DEMO_USERS
from soup.services.ssf import event_types
from soup.services.ssf.receiver.state import ReceiverSession, ReceiverState, SecurityEvent
from soup.services.ssf.users import identifiers, members, opaque


def act(state: ReceiverState) -> None:
    """Works through the inbox."""
    while state.inbox:
        event = state.inbox.pop(0)
        if event.type == event_types.VERIFICATION:
            state.verified |= "state" in event.details
        elif (respond := _RESPONSES.get(event.type)) and (user := _find_user(event)):
            respond(state, event, user)


def _find_user(event: SecurityEvent) -> str | None:
    named = members(event.subject)
    # Skipping a member would widen the match.
    if not named.keys() <= {"user", "session"}:
        rule = "The receiver must be able to match every member of the subject."
        holds("subject.members", rule, False, sub_id=event.subject)
        return None
    given = named.get("user")
    match given:
        case {"format": "email", "email": str(email)}:
            given = {"format": "email", "email": email.lower()}
    user = next((u.sub for u in DEMO_USERS.values() if given in identifiers(u).values()), None)
    rule = "The subject must be an account that this transmitter may speak for."
    holds("subject.account", rule, bool(user), sub_id=event.subject, account=user)
    return user


def _live_sessions(state: ReceiverState, user: str) -> list[ReceiverSession]:
    return [each for each in state.sessions.values() if each.user == user and not each.ended]


def _older_sessions(state: ReceiverState, event: SecurityEvent, user: str) -> list[ReceiverSession]:
    """Times are whole seconds, and a session from the event's own second counts as older."""
    happened = event.details.get("event_timestamp", event.issued_at)
    older = [each for each in _live_sessions(state, user) if each.signed_in_at <= happened]
    if session := members(event.subject).get("session"):
        older = [each for each in older if opaque(each.sid) == session]
    text = "Picks the sessions that fit the whole subject, and began no later than the event."
    tell("subject", text, event_timestamp=happened, sessions=[each.sid for each in older])
    return older


def _end(state: ReceiverState, sessions: list[ReceiverSession], text: str, reason: str) -> None:
    for session in sessions:
        session.ended = reason
    left = [each.sid for each in state.sessions.values() if not each.ended]
    tell("action", text, ended=[each.sid for each in sessions], still_open=left)


def _session_revoked(state: ReceiverState, event: SecurityEvent, user: str) -> None:
    reason = event.details.get("reason_user", {}).get("en", "Your session was revoked.")
    _end(state, _older_sessions(state, event, user), "Ends the revoked sessions.", reason)


def _credential_change(state: ReceiverState, event: SecurityEvent, user: str) -> None:
    reason = f"Your {event.details['credential_type']} has changed."
    text = "Ends the sessions from before the change."
    _end(state, _older_sessions(state, event, user), text, reason)


def _account_disabled(state: ReceiverState, event: SecurityEvent, user: str) -> None:
    state.suspended[user] = max(event.issued_at, state.suspended.get(user, 0))
    text = "Suspends sign-in through this provider, and ends all of the account's sessions."
    _end(state, _live_sessions(state, user), text, "Your account was disabled.")


def _account_enabled(state: ReceiverState, event: SecurityEvent, user: str) -> None:
    rule = "The event must be no older than the one that suspended the account."
    since = state.suspended.get(user, 0)
    times = {"iat": int(event.issued_at), "suspended_at": int(since)}
    if holds("action.order", rule, event.issued_at >= since, **times):
        state.suspended.pop(user, None)
        tell("action", "Allows sign-in again. The sessions that ended stay ended.", account=user)


def _credential_compromise(state: ReceiverState, event: SecurityEvent, user: str) -> None:
    credential = event.details["credential_type"]
    state.reset_notices[user] = (
        f"Your {credential} is known to others, so it no longer works here. Confirm who you are "
        "in another way, and set a new one."
    )
    text = f"Stops accepting the {credential}, and ends the account's sessions of any age."
    _end(state, _live_sessions(state, user), text, f"Your {credential} was compromised.")


_RESPONSES: dict[str, Callable[[ReceiverState, SecurityEvent, str], None]] = {
    event_types.SESSION_REVOKED.uri: _session_revoked,
    event_types.CREDENTIAL_CHANGE.uri: _credential_change,
    event_types.ACCOUNT_DISABLED.uri: _account_disabled,
    event_types.ACCOUNT_ENABLED.uri: _account_enabled,
    event_types.CREDENTIAL_COMPROMISE.uri: _credential_compromise,
}
