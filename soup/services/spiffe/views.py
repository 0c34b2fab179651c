"""The page and the endpoints. Each view imports what signs or validates when it is called."""

from typing import TYPE_CHECKING

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal, as_json
from soup.sandbox.requests import read_authorization, read_shaped
from soup.services.spiffe import ids

if TYPE_CHECKING:
    from soup.services.spiffe.bundles import Bundle

# Keys in META, which only a run can set: the bundle of the authority that it has rotated, and
# what validates a token through its Workload API.
RUNS_BUNDLE, RUNS_VALIDATOR = "soup.spiffe_bundle", "soup.spiffe_validator"


guard = Guard("spiffe", as_json)


@require_safe
def index(http: HttpRequest) -> HttpResponse:
    return render(http, "spiffe/index.html", {"origin": settings.BASE_URL, "ids": ids})


@guard.endpoint("GET", "HEAD")
def bundle(http: HttpRequest, trust_domain: str) -> HttpResponse:
    return JsonResponse((http.META.get(RUNS_BUNDLE) or _bundle_of(trust_domain)).as_json())


@guard.endpoint("GET", "HEAD")
def roots(http: HttpRequest, trust_domain: str) -> HttpResponse:
    from cryptography.hazmat.primitives.serialization import Encoding

    pems = (root.public_bytes(Encoding.PEM) for root in _bundle_of(trust_domain).roots)
    return HttpResponse(pems, "text/plain")


@guard.endpoint("POST")
def x509_svid(http: HttpRequest) -> HttpResponse:
    from soup.services.spiffe import samples

    return HttpResponse(samples.x509_svid(read_shaped(http, samples.X509SvidAsked)), "text/plain")


@guard.endpoint("POST")
def jwt_svid(http: HttpRequest) -> HttpResponse:
    from soup.services.spiffe import samples

    asked = read_shaped(http, samples.JwtSvidAsked)
    return HttpResponse(samples.jwt_svid(asked), "application/jwt")


@guard.endpoint("GET")
def report(http: HttpRequest) -> HttpResponse:
    from soup.services.spiffe import reports

    scheme, token = read_authorization(http)
    if scheme != "bearer":
        problem = "Send a JWT-SVID as Authorization: Bearer <token>."
        raise Refusal("token.missing", problem, 401, {"WWW-Authenticate": "Bearer"})
    try:
        caller = http.META.get(RUNS_VALIDATOR, reports.identify)(token, ids.REPORTS)
    except Refusal as refusal:
        challenge = {"WWW-Authenticate": 'Bearer error="invalid_token"'}
        raise Refusal(refusal.check, refusal.description, 401, challenge) from None
    try:
        reports.authorize(caller)
    except Refusal as refusal:
        raise Refusal(refusal.check, refusal.description, 403) from None
    return JsonResponse({"service": ids.REPORTS, "caller": caller})


def _bundle_of(trust_domain: str) -> "Bundle":
    from soup.services.spiffe.authority import SigningAuthority

    if trust_domain not in ids.TRUST_DOMAINS:
        problem = f"The trust domains are {' and '.join(ids.TRUST_DOMAINS)}."
        raise Refusal("authority.trust_domain", problem, 404)
    return SigningAuthority.of(trust_domain).bundle()
