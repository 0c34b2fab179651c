"""SCIM's error message (RFC 7644 section 3.12)."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.sandbox.refusals import Refusal
from soup.services.scim.schemas import MESSAGES

MEDIA_TYPE = "application/scim+json"


@dataclass(eq=False)
class ScimRefusal(Refusal):
    scim_type: str | None = None


def error_body(refusal: Refusal) -> dict[str, object]:
    scim_type = refusal.scim_type if isinstance(refusal, ScimRefusal) else None
    if refusal.check in ("body.json", "body.depth"):
        scim_type = "invalidSyntax"
    typed = {"scimType": scim_type} if scim_type else {}
    detail = refusal.description
    return {
        "schemas": [f"{MESSAGES}:Error"],
        "status": str(refusal.status),
        **typed,
        "detail": detail,
    }


def error_response(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    return JsonResponse(error_body(refusal), status=refusal.status, content_type=MEDIA_TYPE)
