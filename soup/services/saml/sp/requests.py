"""The requests that a service provider has sent. Each belongs to the browser that carried it."""

import secrets

from django.http import HttpRequest, HttpResponse

from soup.sandbox.checks import require
from soup.services.saml import browsers
from soup.services.saml.models import PendingRequest
from soup.services.saml.parties import ServiceProvider
from soup.services.saml.wire.xml import Element

_COOKIE = "browser"


def remember(
    http: HttpRequest, sp: ServiceProvider, request: Element, carrier: HttpResponse
) -> HttpResponse:
    """The cookie is kept, so that several tabs can sign in at once."""
    browser = browsers.cookie(http, sp, _COOKIE)
    if not (browser.isascii() and browser.isalnum()):
        browser = secrets.token_hex(16)
    PendingRequest.add(http, f"{sp.name} {request.get('ID')} {browser}", sp.lifetimes.request)
    return browsers.set_cookie(carrier, sp, _COOKIE, browser)


def require_answered(http: HttpRequest, sp: ServiceProvider, request_id: str | None) -> None:
    browser = browsers.cookie(http, sp, _COOKIE)
    pending = PendingRequest.rows().take(f"{sp.name} {request_id} {browser}")
    rule = "The InResponseTo must be the ID of an open request that this very client carried."
    require("request.match", rule, pending is not None, InResponseTo=request_id)
