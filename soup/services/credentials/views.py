"""The page that says how to use the service, and its form that makes an offer."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import MINUTE
from soup.sandbox.users import DEMO_USERS
from soup.services.credentials.addresses import issuer_id
from soup.services.credentials.configurations import BADGE, CONFIGURATIONS
from soup.services.credentials.guards import endpoint, page
from soup.services.credentials.issuer import issuance, offers
from soup.services.credentials.models import CredentialOffer
from soup.services.credentials.verifier.requests import DEFAULT_CLAIMS


@page("GET", "HEAD")
def index(http: HttpRequest) -> HttpResponse:
    context = {
        "issuer": issuer_id(),
        "kinds": CONFIGURATIONS.values(),
        "badge": BADGE,
        "ticked": DEFAULT_CLAIMS,
        "users": DEMO_USERS.values(),
        "review_seconds": issuance.REVIEW.seconds,
    }
    return render(http, "credentials/index.html", context)


# It reads no cookie, and the endpoint for offers does the same for anybody.
@csrf_exempt
@page("POST")
def new_offer(http: HttpRequest) -> HttpResponse:
    try:
        order = msgspec.convert(http.POST.dict(), offers.OfferOrder, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("offer.form", f"The form cannot be read: {error}.") from None
    minutes = {"minutes": CredentialOffer.LIFETIME // MINUTE}
    return render(http, "credentials/offer.html", {**offers.make(http, order), **minutes})


@endpoint("GET", "POST")
def unknown(http: HttpRequest) -> HttpResponse:
    raise Refusal("path", f"There is no such endpoint. They are listed at {issuer_id()}/.", 404)
