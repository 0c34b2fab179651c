"""The files that demo clients publish about themselves."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.idp.clients.client import LOOPBACK_REDIRECT_URIS
from soup.idp.site_issuer import site_issuer
from soup.services.demo.guards import guard

# The names are reserved (RFC 2606). They are two hosts, so a pairwise client needs the file.
SECTOR = ("https://app.example/callback", "https://shop.example/callback")


@guard.endpoint("GET", "HEAD")
def sector(http: HttpRequest) -> HttpResponse:
    return JsonResponse(SECTOR, safe=False)


@guard.endpoint("GET", "HEAD")
def mcp_client(http: HttpRequest) -> HttpResponse:
    """A client ID metadata document. Any app on the user's own machine can sign in with it."""
    issuer = site_issuer()
    return JsonResponse(
        {
            "client_id": issuer.origin + http.path,
            "client_name": "Demo MCP client",
            "redirect_uris": [*LOOPBACK_REDIRECT_URIS, issuer.endpoint("callback")],
            "grant_types": ["authorization_code", "refresh_token"],
            "token_endpoint_auth_method": "none",
        }
    )
