"""The controls' endpoints. No web page can reach them: mounting.py refuses an Origin."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from mcp_endpoint.shared import View
from soup.idp.tokens import access_tokens
from soup.provider import claims, tenants
from soup.provider.controls import MAX_BYTES
from soup.provider.issuer import open_issuer
from soup.sandbox.guard import Guard
from soup.sandbox.refusals import as_detail
from soup.sandbox.requests import read_json

CLIENT_ID = "soup-provider"


def _control(*methods: str) -> Callable[[View], View]:
    return lambda view: csrf_exempt(Guard("provider", as_detail).page(*methods)(view))


@_control("PUT", "DELETE")
def control(http: HttpRequest) -> HttpResponse:
    tenant = open_issuer(http).tenant
    if http.method == "DELETE":
        tenants.forget(tenant)
        return HttpResponse(status=204)
    tenant.controls = tenant.controls.changed(read_json(http, MAX_BYTES))
    return JsonResponse(tenant.controls.summary())


@_control("GET")
def requests(http: HttpRequest) -> HttpResponse:
    return JsonResponse({"requests": list(open_issuer(http).tenant.journal.entries)})


@_control("POST")
def token(http: HttpRequest) -> HttpResponse:
    issuer, given = open_issuer(http), claims.read("", read_json(http))
    subject = given.get("sub") or issuer.users.automatic or CLIENT_ID
    extra = {**issuer.users.claims_of(subject), **given}
    minted = access_tokens.mint(issuer, subject=subject, client_id=CLIENT_ID, extra=extra)
    answer = {"access_token": issuer.saboteur.token(minted)}
    return JsonResponse(
        answer | {"token_type": "DPoP" if "jkt" in (given.get("cnf") or {}) else "Bearer"}
    )


@_control("POST")
def rotate(http: HttpRequest) -> HttpResponse:
    keys = open_issuer(http).tenant.keys
    keys.rotate()
    return JsonResponse(keys.jwks())
