"""What a message travelled in: a URL, a form, JSON or a body, and any HTTP around that."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple
from urllib.parse import parse_qsl

from django.utils.http import parse_http_date_safe

from soup.inspector.findings import Findings, UnreadableInput
from soup.inspector.wire import token_json

MAX_FIELDS = 500
MAX_VALUES = 25_000

Headers = dict[str, str]
_FORM = re.compile(r"[\w.%\[\]-]{1,80}=")


@dataclass(frozen=True)
class Envelope:
    fields: dict[str, Any] = field(default_factory=dict)
    place: Literal["query", "fragment", "form", "json", "text"] = "text"
    # A body that has no fields, such as XML or a token.
    text: str = ""
    # Where it went, or for a response what was asked. It has no query or fragment.
    url: str = ""
    # As it was sent, since SAML signs it so.
    query: str = ""
    repeated: tuple[str, ...] = ()
    method: str = ""
    # Of a response.
    status: int = 0
    # By lower-case name.
    headers: Headers = field(default_factory=dict)

    def get(self, name: str) -> str:
        """A field that is text. Any other counts as missing."""
        return value if isinstance(value := self.fields.get(name), str) else ""

    def has(self, *names: str) -> bool:
        return all(name in self.fields for name in names)

    def is_in_url(self, name: str) -> bool:
        return f"&{name}=" in f"&{self.query}"

    @property
    def is_page(self) -> bool:
        return "html" in self.headers.get("content-type", "html")

    @property
    def is_response(self) -> bool:
        """A redirect is not: its message is for the address that it names."""
        return bool(self.status) and self.place not in ("query", "fragment")


class HttpPair(NamedTuple):
    request: Envelope | None
    response: Envelope | None
    time: datetime | None = None


def of_url(url: str) -> Envelope:
    rest, _, fragment = url.partition("#")
    address, _, query = rest.partition("?")
    # An app that routes by the fragment has the parameters after its route.
    fragment = fragment.partition("?")[2] if fragment.startswith(("/", "!")) else fragment
    if _FORM.match(fragment):
        return replace(of_form(f"{query}&{fragment}"), place="fragment", url=address, query=query)
    return replace(of_form(query), place="query", url=address, query=query)


def of_form(text: str) -> Envelope:
    if text.count("&") > MAX_FIELDS:
        raise UnreadableInput(f"A query or form has at most {MAX_FIELDS} fields.")
    pairs = parse_qsl(text, keep_blank_values=True)
    repeated = tuple(name for name, n in Counter(name for name, _ in pairs).items() if n > 1)
    return Envelope(dict(pairs), "form", repeated=repeated)


def of_body(body: str) -> Envelope:
    body = body.lstrip("\ufeff \t\r\n")
    if body.startswith("{") and isinstance(value := read_json(body), dict):
        return Envelope(value, "json")
    return of_form(body.rstrip()) if _FORM.match(body) else Envelope(text=body)


def of_request(method: str, url: str, headers: Headers, body: Envelope) -> Envelope:
    target = of_url(url)
    if not (body.fields or body.text):
        return replace(target, method=method, headers=headers)
    return replace(
        body,
        fields=target.fields | body.fields,
        url=target.url,
        query=target.query,
        method=method,
        headers=headers,
    )


def of_response(status: int, url: str, headers: Headers, body: Envelope) -> Envelope:
    if 300 <= status < 400 and (location := headers.get("location")):
        origin = re.match(r"\w+://[^/?#]*", url) if re.match("/(?!/)", location) else None
        target = of_url((origin[0] if origin else "") + location)
        return replace(target, status=status, headers=headers)
    return replace(body, url=address(url), status=status, headers=headers)


def address(uri: Any) -> str:
    """Without its query and fragment."""
    return re.split("[?#]", uri)[0] if isinstance(uri, str) else ""


def read_time(text: str) -> datetime:
    """ISO 8601, in UTC unless it says otherwise. Raises ValueError or OverflowError."""
    time = datetime.fromisoformat(text)
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def date_in(headers: Headers) -> datetime | None:
    seconds = parse_http_date_safe(headers.get("date", ""))
    return datetime.fromtimestamp(seconds, UTC) if seconds else None


def read_json(text: str) -> Any:
    """None if it is not JSON."""
    data = text.encode(errors="replace")
    if token_json.count_values(data) > MAX_VALUES:
        raise UnreadableInput(f"The JSON has over {MAX_VALUES:,} values.")
    try:
        return token_json.read(data, Findings())
    except token_json.TooDeep as fault:
        raise UnreadableInput(f"The JSON {fault}.") from None
    except token_json.NotJSON:
        return None
