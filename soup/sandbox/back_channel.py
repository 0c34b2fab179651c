"""How a service calls another of this site's while it answers a request. A run can record that."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import httpx

from soup.sandbox import in_process

Carrier = Callable[[httpx.Request], httpx.Response]

_carrier: ContextVar[Carrier] = ContextVar("carrier")


def send(request: httpx.Request) -> httpx.Response:
    if carrier := _carrier.get(None):
        return carrier(request)
    response, _ = in_process.deliver(request)
    return response


@contextmanager
def carried_by(carrier: Carrier) -> Iterator[None]:
    token = _carrier.set(carrier)
    try:
        yield
    finally:
        _carrier.reset(token)
