"""The identity messages among a trace's requests, each once."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Self

from soup.inspector.expected import Expected, TooMuchWork
from soup.inspector.findings import UnreadableInput
from soup.inspector.oauth import fields
from soup.inspector.reading import Reading
from soup.inspector.recognition import recognise
from soup.inspector.trace.files import Capture
from soup.inspector.wire.envelope import Envelope, HttpPair, address, date_in

# A provider hands these from page to page while the user signs in.
_IDENTITY = {
    "authorization_request": ("client_id", "state", "nonce", "code_challenge", "request_uri"),
    "authn_request": ("ID",),
    "logout_request": ("ID", "id_token_hint", "post_logout_redirect_uri"),
    "enter_user_code": ("user_code",),
}
_SKEW = timedelta(seconds=60)


@dataclass(eq=False)
class Sighting:
    reading: Reading
    envelope: Envelope
    time: datetime | None
    # The HTTP response to it, if it is a request that has one.
    reply: Envelope | None = None
    # It came in a redirect that the browser has not followed yet.
    is_pending: bool = False
    # The earlier message that it answers or goes on from.
    follows: Self | None = None
    answers: list[Self] = field(default_factory=list)

    @property
    def role(self) -> str:
        return self.reading.role

    @property
    def status(self) -> int:
        return self.reply.status if self.reply else 0

    @property
    def opening(self) -> Self:
        """The message that began its attempt."""
        return self.follows.opening if self.follows else self

    def fact(self, name: str) -> Any:
        return self.reading.facts.get(name)

    def answer(self, request: Self) -> None:
        self.follows = request
        request.answers.append(self)


def last(seen: list[Sighting], *roles: str, **facts: Any) -> Sighting | None:
    """The latest with one of these roles and all of these facts, none of which may be empty."""
    for each in reversed(seen):
        if each.role in roles and all(v and each.fact(name) == v for name, v in facts.items()):
            return each
    return None


def find(capture: Capture, expected: Expected, fixed_time: bool) -> list[Sighting]:
    seen: list[Sighting] = []
    for pair in capture.pairs:
        then = expected if fixed_time else replace(expected, at=_time(pair) or expected.at)
        request = None
        try:
            if pair.request and (request := _sight(pair.request, pair, then, seen)):
                # A page's second request with the same message may be the one that is refused.
                if request.status < 400 or (pair.response and pair.response.status >= 400):
                    request.reply = pair.response
                _check_clock(request, pair)
            if pair.response:
                response = _sight(pair.response, pair, then, seen, request)
                if response and request and pair.response.is_response:
                    response.answer(request)
        except TooMuchWork:
            raise
        except UnreadableInput as error:
            capture.faults.append(str(error))
    return seen


def _sight(
    envelope: Envelope,
    pair: HttpPair,
    expected: Expected,
    seen: list[Sighting],
    request: Sighting | None = None,
) -> Sighting | None:
    """A new sighting, the earlier one that it repeats, or None for noise."""
    recent = seen[-20:]
    if not envelope.status:
        for each in reversed(recent):
            if each.is_pending and _is_followed(each.envelope, envelope):
                each.is_pending = False
                each.envelope = replace(each.envelope, method=envelope.method)
                return each
    reading = recognise(envelope, expected) or _logout_response(envelope, recent)
    if not reading or _is_noise(reading, envelope, request, recent):
        return None
    if earlier := _repeated(reading, envelope, recent):
        return earlier
    seen.append(Sighting(reading, envelope, pair.time))
    seen[-1].is_pending = bool(envelope.status) and not envelope.is_response
    return seen[-1]


def _is_followed(redirect: Envelope, request: Envelope) -> bool:
    # A browser does not send a fragment, although some record it.
    is_same = redirect.fields == request.fields or (
        redirect.place == "fragment"
        and redirect.query == request.query
        and request.place == "query"
    )
    return is_same and request.url.endswith(redirect.url)


def _repeated(reading: Reading, envelope: Envelope, recent: list[Sighting]) -> Sighting | None:
    if not (earlier := last(recent, reading.role)):
        return None
    if reading.role == "authorization_response":
        # An app may pass its callback on to another of its addresses.
        is_same = all(earlier.fact(n) == reading.facts.get(n) for n in ("code", "state", "error"))
        return earlier if is_same and envelope.url != earlier.envelope.url else None
    names = _IDENTITY.get(reading.role, ())
    is_same = all(reading.facts.get(name) in (None, earlier.fact(name)) for name in names)
    is_latest = not any(each.role.endswith("_response") for each in recent[recent.index(earlier) :])
    is_ecp = earlier.envelope.is_response
    return earlier if names and is_same and is_latest and not is_ecp else None


def _is_noise(
    reading: Reading, envelope: Envelope, request: Sighting | None, recent: list[Sighting]
) -> bool:
    """Any site has parameters called code and error, and JSON with an error in it."""
    if reading.kind == "authorization_response" and not reading.parts:
        asked = [each for each in recent if each.role in ("authorization_request", "par_request")]
        if any(address(each.fact("redirect_uri")) == envelope.url for each in asked):
            return False
        if last(recent, "authorization_request", state=reading.facts.get("state")):
            return False
        is_plausible = reading.errors or len(envelope.get("code")) >= 8
        return not (is_plausible and (envelope.has("state") or envelope.has("iss")))
    if reading.kind == "authorization_request":
        return not envelope.has("client_id") and not reading.parts
    if reading.kind == "oauth_error":
        is_api = request is not None and request.role == "resource_request"
        return request is None or (is_api and envelope.status not in (401, 403))
    return reading.kind == "jwt" and reading.role == "token" and reading.what.startswith("A JWT")


def _logout_response(envelope: Envelope, recent: list[Sighting]) -> Reading | None:
    """It has only a state, so only its address tells it."""
    request = last(recent, "logout_request")
    if (
        not request
        or not envelope.url
        or envelope.is_response
        or last(recent[-1:], "logout_return")
    ):
        return None
    if address(request.fact("post_logout_redirect_uri")) != envelope.url:
        return None
    what, steps = "A return from a logout", ["oidc/rp_initiated_logout/logout_response"]
    facts = fields.texts(envelope.fields)
    return Reading(
        "oauth_message", "logout_return", what, fields.decode(envelope), steps, facts=facts
    )


def _time(pair: HttpPair) -> datetime | None:
    """When a receiver refused, its own clock is the one that counted."""
    if pair.response and pair.response.status >= 400 and (date := date_in(pair.response.headers)):
        return date if not pair.time or abs(date - pair.time) > _SKEW else pair.time
    return pair.time


def _check_clock(request: Sighting, pair: HttpPair) -> None:
    date = date_in(pair.response.headers) if pair.response else None
    if date and pair.time and abs(date - pair.time) > _SKEW:
        seconds = round((date - pair.time).total_seconds())
        way = "ahead of" if seconds > 0 else "behind"
        message = f"The receiver's clock is {abs(seconds)} seconds {way} the browser's."
        request.reading.findings.add("clock_skew", message)
