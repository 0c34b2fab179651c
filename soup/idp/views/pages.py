"""The provider's front page, and a redirect URI for trying it with no client of your own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.csrf import csrf_exempt

from soup.idp import metadata, parameters
from soup.idp.clients.client import LOOPBACK_REDIRECT_URIS
from soup.idp.scopes import SCOPES
from soup.idp.site_issuer import issuer_of
from soup.idp.views.decorators import page


@page("GET", "HEAD")
def index(http: HttpRequest) -> HttpResponse:
    issuer = issuer_of(http)
    callback = issuer.endpoint("callback")
    example = {
        "response_type": "code",
        "client_id": "demo-web",
        "redirect_uri": callback,
        "scope": "openid profile orders.read",
    }
    context = {
        "issuer": issuer.url,
        "endpoints": {
            k: v for k, v in metadata.document(issuer).items() if k.endswith("_endpoint")
        },
        "users": issuer.users.values(),
        "clients": issuer.clients.values(),
        "redirect_uris": [callback, *LOOPBACK_REDIRECT_URIS],
        "scopes": SCOPES,
        "resources": issuer.resources,
        "example": f"{issuer.endpoint('authorize')}?{urlencode(example)}",
    }
    return render(http, "idp/index.html", context)


# A form_post response arrives as a POST, and showing it changes nothing.
@csrf_exempt
@page("GET", "POST")
def callback(http: HttpRequest) -> HttpResponse:
    received = list(parameters.read(http).parameters.items())
    return render(http, "idp/callback.html", {"received": received})
