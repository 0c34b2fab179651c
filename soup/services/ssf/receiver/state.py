"""All that one copy of the demo receiver knows. It is one row, changed under that row's lock."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db import transaction
from msgspec import Struct

from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import HOUR, Rows
from soup.services.ssf.models import DemoReceiver
from soup.services.ssf.users import Subject

LIFETIME = HOUR


class SecurityEvent(Struct):
    """What is kept of a valid SET."""

    type: str
    details: dict[str, Any]
    subject: Subject
    issued_at: float


class ReceiverSession(Struct):
    user: str
    # The id of the session at the transmitter from which the user signed in.
    sid: str
    signed_in_at: int
    # Why it ended, in words for the user.
    ended: str = ""


class ReceiverState(Struct):
    issuer: str
    audience: str
    # The Authorization header that a push must have.
    authorization: str
    stream_id: str = ""
    awaited_state: str | None = None
    verified: bool = False
    seen: list[str] = []
    inbox: list[SecurityEvent] = []
    # By the hash of the session's token.
    sessions: dict[str, ReceiverSession] = {}
    # By user: when the event that suspended them was issued, and what they were asked to do.
    suspended: dict[str, float] = {}
    reset_notices: dict[str, str] = {}


def create(state: ReceiverState) -> str:
    """The new copy's name, which is in its URLs."""
    name = secrets.token_hex(10)
    Rows(DemoReceiver).store(name, LIFETIME, state=msgspec.json.encode(state).decode())
    return name


@contextmanager
def opened(name: str) -> Iterator[ReceiverState]:
    with transaction.atomic():
        row = Rows(DemoReceiver).find(name, lock=True)
        if row is None or row.is_expired():
            problem = "There is no such demo receiver. Each run makes one, which lasts an hour."
            raise Refusal("receiver.unknown", problem, 404)
        state = msgspec.json.decode(row.state, type=ReceiverState)
        yield state
        if (changed := msgspec.json.encode(state).decode()) != row.state:
            DemoReceiver.objects.filter(pk=row.pk).update(state=changed)
