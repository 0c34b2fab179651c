"""Reads a HAR file or SAML-tracer's export, and keeps the requests that may be about identity.

static/js/trace_file.js makes the same choice in the browser, before anything is uploaded.
"""

import base64
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlencode

import msgspec
from msgspec import Struct

from soup.inspector.expected import Work
from soup.inspector.findings import UnreadableInput, quote
from soup.inspector.wire import envelope
from soup.inspector.wire.encoded import encodable
from soup.inspector.wire.envelope import Envelope, Headers, HttpPair

MAX_BODY = 512 * 1024

_START = re.compile(r'\s*\{.{0,200}?"(?:log"\s*:\s*\{|requests"\s*:\s*\[)', re.DOTALL)
_HEADERS = {
    "authorization",
    "cache-control",
    "content-type",
    "date",
    "dpop",
    "if-match",
    "location",
    "www-authenticate",
}
_TELLING = re.compile(
    r"(?:^|[?&#])(?:SAML\w{3,8}|code|state|error|token|response|\w{0,12}_(?:token|code|type|id|hint)"
    r"|sid|post_logout_redirect_uri|credential_offer\w{0,4})=|^eyJ|clientDataJSON"
    r'|"(?:access_token|id_token|grant_type|device_code|request_uri|redirect_uris|jwks_uri|kty'
    r'|token_endpoint|authorization_servers|credential_issuer|pubKeyCredParams|rpId|Operations)"'
    r'|"auth_req_id"|"sets":\s*\{\s*"'
    r"|urn:oasis:names:tc:SAML:2|urn:ietf:params:scim:"
)
_TELLING_PATH = re.compile(
    "(?i:userinfo|introspect)|/(?:Users|Groups|Schemas|ResourceTypes|ServiceProviderConfig)\\b"
)
# All that is read of a page: an error that is shown, or posted to a window, in place of a redirect.
_CLUE = re.compile(r'AADSTS\d{5,7}|redirect_uri_mismatch|error"?: ?"[a-z]{5,11}_required')
_PART = re.compile(r'; name="([\w-]{1,40})"\r\n\r\n([^\r]*)')


@dataclass(frozen=True)
class Capture:
    format: str
    pairs: list[HttpPair]
    # How many requests were recorded.
    size: int
    # Why some of those could not be read.
    faults: list[str] = field(default_factory=list)


class _NameValue(Struct):
    name: str
    value: str | None = None


class _Content(Struct, rename="camel"):
    mime_type: str | None = None
    text: str | None = None
    encoding: str | None = None
    params: list[_NameValue] = []


class _HarMessage(Struct, rename="camel"):
    method: str = "GET"
    url: str = ""
    status: int | None = None
    headers: list[_NameValue] = []
    post_data: _Content | None = None
    content: _Content | None = None
    redirect_url: str | None = msgspec.field(default=None, name="redirectURL")


class _HarEntry(Struct, rename="camel"):
    request: _HarMessage
    response: _HarMessage | None = None
    started_date_time: str = ""


class _Traced(Struct, rename="camel"):
    method: str
    url: str
    # Its first releases wrote pairs.
    request_headers: list[_NameValue | tuple[str, str]] | None = None
    response_headers: list[_NameValue | tuple[str, str]] | None = None
    response_status: int | str | None = None
    post: list[tuple[str, str]] | None = None
    saml: str | None = None


def read(text: str, work: Work) -> Capture | None:
    """None if it is neither kind of file."""
    if not _START.match(text):
        return None
    try:
        match json.JSONDecoder().raw_decode(text.lstrip())[0]:
            case {"log": {"entries": list(listed)} as log}:
                format, entries = "HAR file", msgspec.convert(listed, list[_HarEntry], strict=False)
                # The page says how many there were before it dropped some.
                size = log.get("_recorded")
            case {"requests": [{"url": _}, *_] | [] as listed} as export:
                traced, ended = msgspec.convert(listed, list[_Traced]), str(export.get("timestamp"))
                format, entries, size = "SAML-tracer export", [_as_har(t, ended) for t in traced], 0
            case _:
                return None
    except (ValueError, RecursionError) as error:
        cause = quote(str(error), 200)
        raise UnreadableInput(f"This trace is damaged, or was cut short: {cause}.") from None
    capture = Capture(format, [], size if type(size) is int and size > 0 else len(entries))
    for entry, bodies in _telling(entries):
        location = _headers(entry.response or _HarMessage()).get("location", "")
        work.spend_on("".join([entry.request.url, location, *bodies]))
        try:
            capture.pairs.append(_pair(entry, *bodies))
        except UnreadableInput as error:
            capture.faults.append(str(error))
    if all(pair.time for pair in capture.pairs):
        capture.pairs.sort(key=lambda pair: pair.time or 0)
    return capture


