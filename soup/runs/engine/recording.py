"""What is kept of a run. It names the catalog's steps by id, and holds none of their text.

A `place` puts requests, responses and notes in one order.
"""

from datetime import datetime
from typing import Literal

from msgspec import Struct

Outcome = Literal["completed", "stopped", "failed"]
NoteKind = Literal["action", "twist", "passed", "refused"]


class Request(Struct, frozen=True):
    method: str
    url: str
    headers: dict[str, str]
    body: str


class Response(Struct, frozen=True):
    status: int
    # The values of a repeated header are on separate lines.
    headers: dict[str, str]
    body: str


class Exchange(Struct):
    step: str
    response_step: str
    # Why it was made, if it only prepares for its step or shows what came of it.
    aside: str
    request: Request
    response: Response
    started: datetime
    milliseconds: float
    place: int
    response_place: int


class Note(Struct, frozen=True):
    """Something that the run did or checked by itself, with no request."""

    step: str
    kind: NoteKind
    text: str
    values: dict[str, str]
    place: int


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
    place: int


class WhatIf(Struct, frozen=True):
    id: str
    title: str
    story: str
    lesson: str


class Recording(Struct, frozen=True):
    protocol_id: str
    flow_id: str
    variant: WhatIf | None
    inputs: dict[str, str]
    started: datetime
    outcome: Outcome
    explanation: str
    ending: Ending | None
    exchanges: list[Exchange]
    notes: list[Note]
    tokens: list[Token]
