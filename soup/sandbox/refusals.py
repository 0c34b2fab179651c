"""Every refusal has an id that names the check behind it, such as `access_token.audience`.

The protocols have no place for it, so it is never sent. It is left on the request, where a run
reads it to tell whether the right check stopped a what-if.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.log import log_response

from mcp_endpoint.shared import REFUSED_BY

# The id of the site's answer when its database is down.
OUTAGE = "database.outage"
_REASON = "soup.refusal_reason"


@dataclass(eq=False)
class Refusal(Exception):
    """A refusal that any service may make, for it to put in its protocol's form."""

    check: str
    description: str
    status: int = 400
    headers: Mapping[str, str] = field(default_factory=dict)


def as_json(http: HttpRequest, refusal: Refusal, **more: object) -> HttpResponse:
    """For a service whose protocol has no form of its own for errors."""
    body = {"error": refusal.check, "error_description": refusal.description}
    return JsonResponse(body | more, status=refusal.status)


def as_detail(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    """For an endpoint that is no part of a protocol, in the form of the site's API."""
    return JsonResponse({"detail": refusal.description}, status=refusal.status)


def check_id(subject: str, check: str) -> str:
    """("DPoP proof", "replay") gives dpop_proof.replay."""
    return f"{subject.lower().replace(' ', '_')}.{check}"


def note(http: HttpRequest, check: str, reason: str = "") -> None:
    http.META |= {REFUSED_BY: check, _REASON: reason}


def log(http: HttpRequest, response: HttpResponseBase) -> None:
    """In place of Django's line, which has no reason, and misses an error sent as a redirect."""
    if check := noted(http.META):
        line = "Refused %s by %s: %s", http.path, check, reason(http.META)
        log_response(*line, response=cast(HttpResponse, response), request=http, level="warning")


def noted(meta: Mapping[str, Any]) -> str:
    """The id of the check that refused a request, or ""."""
    return str(meta.get(REFUSED_BY, ""))


def reason(meta: Mapping[str, Any]) -> str:
    return str(meta.get(_REASON, ""))
