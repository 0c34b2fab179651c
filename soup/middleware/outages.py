"""A database that is down, busy or full is a 503, whichever view met it."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response

from mcp_endpoint.shared import is_outage
from soup.middleware.refusals import refuse
from soup.sandbox import refusals

RETRY_SECONDS = 5


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return unavailable(request, error) if is_outage(error) else None


def unavailable(request: HttpRequest, error: BaseException) -> HttpResponse:
    reason = "The database is unavailable. Try again shortly."
    response = refuse(request, 503, reason, RETRY_SECONDS)
    refusals.note(request, refusals.OUTAGE)
    event = "The database is unavailable at %s: %s"
    log_response(event, request.path, error, response=response, request=request, level="warning")
    return response
