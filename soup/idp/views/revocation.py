"""The revocation endpoint (RFC 7009)."""

from django.http import HttpRequest, HttpResponse

from soup.idp import parameters
from soup.idp.clients import authentication
from soup.idp.errors import OAuthError
from soup.idp.models import RefreshToken
from soup.idp.tokens import reading, revocation
from soup.idp.views.decorators import endpoint


@endpoint("POST")
def revoke(http: HttpRequest) -> HttpResponse:
    """A refresh token takes its whole grant with it; an access token goes alone."""
    request = parameters.read(http)
    client = authentication.authenticate(request)
    value = request.require("token")
    # A rotated refresh token still counts: its holder wants the grant to end.
    if stored := RefreshToken.of(request.issuer).find_live(value):
        owner, identifier = stored.client_id, stored.grant_id
    elif claims := reading.describe(request.issuer, value):
        owner, identifier = claims["client_id"], claims["jti"]
    else:
        return HttpResponse()
    if owner != client.client_id:
        raise OAuthError(
            "revocation.owner", "invalid_grant", "The token was issued to another client."
        )
    revocation.revoke(request.issuer, identifier)
    return HttpResponse()
