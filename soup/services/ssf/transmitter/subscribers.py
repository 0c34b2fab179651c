"""Bearer tokens. All that a token's holder makes belongs to it, and ends with it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.http import HttpRequest

from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_authorization
from soup.sandbox.rows import DAY
from soup.services.ssf.addresses import address
from soup.services.ssf.models import Subscriber

LIFETIME = DAY


def register(http: HttpRequest) -> dict[str, object]:
    # A caller who could choose the audience could get events that another's receiver would accept.
    token, audience = secrets.token_urlsafe(32), f"receiver-{secrets.token_hex(8)}"
    Subscriber.add(http, token, LIFETIME, audience=audience)
    return {"access_token": token, "token_type": "Bearer", "expires_in": LIFETIME, "aud": audience}


def authenticate(http: HttpRequest) -> Subscriber:
    scheme, token = read_authorization(http)
    if scheme != "bearer" or not token:
        check, problem = "token.missing", "Send a token as 'Authorization: Bearer'."
    elif (subscriber := Subscriber.rows().find(token)) is None:
        check, problem = "token.unknown", "The token is not one of this transmitter's."
    elif subscriber.is_expired():
        check, problem = "token.expired", "The token has expired, and its streams with it."
    else:
        return subscriber
    raise Refusal(check, f"{problem} A POST to {address('token')} gives one.", 401)


@contextmanager
def locked(subscriber: Subscriber) -> Iterator[None]:
    """One change at a time for each token, so that a race loses no update and passes no cap."""
    with transaction.atomic():
        # SQLite's transactions take turns as it is.
        if connection.features.has_select_for_update:
            Subscriber.objects.select_for_update().filter(pk=subscriber.pk).first()
        yield
