"""The introspection endpoint (RFC 7662)."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.idp import parameters
from soup.idp.clients import authentication
from soup.idp.clients.client import Client
from soup.idp.errors import OAuthError
from soup.idp.tokens import reading
from soup.idp.views.decorators import endpoint


@endpoint("POST")
def introspect(http: HttpRequest) -> HttpResponse:
    """A token that the caller has no business with looks like any dead one."""
    request = parameters.read(http)
    client = authentication.authenticate(request)
    if client.is_public:
        raise OAuthError(
            "introspection.public_client",
            "invalid_client",
            "A public client cannot introspect tokens.",
            401,
        )
    claims = reading.describe(request.issuer, request.require("token"))
    if claims and (claims["client_id"] == client.client_id or _is_meant_for(client, claims)):
        return JsonResponse({"active": True} | claims)
    return JsonResponse({"active": False})


def _is_meant_for(client: Client, claims: dict[str, Any]) -> bool:
    return "aud" in claims and client.receives(reading.audience_of(claims))
