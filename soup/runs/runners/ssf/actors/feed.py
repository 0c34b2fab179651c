"""A stream that is already set up, and the transmitter's part in delivering over it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
from joserfc.util import json_b64decode

from soup.runs.engine.recording import Token
from soup.runs.engine.run import Run, Steps, Stop
from soup.runs.engine.watching import watching
from soup.runs.runners.ssf.actors.app import DeviceSession, ReceiverApp
from soup.runs.runners.ssf.actors.client import IN_ASIDE, Json, TransmitterClient, register
from soup.sandbox.rows import digest
from soup.services.ssf.addresses import address
from soup.services.ssf.event_types import EventType
from soup.services.ssf.models import EventStream
from soup.services.ssf.transmitter import events

PUSHING: Steps = ("push_request", "push_response")


@dataclass(frozen=True)
class Feed:
    run: Run
    client: TransmitterClient
    app: ReceiverApp
    # The stream's configuration, as the transmitter returned it.
    stream: Json

    def emit(self, event_type: EventType, user: str, **more: str) -> str:
        """Makes the event happen, and returns the SET that the transmitter queued."""
        body = {"event": event_type.name, "user": user} | more
        queued = self.client.call(IN_ASIDE, "POST", address("emit"), body)["queued"]
        return self.waiting()[queued[self.stream["stream_id"]]]

    def waiting(self) -> dict[str, str]:
        return events.waiting(self._row())

    def request(self, token: str) -> httpx.Request:
        """The push of RFC 8935 section 2.1."""
        delivery = self.stream["delivery"]
        headers = {
            "Content-Type": "application/secevent+jwt",
            "Accept": "application/json",
            "Authorization": delivery["authorization_header"],
        }
        return httpx.Request("POST", delivery["endpoint_url"], headers=headers, content=token)

    def push(
        self, token: str, steps: Steps = PUSHING, checks: str = "validate_set", **moves: str
    ) -> None:
        with watching(self.run, checks, **moves):
            self.run.send(steps, self.request(token))
        self.release(token)

    def release(self, token: str) -> None:
        events.release(self._row(), [claims_of(token)["jti"]])

    def _row(self) -> EventStream:
        return EventStream.objects.get(key=digest(self.stream["stream_id"]))


def subscribe(
    run: Run,
    step: str,
    *wanted: EventType,
    push: bool = True,
    form: str = "iss_sub",
    who: str = "the receiver",
) -> Feed:
    """A new receiver, with a stream about the run's user."""
    with run.aside(step, f"Beforehand, {who} sets up a {'push' if push else 'poll'} stream"):
        client = register(run)
        app = ReceiverApp(run, client.audience)
        body: Json = {"events_requested": [event_type.uri for event_type in wanted]}
        body |= {"delivery": app.delivery} if push else {}
        stream = client.call(IN_ASIDE, "POST", address("configuration"), body)
        if user := run.inputs.get("user"):
            client.add_user(IN_ASIDE, stream["stream_id"], user, form)
    return Feed(run, client, app, stream)


def set_for_another_receiver(run: Run, step: str, event_type: EventType) -> str:
    other = subscribe(run, step, event_type, who="another receiver")
    with run.aside(step, "The transmitter makes a SET for that receiver"):
        token = other.emit(event_type, run.inputs["user"])
    run.keep(Token("other_receivers_token", token))
    return token


def sign_in_both(feed: Feed, step: str) -> tuple[DeviceSession, DeviceSession]:
    """The sessions of the run's user, and of the other."""
    with feed.run.aside(step, "Beforehand, both demo users sign in to the receiver and use it"):
        return feed.app.sign_in(feed.run.inputs["user"]), feed.app.sign_in(feed.run.another_user())


def show_lockout(feed: Feed, step: str, session: DeviceSession, others: DeviceSession) -> None:
    with feed.run.aside(step, "Afterwards, the session and a new sign-in are refused"):
        session.is_refused()
        feed.app.refuses_sign_in(feed.run.inputs["user"])
    with feed.run.aside(step, "The other user carries on"):
        others.works()


def claims_of(token: str) -> Json:
    claims: Json = json_b64decode(token.encode().split(b".")[1])
    return claims


def show_set(run: Run, step: str, token: str, name: str = "security_event_token") -> None:
    header = json_b64decode(token.encode().split(b".")[0])
    run.keep(Token(name, token))
    run.note(step, "Signs a SET with this header and these claims.", **header, **claims_of(token))


@contextmanager
def unharmed(run: Run, step: str, session: DeviceSession) -> Iterator[None]:
    """If the block is stopped, shows that the session has outlived what was tried."""
    try:
        yield
    except Stop:
        with run.aside(step, "Afterwards, the session still works"):
            session.works()
        raise
