"""The provider's front page, and a redirect URI for trying it with no client of your own."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.csrf import csrf_exempt

from soup.idp import audiences as addresses
from soup.idp import metadata, parameters
from soup.idp import site_issuer as demo
from soup.idp.scopes import SCOPES
from soup.idp.views.decorators import page


@page("GET", "HEAD")
def index(http: HttpRequest) -> HttpResponse:
    callback = addresses.url("callback")
    example = {
        "response_type": "code",
        "client_id": "demo-web",
        "redirect_uri": callback,
        "scope": "openid profile orders.read",
    }
    context = {
        "issuer": settings.IDP_ISSUER,
        "endpoints": {k: v for k, v in metadata.document().items() if k.endswith("_endpoint")},
        "users": demo.USERS.values(),
        "clients": demo.CLIENTS.values(),
        "redirect_uris": [callback, *demo.LOOPBACK_REDIRECT_URIS],
        "scopes": SCOPES,
        "resources": addresses.resources(),
        "example": f"{addresses.url('authorize')}?{urlencode(example)}",
    }
    return render(http, "idp/index.html", context)


# A form_post response arrives as a POST, and showing it changes nothing.
@csrf_exempt
@page("GET", "POST")
def callback(http: HttpRequest) -> HttpResponse:
    received = list(parameters.read(http).parameters.items())
    return render(http, "idp/callback.html", {"received": received})
