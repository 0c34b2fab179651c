"""Where an issuer of `soup provider` answers otherwise than the site's."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from soup.idp import metadata
from soup.idp.errors import OAuthError
from soup.idp.scopes import USER_SCOPES
from soup.idp.views import registration
from soup.idp.views.decorators import endpoint, page
from soup.provider.issuer import open_issuer

# The site's own APIs, which are not here.
_LEFT_OUT = ("protected_resources", "authorization_details_types_supported")


@csrf_exempt
@page("GET", "HEAD")
def index(http: HttpRequest) -> HttpResponse:
    issuer = open_issuer(http)
    context = {
        "issuer": issuer,
        "controls": issuer.tenant.controls,
        "is_listed": issuer.users.automatic in list(issuer.users),
        "requests": list(issuer.tenant.journal.entries)[::-1],
    }
    return render(http, "issuer.html", context)


@endpoint("GET", "HEAD")
def configuration(http: HttpRequest) -> HttpResponse:
    issuer = open_issuer(http)
    document = metadata.document(issuer) | metadata.BACK_CHANNEL
    document["scopes_supported"] = list(USER_SCOPES)
    closed = () if issuer.tenant.controls.clients is None else ("registration_endpoint",)
    return JsonResponse({n: v for n, v in document.items() if n not in (*_LEFT_OUT, *closed)})


@endpoint("POST")
def register(http: HttpRequest) -> HttpResponseBase:
    if open_issuer(http).tenant.controls.clients is not None:
        problem = "This issuer has `clients` set, so no other can register."
        raise OAuthError("registration.closed", "access_denied", problem, 403)
    return registration.register(http)


@endpoint("GET", "HEAD", "POST", "PUT", "DELETE")
def unknown(http: HttpRequest) -> HttpResponse:
    listing = open_issuer(http).endpoint("openid_configuration")
    problem = (
        f"There is no such endpoint. A path starts with an issuer's name, and {listing} lists "
        "this one's endpoints."
    )
    raise OAuthError("endpoint.unknown", "invalid_request", problem, 404)
