"""The sandbox's guard, with a refusal in the form that each kind of caller reads."""

from collections.abc import Callable

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from mcp_endpoint.shared import View
from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal, as_detail
from soup.services.saml import names
from soup.services.saml.wire import soap

# The checks that a person meets by going back or reloading.
_REPEATS = {"request.match", "replay.assertion", "artifact.replay", "logout.request"}


def _fault(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    # SOAP 1.1 would have status 500, which blames the server. SOAP 1.2 corrected that.
    return soap.answer(soap.fault(refusal.description), status=refusal.status)


def _page(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    if http.content_type == names.PAOS_TYPE:
        return _fault(http, refusal)
    party = http.resolver_match.kwargs if http.resolver_match else {}
    context = {
        "description": refusal.description,
        "is_repeat": refusal.check in _REPEATS,
        "is_status": refusal.check == "response.status",
        "app": party.get("app"),
    }
    return render(http, "saml/error.html", context, status=refusal.status)


endpoint = Guard("saml", as_detail).endpoint
soap_endpoint = Guard("saml", _fault).endpoint("POST")


def page(*methods: str) -> Callable[[View], View]:
    # Chromium holds every redirect after a form to form-action, even the service provider's own.
    anywhere = csp_replace({"form-action": None})
    return lambda view: anywhere(Guard("saml", _page).page(*methods)(view))
