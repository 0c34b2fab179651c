"""Answers 304 to a client that already has the page."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response, set_response_etag

from soup.middleware.fast_path import Handler

_PAGES = ("text/", "image/svg+xml", "application/xml")


def revalidate_pages(get_response: Handler) -> Handler:
    """Django's own would also do this to the sandbox's protocols, which have rules of their own.

    It goes outside what sets a page's policy, which a 304 would replace with the default one.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if not (
            request.method in ("GET", "HEAD")
            and isinstance(response, HttpResponse)
            and response.status_code == 200
            and response.get("Content-Type", "").startswith(_PAGES)
            and "no-store" not in response.get("Cache-Control", "")
            # A page with a CSRF token sets a cookie, and is never the same twice.
            and not response.cookies
        ):
            return response
        response.setdefault("Cache-Control", "no-cache")
        if "ETag" not in response:
            set_response_etag(response)
        return get_conditional_response(request, response.get("ETag"), None, response) or response

    return middleware
