"""What is kept of a run. It names the catalog's steps by id, and holds none of their text.

A `position` puts all that happened in one order. These are stored as JSON, so a field keeps its
stored name, and a new one needs a default.
"""

import re
from base64 import b64decode, b64encode
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from typing import Literal, Self

from msgspec import Struct, field

Outcome = Literal["completed", "stopped", "failed"]

_UNSHOWABLE = re.compile(rb"[\x00-\x08\x0e-\x1f]")


class NoteKind(StrEnum):
    ACTION = "action"
    # Where a what-if leaves the flow.
    WHAT_IF = "twist"
    PASSED = "passed"
    REFUSED = "refused"


class Body(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Text as it is, or else the Base64 of bytes that cannot be shown as text."""

    body: str
    encoding: Literal["base64"] | None = None

    @property
    def content(self) -> bytes:
        return b64decode(self.body) if self.encoding else self.body.encode()

    @classmethod
    def holding(cls, content: bytes, *fields: object) -> Self:
        if not _UNSHOWABLE.search(content):
            with suppress(UnicodeDecodeError):
                return cls(*fields, body=content.decode())
        return cls(*fields, body=b64encode(content).decode(), encoding="base64")


class RecordedRequest(Body, frozen=True):
    method: str
    url: str
    headers: dict[str, str]


class RecordedResponse(Body, frozen=True):
    status: int
    # The values of a repeated header are on separate lines.
    headers: dict[str, str]


class Exchange(Struct):
    step: str
    response_step: str
    # Why it was made, if it only prepares for its step or shows what came of it.
    aside: str
    request: RecordedRequest
    response: RecordedResponse
    started: datetime
    milliseconds: float
    position: int = field(name="place")
    response_position: int = field(name="response_place")


class RecordedMessage(Body, frozen=True):
    """A message that is not HTTP."""

    step: str
    aside: str
    # What carried it, and what its specification calls it: "TLS 1.3" and "ClientHello".
    transport: str
    name: str
    # Its fields, decoded for reading.
    values: dict[str, str]
    # What the run did in place of a transport that it does not have.
    stand_in: str
    position: int


class Note(Struct, frozen=True):
    """Something that the run did or checked by itself, with no message."""

    step: str
    kind: NoteKind
    text: str
    values: dict[str, str]
    position: int = field(name="place")


class Token(Struct, frozen=True):
    name: str
    value: str
    # The public JWK that verifies it, if the run's client signed it.
    key: str | None = None


class Ending(Struct, frozen=True):
    """The refusal that ended a run. A check of the client's own has no error code."""

    step: str
    error: str | None
    description: str
    position: int = field(name="place")


class RecordedVariant(Struct, frozen=True):
    id: str
    title: str
    story: str
    lesson: str


class Recording(Struct, frozen=True):
    protocol_id: str
    flow_id: str
    variant: RecordedVariant | None
    inputs: dict[str, str]
    started: datetime
    outcome: Outcome
    explanation: str
    ending: Ending | None
    exchanges: list[Exchange]
    notes: list[Note]
    tokens: list[Token]
    messages: list[RecordedMessage] = []