def _as_har(traced: _Traced, ended: str) -> _HarEntry:
    """It has no bodies of responses, and no times but their Date headers."""

    def listed(headers: list[_NameValue | tuple[str, str]] | None) -> list[_NameValue]:
        return [_NameValue(*h) if isinstance(h, tuple) else h for h in headers or []]

    form = []
    for name, value in traced.post or []:
        # An export can mask or hash what was posted, but keeps the message decoded beside it.
        if re.match(r"\{hash:|\*+$", value):
            if name not in ("SAMLRequest", "SAMLResponse") or not traced.saml:
                continue
            value = traced.saml
        form.append(_NameValue(name, value))
    status = traced.response_status if isinstance(traced.response_status, int) else 0
    response = _HarMessage(status=status, headers=listed(traced.response_headers))
    date = envelope.date_in(_headers(response))
    request = _HarMessage(traced.method, traced.url, None, listed(traced.request_headers))
    request.post_data = _Content(params=form)
    return _HarEntry(request, response, date.isoformat() if date else ended)


def _telling(entries: list[_HarEntry]) -> Iterator[tuple[_HarEntry, tuple[str, str]]]:
    """Each with as much of its two bodies as may be read."""
    presented = set()
    for entry in entries:
        request, response = entry.request, entry.response or _HarMessage()
        if request.method == "OPTIONS" or request.url.startswith(("data:", "blob:")):
            continue
        sent, answered = _text(request.post_data), _text(response.content)
        sent = sent if _TELLING.search(sent) else ""
        is_known = bool(_TELLING_PATH.search(request.url.partition("?")[0]))
        if "html" in ((response.content and response.content.mime_type) or ""):
            answered = found[0].rpartition('"')[2] if (found := _CLUE.search(answered)) else ""
            tells = bool(answered)
        else:
            tells = bool(_TELLING.search(answered))
            answered = answered if tells or is_known or (response.status or 0) >= 400 else ""
        headers = _headers(request) | _headers(response)
        # An app sends one token with every call. Its first use and first refusal are enough.
        use = (headers.get("authorization", ""), response.status in (401, 403))
        is_new = use[0].lower().startswith(("bearer", "dpop")) and use not in presented
        presented.add(use)
        addresses = (request.url, headers.get("location", ""))
        if sent or tells or is_known or is_new or any(map(_TELLING.search, addresses)):
            yield entry, (sent, answered)


def _text(content: _Content | None) -> str:
    if not content or len(content.text or "") > MAX_BODY:
        return ""
    if re.search("script|css|image|font|video|audio|wasm", content.mime_type or ""):
        return ""
    if not content.text:
        return urlencode(
            [(each.name, each.value or "") for each in content.params], errors="replace"
        )
    if content.text.startswith("--"):
        return urlencode(_PART.findall(content.text), errors="replace")
    if content.encoding == "base64":
        with suppress(ValueError):
            return base64.b64decode(content.text).decode()
    return content.text


def _headers(message: _HarMessage) -> Headers:
    found = {each.name.lower(): each.value or "" for each in message.headers}
    found.setdefault("location", message.redirect_url or "")
    return {name: encodable(found[name]) for name in _HEADERS if found.get(name)}


def _pair(entry: _HarEntry, sent: str, answered: str) -> HttpPair:
    url, method = encodable(entry.request.url), encodable(entry.request.method)
    request = envelope.of_request(method, url, _headers(entry.request), _body(sent))
    response, time = None, None
    if entry.response and (status := entry.response.status or 0) > 0:
        response = envelope.of_response(status, url, _headers(entry.response), _body(answered))
    with suppress(ValueError, OverflowError):
        time = envelope.read_time(entry.started_date_time)
    return HttpPair(request, response, time)


def _body(text: str) -> Envelope:
    return envelope.of_body(encodable(text))
