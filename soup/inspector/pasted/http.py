"""HTTP as text: raw, as specifications print it, or as curl shows it."""

import re

from soup.idp.clients.redirect_uris import LOOPBACK_PATTERN
from soup.inspector.findings import UnreadableInput
from soup.inspector.pasted import curl, objects
from soup.inspector.wire import envelope
from soup.inspector.wire.envelope import Envelope, Headers, HttpPair
from soup.sandbox.html import Page

MAX_MESSAGES = 200
MAX_TAGS = 2000

_START = re.compile(
    r"^[ \t]{0,16}(?:(GET|POST|PUT|PATCH|DELETE) (?=/|\w+://)|HTTP/[\d.]+ ([1-5]\d\d)\b)",
    re.MULTILINE,
)
HEADER = re.compile(r"\s{0,16}([A-Za-z][\w-]{0,60}):(?!//)(.*)")
_VERBOSE = re.compile(r"^(?:> [A-Z]+ \S+ HTTP/|< HTTP/)", re.MULTILINE)
# curl's remarks, its counts of bytes, and its progress meter.
_REMARK = re.compile(
    r"^(?:\* .*|[{}] \[\d+ bytes data\]| *% Total.*| +Dload +Upload.*| *\d+ +\d+\S* +\d+ .*:.*)\n?"
    r"|\* (?:Connection #|Closing [cC]onnection|shutting down).*",
    re.MULTILINE,
)


def pairs(text: str) -> list[HttpPair]:
    """The requests and responses in it, in order. Empty if it is not HTTP."""
    text = text.replace("\r\n", "\n")
    if is_verbose := bool(_VERBOSE.search(text)):
        text = re.sub(r"(?m)^[<>](?: |$)", "", _REMARK.sub("", text))
    starts = list(_START.finditer(text))
    if len(starts) > MAX_MESSAGES:
        raise UnreadableInput(f"There are more than {MAX_MESSAGES} HTTP messages.")
    ends = [start.start() for start in starts] + [len(text)]
    found: list[HttpPair] = []
    if command := curl.COMMAND.search(text, 0, ends[0]):
        request = curl.request(text[command.end() : ends[0]])
        found.append(HttpPair(request, None))
        # What it printed, without -v or -i.
        if not starts and (output := re.search(r"[^\\^`]\n(\{.*)", text[command.end() :], re.S)):
            answer = envelope.of_response(200, request.url, {}, _body(output[1]))
            found[0] = found[0]._replace(response=answer)
    for start, end in zip(starts, ends[1:], strict=True):
        line, headers, content = _split(text[start.end() : end])
        last = found[-1] if found and not found[-1].response else None
        if start[2] and start[2] != "100":
            url = last.request.url if last and last.request else ""
            response = envelope.of_response(int(start[2]), url, headers, _body(content))
            found[len(found) - bool(last) :] = [HttpPair(last and last.request, response)]
        # Only the command has the body that -v leaves out.
        elif start[1] and not (command and is_verbose and start is starts[0]):
            request = envelope.of_request(start[1], _url(line, headers), headers, _body(content))
            found.append(HttpPair(request, None))
    return found


def page_form(text: str) -> Envelope | None:
    """The hidden fields that a page will post."""
    if not re.search(r"(?i)<input\b", text):
        return None
    if text.count("<") > MAX_TAGS:
        raise UnreadableInput(f"The page has over {MAX_TAGS:,} tags. Paste only its form.")
    page = Page(text)
    return Envelope(dict(page.hidden), "form", url=page.action.partition("?")[0])


def _body(text: str) -> Envelope:
    """As `envelope.of_body`, but it may be wrapped, have text after it, or be a page."""
    text = text.strip()
    if text.startswith("{") and isinstance(value := objects.inside(text), dict):
        return Envelope(value, "json")
    bare = text if text.startswith("<") else re.sub(r"\n\s*+", "", text)
    return page_form(text) or envelope.of_body(bare)


def _split(message: str) -> tuple[str, Headers, str]:
    """What is left of the first line, the headers and the body."""
    head, *rest = re.split(r"\n[ \t]*+\n", message, maxsplit=1)
    line, *lines = head.split("\n")
    parts: dict[str, list[str]] = {"": [line]}
    name = ""
    for number, each in enumerate(lines):
        if header := HEADER.match(each):
            name = header[1].lower()
            parts[name] = [header[2]]
        elif name and each.lstrip().startswith(("{", "<", "grant_type=", "SAML")):
            rest = ["\n".join([*lines[number:], *rest])]
            break
        else:
            # A long line is folded, after the scheme of Authorization too.
            parts[name].append(each)
    joined = {name: _unfold(pieces) for name, pieces in parts.items()}
    return joined.pop(""), joined, "".join(rest)


def _unfold(pieces: list[str]) -> str:
    first, *others = (piece.strip() for piece in pieces)
    return (first + " " * first.isalpha() + "".join(others)).strip()


def _url(line: str, headers: Headers) -> str:
    target = re.sub(r" ?HTTP/[\d.]+$", "", line).replace(" ", "")
    if not target.startswith("/") or not (host := headers.get("host")):
        return target
    # HTTP does not say its scheme.
    is_local = re.match(rf"{LOOPBACK_PATTERN}(?::|$)", host)
    return f"{'http' if is_local else 'https'}://{host}{target}"
