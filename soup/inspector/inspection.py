"""Recognises whatever was pasted, and reads it."""

import re
from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from django.views.decorators.debug import sensitive_variables

from soup.inspector.expected import MAX_WORK, Expected, Work
from soup.inspector.findings import UnreadableInput, quote
from soup.inspector.jwt import messages as jwt
from soup.inspector.jwt.cleaning import MAX_INPUT_BYTES, check_size, holds_token
from soup.inspector.jwt.inspection import key_text
from soup.inspector.pasted import forms, guesses, http
from soup.inspector.reading import Reading
from soup.inspector.recognition import recognise
from soup.inspector.result_types import InspectRequest
from soup.inspector.trace import files, traces
from soup.inspector.wire.encoded import encodable
from soup.inspector.wire.envelope import HttpPair, read_time

MAX_TEXT = 2**20
MAX_METADATA = 256 * 1024

# As a terminal's output has them.
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_TRIED = (
    "This was not recognised. It was tried as a HAR file, a curl command, HTTP, a URL, a form, "
    "JSON, XML, PEM, a JWT, and Base64 with and without DEFLATE."
)


@sensitive_variables()
def inspect(asked: InspectRequest, *, secret: str = "", limit: int = MAX_TEXT) -> Reading:
    """Only a trace may be over MAX_TEXT. Raises UnreadableInput."""
    text = asked["text"]
    text = msgspec.json.encode(text).decode() if isinstance(text, dict) else text
    check_size(text, "text", limit)
    text = _COLOUR.sub("", encodable(text).lstrip("\ufeff"))
    expected = _expected(asked, secret, Work(MAX_WORK * (limit // MAX_TEXT)))
    if recording := files.read(text, expected.work):
        return traces.read(recording, expected, fixed_time=bool(asked.get("at")))
    check_size(text, "text, which is no HAR file,", MAX_TEXT)
    if not text.strip():
        raise UnreadableInput("The text is empty.")
    expected.work.spend_on(text)
    if reading := _read_http(text, expected) or _read_guesses(text, expected):
        return reading
    if len(text) <= MAX_INPUT_BYTES and holds_token(text):
        return jwt.read_token(text, expected)
    raise UnreadableInput(f"{_TRIED} {_likely_cause(text.strip())}")


def _expected(asked: InspectRequest, secret: str, work: Work) -> Expected:
    key = key_text(asked.get("key"))
    is_xml = key.lstrip("\ufeff").startswith("<")
    check_size(key, "key", MAX_METADATA if is_xml else MAX_INPUT_BYTES)
    issuer, audience, nonce, at = (
        encodable(str(asked.get(name) or "")).strip().strip("\"'")
        for name in ("issuer", "audience", "nonce", "at")
    )
    return Expected(key, secret, issuer, audience, nonce, _time(at), work=work)


def _time(text: str) -> datetime:
    if not text:
        return datetime.now(UTC)
    with suppress(ValueError, OverflowError):
        if re.fullmatch(r"\d{9,10}", text):
            return datetime.fromtimestamp(int(text), UTC)
        return read_time(text.upper().removesuffix(" UTC"))
    raise UnreadableInput(f"at is {quote(text)}, and must be a time like 2026-01-15T09:30:00Z.")


def _read_http(text: str, expected: Expected) -> Reading | None:
    pairs = http.pairs(text) or [HttpPair(url, None) for url in forms.urls_on_lines(text)]
    held = [found for pair in pairs if (found := _read_pair(pair, expected))]
    if held[1:]:
        return traces.read(
            files.Capture("pasted text", pairs, len(pairs)), expected, fixed_time=True
        )
    return held[0] if held else None


def _read_pair(pair: HttpPair, expected: Expected) -> Reading | None:
    """The answer is what its reader is puzzled by, so the request becomes a part of that."""
    request, response = (recognise(each, expected) if each else None for each in pair[:2])
    if request and response:
        request.name = "request"
        response.parts.append(request)
    return response or request


def _read_guesses(text: str, expected: Expected) -> Reading | None:
    found = (recognise(guess, expected) for guess in guesses.guesses(text, expected.work))
    return next(filter(None, found), None)


def _likely_cause(text: str) -> str:
    if text.startswith(("{", "[")):
        try:
            msgspec.json.decode(text)
        except (ValueError, RecursionError) as error:
            return f"It begins as JSON, but may be cut short: {error}."
        return "It is JSON, but has the members of no message that is known here."
    if text.startswith("<"):
        return "It is XML or HTML, but holds no SAML."
    if re.match(r"[\w.+-]{1,40}://", text):
        return "It is a URL with no known parameters. Nothing is fetched, so paste what it holds."
    if re.fullmatch(r"(?i)(?:bearer )?[\w.~+/=-]{16,}", text):
        return "It may be an opaque token or a code, which only its issuer can read."
    return "Paste the whole message as it was sent."
