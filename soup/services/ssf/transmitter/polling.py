"""Poll delivery (RFC 8936)."""

import time
from itertools import islice
from threading import BoundedSemaphore
from typing import Annotated

from msgspec import Meta, Struct

from soup.sandbox.refusals import Refusal
from soup.services.ssf.errors import shaped
from soup.services.ssf.models import EventStream
from soup.services.ssf.transmitter import events, streams
from soup.services.ssf.transmitter.streams import Json

LONG_POLL_SECONDS = 2
_LOOKS = 8
# A long poll holds one of this process's threads, and the site needs the others.
_seats = BoundedSemaphore(4)


class _SetError(Struct):
    err: str
    description: str = ""


class _PollRequest(Struct, rename="camel"):
    max_events: Annotated[int, Meta(ge=0)] | None = None
    return_immediately: bool = False
    ack: Annotated[list[str], Meta(max_length=400)] | None = None
    set_errs: Annotated[dict[str, _SetError], Meta(max_length=400)] | None = None


def poll(stream: EventStream, body: Json) -> Json:
    asked = shaped(body, _PollRequest)
    if streams.is_pushed(stream):
        raise Refusal("delivery.method", "This stream's events are pushed, so it has no poll.")
    # A SET that the receiver found invalid would be no better the next time.
    if settled := [*(asked.ack or ()), *(asked.set_errs or ())]:
        events.release(stream, settled)
    ready = events.waiting(stream)
    if not ready and not asked.return_immediately:
        ready = _wait(stream)
    count = len(ready) if asked.max_events is None else min(asked.max_events, len(ready))
    return {"sets": dict(islice(ready.items(), count)), "moreAvailable": count < len(ready)}


def _wait(stream: EventStream) -> dict[str, str]:
    if not _seats.acquire(blocking=False):
        return {}
    try:
        for _ in range(_LOOKS):
            time.sleep(LONG_POLL_SECONDS / _LOOKS)
            if ready := events.waiting(stream):
                return ready
        return {}
    finally:
        _seats.release()
