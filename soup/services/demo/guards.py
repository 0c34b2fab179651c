from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal


def _show(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    error = "invalid_token" if refusal.status == 401 else "invalid_request"
    body = {"error": error, "error_description": refusal.description}
    return JsonResponse(body, status=refusal.status)


guard = Guard("demo", _show)
