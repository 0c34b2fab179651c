"""What a response says, whatever its protocol."""

from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import httpx
import msgspec
from django.utils.text import Truncator

from soup.runs.engine.recording import Body
from soup.sandbox.html import Page

MAX_DESCRIPTION = 500


class ReportedError(NamedTuple):
    error: str
    description: str


def json_in(content_type: str, body: str | bytes) -> Any:
    """The value in a JSON body. None if the body is of another type, empty or malformed."""
    try:
        return msgspec.json.decode(body) if "json" in content_type else None
    except ValueError:
        return None


def members(response: httpx.Response) -> dict[str, Any]:
    """The parameters of a redirect, or the members of a JSON object."""
    if response.has_redirect_location:
        target = urlsplit(response.headers["Location"])
        return dict(parse_qsl(target.fragment or target.query))
    value = json_in(response.headers.get("Content-Type", ""), response.content)
    return value if isinstance(value, dict) else {}


def http_error(response: httpx.Response) -> ReportedError | None:
    """An error status, with what its page, its `detail` (RFC 9457) or else its body says."""
    if not response.is_error:
        return None
    error, detail = f"HTTP {response.status_code}", members(response).get("detail")
    if "html" in response.headers.get("Content-Type", ""):
        shown = Page(response.text).texts
        error, detail = shown.get("error", error), shown.get("error-description")
    elif not isinstance(detail, str) and not Body.holding(response.content).encoding:
        detail = Truncator(" ".join(response.text.split())).chars(MAX_DESCRIPTION)
    return ReportedError(error, str(detail or response.reason_phrase))
