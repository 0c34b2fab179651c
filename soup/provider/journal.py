"""An issuer's latest requests, as `control/requests` lists them. It keeps no secret."""

import logging
from collections import deque
from itertools import islice
from typing import Any
from urllib.parse import parse_qs

import httpx
from authlib.oauth2.rfc6749.util import extract_basic_authorization
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from soup.idp import parameters
from soup.sandbox import refusals

MAX_ENTRIES = 100
MAX_PARAMETERS = 30
MAX_TEXT = 500
_SECRETS = {
    *parameters.TOKENS,
    *("access_token", "client_notification_token", "client_secret", "code_verifier"),
    *("csrfmiddlewaretoken", "password", "ticket"),
}

logger = logging.getLogger(__name__)


class Journal:
    def __init__(self) -> None:
        self.entries: deque[dict[str, Any]] = deque(maxlen=MAX_ENTRIES)

    def received(
        self, http: HttpRequest, sent: dict[str, str], response: HttpResponseBase, fault: str | None
    ) -> None:
        check, status = refusals.noted(http.META), response.status_code
        reason = refusals.reason(http.META) or check or (status >= 400 and response.reason_phrase)
        shown = {
            name[:MAX_TEXT]: "(hidden)" if name in _SECRETS else value[:MAX_TEXT]
            for name, value in islice(sent.items(), MAX_PARAMETERS)
        }
        details = {"parameters": shown, "check": check, "reason": reason, "fault": fault}
        client = extract_basic_authorization(http.headers)[0] or sent.get("client_id", "")
        self._add(
            http.method, status, path=http.path[:MAX_TEXT], client=client[:MAX_TEXT], **details
        )

    def sent(self, request: httpx.Request, status: int | None, reason: str) -> None:
        if reason:
            logger.warning("Posted to %s: %s", request.url, reason)
        self._add(request.method, status, sentTo=str(request.url), reason=reason)

    def _add(self, method: str | None, status: int | None, **details: object) -> None:
        entry = {"time": timezone.now(), "method": method, "status": status}
        self.entries.append(entry | {name: value for name, value in details.items() if value})


def parameters_of(http: HttpRequest) -> dict[str, str]:
    """Those of the query and of any form. The view can still read the body."""
    is_form = http.content_type == "application/x-www-form-urlencoded"
    form = http.body[: parameters.MAX_BODY].decode(errors="replace") if is_form else ""
    given = parse_qs(f"{http.META.get('QUERY_STRING', '')}&{form}")
    return {name: " ".join(values) for name, values in given.items()}
