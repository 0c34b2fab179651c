"""A stream's configuration and status (SSF sections 8.1.1 and 8.1.2)."""

import secrets
from typing import Annotated, Any, Literal

import msgspec
from django.http import HttpRequest
from msgspec import Meta, Struct

from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import FROM_RUN, digest
from soup.services.ssf import event_types
from soup.services.ssf.addresses import address, issuer
from soup.services.ssf.errors import shaped
from soup.services.ssf.models import EventStream, Subscriber
from soup.services.ssf.transmitter.subscribers import LIFETIME

PUSH, POLL = "urn:ietf:rfc:8935", "urn:ietf:rfc:8936"
MAX_STREAMS = 5
MIN_VERIFICATION_INTERVAL = 5

Json = dict[str, Any]
ShortText = Annotated[str, Meta(max_length=256)]

_TRANSMITTER_SUPPLIED = (
    "iss",
    "aud",
    "events_supported",
    "events_delivered",
    "min_verification_interval",
)


class _StreamDelivery(Struct, omit_defaults=True):
    method: str
    endpoint_url: str | None = None
    authorization_header: str | None = None


class _ReceiverSupplied(Struct, omit_defaults=True):
    delivery: _StreamDelivery | None = None
    events_requested: Annotated[list[ShortText], Meta(max_length=40)] | None = None
    description: ShortText | None = None


class _StatusChange(Struct):
    status: Literal["enabled", "paused", "disabled"]
    reason: ShortText | None = None


def delivery_methods(http: HttpRequest) -> list[str]:
    """Those that this caller may use."""
    return [PUSH, POLL] if FROM_RUN in http.META else [POLL]


def find(subscriber: Subscriber, stream_id: object) -> EventStream:
    if not isinstance(stream_id, str) or not stream_id:
        raise Refusal("stream.id", "Name the stream with a 'stream_id' string.")
    stream = subscriber.streams.filter(key=digest(stream_id.strip())).first()
    if stream is None:
        raise Refusal("stream.owner", "This receiver has no stream with that stream_id.", 404)
    return stream


def create(http: HttpRequest, subscriber: Subscriber, body: Json) -> EventStream:
    supplied = _receiver_supplied(http, body)
    if subscriber.streams.count() >= MAX_STREAMS:
        problem = f"A token may have {MAX_STREAMS} streams. Delete one first."
        raise Refusal("stream.cap", problem, 409)
    stream_id = secrets.token_hex(16)
    fields = {"subscriber": subscriber, "stream_id": stream_id, "supplied": supplied}
    return EventStream.add(http, stream_id, LIFETIME, expires_at=subscriber.expires_at, **fields)


def update(http: HttpRequest, stream: EventStream, body: Json) -> None:
    """A PATCH keeps what it leaves out, and a PUT deletes it."""
    current = configuration(stream)
    for name in _TRANSMITTER_SUPPLIED:
        if name in body and not _is_same(body[name], current[name]):
            problem = f"The transmitter supplies '{name}'. Leave it out, or send its present value."
            raise Refusal("stream.read_only", problem)
    kept = stream.supplied if http.method == "PATCH" else {}
    stream.change(supplied=_receiver_supplied(http, kept | body))


def configuration(stream: EventStream) -> Json:
    poll = {"method": POLL, "endpoint_url": address("poll", stream.stream_id)}
    return {
        "stream_id": stream.stream_id,
        "iss": issuer(),
        "aud": stream.subscriber.audience,
        "delivery": poll,
        "events_supported": list(event_types.SUPPORTED),
        **stream.supplied,
        "events_delivered": events_delivered(stream),
        "min_verification_interval": MIN_VERIFICATION_INTERVAL,
    }


def events_delivered(stream: EventStream) -> list[str]:
    requested = stream.supplied.get("events_requested", [])
    return [uri for uri in event_types.SUPPORTED if uri in requested]


def is_pushed(stream: EventStream) -> bool:
    return "delivery" in stream.supplied


def status(stream: EventStream) -> Json:
    reason = {"reason": stream.reason} if stream.reason else {}
    return {"stream_id": stream.stream_id, "status": stream.status} | reason


def set_status(stream: EventStream, body: Json) -> None:
    asked = shaped(body, _StatusChange)
    stream.change(status=asked.status, reason=asked.reason or "")
    if asked.status == "disabled":
        stream.queue.all().delete()


def _is_same(given: object, current: object) -> bool:
    if isinstance(given, list) and isinstance(current, list):
        return sorted(given, key=str) == sorted(current)
    return given == current


def _receiver_supplied(http: HttpRequest, body: Json) -> Json:
    asked = shaped(body, _ReceiverSupplied)
    match asked.delivery:
        case _StreamDelivery(method=method, endpoint_url=url) if method == PUSH:
            is_demo = (url or "").startswith(f"{issuer()}/receiver/")
            if not (is_demo and PUSH in delivery_methods(http)):
                problem = (
                    "This transmitter sends no request to an address that a caller supplies. It "
                    f"pushes only to its own demo receiver, during a run. Use {POLL} (poll)."
                )
                raise Refusal("delivery.push", problem)
        case _StreamDelivery(method=method) if method != POLL:
            raise Refusal("delivery.method", f"The delivery method must be {POLL} (poll).")
        case _:
            # All of a poll's delivery is the transmitter's to supply.
            asked.delivery = None
    supplied: Json = msgspec.to_builtins(asked)
    return supplied
