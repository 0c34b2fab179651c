"""Makes a Security Event Token (SET) for each stream that wants one, and queues it."""

import math
import secrets
import time
from typing import Annotated

from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from django.http import HttpRequest
from django.utils import timezone
from joserfc import jwk, jwt
from msgspec import Meta, Struct

from soup.keys import keyring
from soup.sandbox.refusals import Refusal
from soup.services.ssf import event_types
from soup.services.ssf.addresses import issuer
from soup.services.ssf.errors import shaped
from soup.services.ssf.models import EventStream, QueuedEvent, Subscriber
from soup.services.ssf.transmitter import streams, subjects
from soup.services.ssf.transmitter.streams import MIN_VERIFICATION_INTERVAL, Json, ShortText
from soup.services.ssf.transmitter.subscribers import LIFETIME
from soup.services.ssf.users import demo_user, opaque

MAX_QUEUED = 100
_FULL = f"The stream holds {MAX_QUEUED} unacknowledged events, which is the most."


class _Incident(Struct):
    event: str
    user: str
    session: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")] | None = None


class _VerificationRequest(Struct):
    state: ShortText | None = None


def sign(claims: Json) -> str:
    """The provider signs with the same key. Each side refuses the other's tokens by their `typ`."""
    key = keyring.signing_key("RS256")
    header = {"typ": "secevent+jwt", "alg": key.alg, "kid": key.kid}
    assert isinstance(key.private_key, RSAPrivateKey)
    return jwt.encode(header, claims, jwk.RSAKey.import_key(key.private_key))


def emit(http: HttpRequest, subscriber: Subscriber, body: Json) -> Json:
    """Reports an incident on this token's streams alone, and says why any was passed over."""
    incident = shaped(body, _Incident)
    event_type, user = _event_type(incident.event.strip()), demo_user(incident.user)
    if incident.session and event_type is not event_types.SESSION_REVOKED:
        raise Refusal("event.session", "Only session-revoked takes a 'session'.")
    txn, events = secrets.token_hex(8), {event_type.uri: event_type.at(int(time.time()))}
    queued, skipped = {}, {}
    for stream in subscriber.streams.order_by("pk"):
        subject = subjects.naming(stream, user, incident.session)
        if stream.status == "disabled":
            skipped[stream.stream_id] = "The stream is disabled."
        elif event_type.uri not in streams.events_delivered(stream):
            skipped[stream.stream_id] = "The event type is not in the stream's events_delivered."
        elif subject is None:
            skipped[stream.stream_id] = "None of the stream's subjects matches. Add the user."
        elif stream.queue.count() >= MAX_QUEUED:
            skipped[stream.stream_id] = _FULL
        else:
            queued[stream.stream_id] = _queue(http, stream, txn=txn, sub_id=subject, events=events)
    return {"txn": txn, "queued": queued, "skipped": skipped}


def verify(http: HttpRequest, stream: EventStream, body: Json) -> None:
    """SSF section 8.1.4.2."""
    state, now = shaped(body, _VerificationRequest).state, timezone.now()
    since = (now - stream.verified_at).total_seconds() if stream.verified_at else math.inf
    if since < MIN_VERIFICATION_INTERVAL:
        problem = f"The stream's min_verification_interval is {MIN_VERIFICATION_INTERVAL} seconds."
        wait = math.ceil(MIN_VERIFICATION_INTERVAL - since)
        raise Refusal("verification.interval", problem, 429, {"Retry-After": str(wait)})
    if stream.queue.count() >= MAX_QUEUED:
        raise Refusal("queue.cap", _FULL, 429)
    stream.change(verified_at=now)
    if stream.status != "disabled":
        events = {event_types.VERIFICATION: {} if state is None else {"state": state}}
        _queue(http, stream, sub_id=opaque(stream.stream_id), events=events)


def waiting(stream: EventStream) -> dict[str, str]:
    """What may be delivered now, by `jti`, oldest first. A paused stream holds its events back."""
    ready = stream.queue.filter(stream__status="enabled").order_by("pk")
    return dict(ready.values_list("jti", "token"))


def release(stream: EventStream, jtis: list[str]) -> None:
    stream.queue.filter(jti__in=jtis).delete()


def _event_type(name: str) -> event_types.EventType:
    for event_type in event_types.SUPPORTED.values():
        if name in (event_type.uri, event_type.name):
            return event_type
    names = ", ".join(event_type.name for event_type in event_types.SUPPORTED.values())
    raise Refusal("event.type", f"The event must be the name or the URI of one of: {names}.")


def _queue(http: HttpRequest, stream: EventStream, **claims: object) -> str:
    jti, audience = secrets.token_hex(16), stream.subscriber.audience
    token = sign({"iss": issuer(), "aud": audience, "iat": int(time.time()), "jti": jti} | claims)
    fields = {"stream": stream, "jti": jti, "token": token, "expires_at": stream.expires_at}
    QueuedEvent.add(http, jti, LIFETIME, **fields)
    return jti
