"""The site's rate limits, counted as /mcp counts its own."""

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from mcp_endpoint.shared import retry_after
from soup.middleware.fast_path import Handler
from soup.middleware.refusals import refuse

SIGN_IN_RATE = "10/minute"


def limit_requests(get_response: Handler) -> Handler:
    """Counts whatever reaches it. /mcp, /healthz and static files are answered before it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if wait := retry_after(request, "site", settings.SITE_RATE_LIMIT):
            reason = f"Too many requests from this address. Try again in {wait} seconds."
            return refuse(request, 429, reason, wait)
        return get_response(request)

    return middleware


def admin_sign_in(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and (wait := retry_after(request, "admin", SIGN_IN_RATE)):
        reason = f"Too many attempts to sign in. Try again in {wait} seconds."
        return refuse(request, 429, reason, wait)
    return admin.site.login(request)
