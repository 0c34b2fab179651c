"""The token endpoint. Each grant is in ../grants."""

from django.http import HttpRequest, HttpResponse

from soup.idp import dpop, parameters
from soup.idp.errors import OAuthError
from soup.idp.grant_types import GRANT_TYPES
from soup.idp.server import OAuthServer
from soup.idp.views.decorators import endpoint

_TOKEN_GRANTS = [name for name in GRANT_TYPES if name != "implicit"]


@endpoint("POST")
def token(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    if request.require("grant_type") not in (*_TOKEN_GRANTS, "password"):
        raise OAuthError(
            "grant_type", "unsupported_grant_type", f"Use one of: {', '.join(_TOKEN_GRANTS)}."
        )
    request.dpop_jkt = dpop.proven_key(request, needs_nonce=True)
    return OAuthServer(request.issuer).create_token_response(request)
