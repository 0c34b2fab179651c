"""A run in progress. A runner acts only through this, so all that it does is recorded."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import httpx
from django.utils import timezone

from soup.runs.engine import responses as answers
from soup.runs.engine import transport
from soup.runs.engine.recording import Ending, Exchange, Note, NoteKind, Request, Response, Token
from soup.runs.engine.runner import Variant

# The ids of the steps that a request and its response are.
Steps = tuple[str, str]

_TOKEN_NAMES = ("access_token", "id_token", "refresh_token", "registration_access_token")


class Stop(Exception):
    """A server refused the `exchange`, or else a check of the client's own failed."""

    def __init__(self, ending: Ending, exchange: Exchange | None = None) -> None:
        self.ending, self.exchange = ending, exchange


class Run:
    def __init__(self, variant: Variant | None, inputs: dict[str, str]) -> None:
        self.variant, self.inputs = variant, inputs
        self.exchanges: list[Exchange] = []
        self.notes: list[Note] = []
        self.tokens: dict[str, Token] = {}
        self._places = count()
        self._aside: tuple[str, str] | None = None

    def tries(self, variant: Variant) -> bool:
        """Whether this run is that what-if. If so, it leaves the flow here."""
        if self.variant is variant:
            self._write(variant.at, "twist", variant.story, {})
        return self.variant is variant

    def note(self, step: str, text: str, /, **values: object) -> None:
        if not self._aside:
            self._write(step, "action", text, values)

    def check(self, step: str, rule: str, passed: bool, /, **values: object) -> None:
        if not passed:
            note = self._write(self._aside[0] if self._aside else step, "refused", rule, values)
            raise Stop(Ending(note.step, None, rule, note.place))
        if not self._aside:
            self._write(step, "passed", rule, values)

    def compare(self, step: str, rule: str, received: object, expected: object) -> None:
        if received == expected:
            self.check(step, rule, True, received=received)
        else:
            self.check(step, rule, False, expected=expected, received=received)

    def keep(self, token: Token) -> None:
        self.tokens.setdefault(token.value, token)

    def send(self, steps: Steps, request: httpx.Request, expect: str = "") -> httpx.Response:
        """Stops the run on a refusal. With `expect`, stops it on anything but that error."""
        response, exchange = self._exchange(steps, request)
        _judge(response, exchange, expect)
        return response

    def fetch(self, steps: Steps, url: str, **options: Any) -> dict[str, Any]:
        return answers.members(self.send(steps, httpx.Request("GET", url, **options)))

    @contextmanager
    def serving(self, steps: Steps, request: httpx.Request) -> Iterator[None]:
        """Sends a request, and holds its response back while the block plays the server's part."""
        response, exchange = self._exchange(steps, request)
        try:
            yield
        finally:
            exchange.response_place = next(self._places)
        _judge(response, exchange, "")

    @contextmanager
    def aside(self, step: str, purpose: str) -> Iterator[None]:
        """The block's exchanges are not the flow's own messages, and belong with this step."""
        self._aside = step, purpose
        try:
            yield
        finally:
            self._aside = None

    def _exchange(self, steps: Steps, request: httpx.Request) -> tuple[httpx.Response, Exchange]:
        started, clock = timezone.now(), time.perf_counter()
        response = transport.deliver(request)
        step, response_step = (self._aside[0],) * 2 if self._aside else steps
        exchange = Exchange(
            step,
            response_step,
            self._aside[1] if self._aside else "",
            Request(request.method, str(request.url), _headers(request), request.content.decode()),
            Response(response.status_code, _headers(response), response.text),
            started,
            round((time.perf_counter() - clock) * 1000, 2),
            next(self._places),
            next(self._places),
        )
        self.exchanges.append(exchange)
        for name, value in answers.members(response).items():
            if name in _TOKEN_NAMES:
                self.keep(Token(name, value))
        return response, exchange

    def _write(self, step: str, kind: NoteKind, text: str, values: dict[str, object]) -> Note:
        shown = {name: v if isinstance(v, str) else json.dumps(v) for name, v in values.items()}
        self.notes.append(Note(step, kind, text, shown, next(self._places)))
        return self.notes[-1]


def _judge(response: httpx.Response, exchange: Exchange, expect: str) -> None:
    refusal = answers.refusal(response)
    if (refusal.error if refusal else "") != expect:
        error, description = refusal or (None, f"The request should have been refused ({expect}).")
        raise Stop(Ending(exchange.step, error, description, exchange.response_place), exchange)


def _headers(message: httpx.Request | httpx.Response) -> dict[str, str]:
    names = (name.decode() for name, _ in message.headers.raw)
    return {name: "\n".join(message.headers.get_list(name)) for name in names}
