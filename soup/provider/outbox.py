"""Logout tokens and pings. They wait for Django's thread to be free, since a client that gets one
may call back for keys or tokens before it answers.
"""

from collections.abc import Callable
from functools import partial
from threading import Timer

import httpx

from soup.provider.journal import Journal

# The key of a request's outbox in META.
OUTBOX = "soup.provider.outbox"
TIMEOUT = 5
# A client must have its auth_req_id before it hears that the user has decided.
PING_DELAY = 0.5


class Outbox:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []

    def add(self, request: httpx.Request, journal: Journal, *, is_ping: bool) -> None:
        send = partial(_send, request, journal)
        self._waiting.append(Timer(PING_DELAY, send).start if is_ping else send)

    def deliver(self) -> None:
        for send in self._waiting:
            send()


def _send(request: httpx.Request, journal: Journal) -> None:
    """It follows no redirect, uses no proxy, and reads no body."""
    request.extensions["timeout"] = httpx.Timeout(TIMEOUT).as_dict()
    try:
        with httpx.HTTPTransport() as transport:
            response = transport.handle_request(request)
            response.close()
    except httpx.TransportError as error:
        journal.sent(request, None, f"It could not be delivered: {error}")
    else:
        journal.sent(
            request, response.status_code, "" if response.is_success else "It was refused."
        )
