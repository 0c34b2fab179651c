"""The identity messages among a trace's requests, each once."""

from dataclasses import replace
from datetime import datetime, timedelta

from soup.inspector.expected import Expected, TooMuchWork
from soup.inspector.findings import UnreadableInput
from soup.inspector.oauth import fields
from soup.inspector.reading import Reading
from soup.inspector.recognition import recognise
from soup.inspector.trace.files import Capture
from soup.inspector.trace.noise import Mentions, is_noise
from soup.inspector.trace.sighting import Sighting, last
from soup.inspector.wire.envelope import Envelope, HttpPair, address, date_in

# A provider hands these from page to page while the user signs in.
_IDENTITY = {
    "authorization_request": ("client_id", "state", "nonce", "code_challenge", "request_uri"),
    "authn_request": ("ID",),
    "logout_request": ("ID", "id_token_hint", "post_logout_redirect_uri"),
    "enter_user_code": ("user_code",),
}
_SKEW = timedelta(seconds=60)


def sightings(capture: Capture, expected: Expected, fixed_time: bool) -> list[Sighting]:
    seen: list[Sighting] = []
    mentions = Mentions()
    for pair in capture.pairs:
        then = expected if fixed_time else replace(expected, at=_time(pair) or expected.at)
        request = None
        try:
            if pair.request and (request := _sight(pair.request, pair, then, seen, mentions)):
                # A page's second request with the same message may be the one that is refused.
                if request.status < 400 or (pair.response and pair.response.status >= 400):
                    request.reply = pair.response
                _check_clock(request, pair)
            elif pair.response and pair.response.text and pair.response.is_page:
                _give_late_error(pair.response, seen)
            if pair.response:
                response = _sight(pair.response, pair, then, seen, mentions, request)
                if response and request and pair.response.is_response:
                    response.answer(request)
        except TooMuchWork:
            raise
        except UnreadableInput as error:
            capture.faults.append(str(error))
    return seen


def _give_late_error(page: Envelope, seen: list[Sighting]) -> None:
    """Some providers show a request's error only once the user has signed in."""
    if asked := last(seen[-1:], "authorization_request", "authn_request"):
        asked.reply = page


def _sight(
    envelope: Envelope,
    pair: HttpPair,
    expected: Expected,
    seen: list[Sighting],
    mentions: Mentions,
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
    if not reading or is_noise(reading, envelope, pair, request, mentions):
        return None
    if earlier := _repeated(reading, envelope, recent):
        return earlier
    mentions.add(reading)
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
