"""The endpoints that clients call directly."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse

from soup.idp import audiences as addresses
from soup.idp import authorization_requests, dpop, metadata, parameters
from soup.idp.clients import authentication as client_authentication
from soup.idp.clients import client as clients
from soup.idp.clients import metadata as client_metadata
from soup.idp.errors import Refusal
from soup.idp.models import RefreshToken
from soup.idp.server import server
from soup.idp.tokens import issuing as tokens
from soup.idp.views.decorators import endpoint

_TOKEN_GRANTS = [name for name in client_metadata.GRANT_TYPES if name != "implicit"]


@endpoint("GET", "HEAD")
def configuration(http: HttpRequest) -> HttpResponse:
    return JsonResponse(metadata.document())


@endpoint("POST")
def par(http: HttpRequest) -> HttpResponse:
    return JsonResponse(authorization_requests.push(http), status=201)


@endpoint("POST")
def token(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    if request.require("grant_type") not in _TOKEN_GRANTS:
        raise Refusal("unsupported_grant_type", f"Use one of: {', '.join(_TOKEN_GRANTS)}.")
    request.dpop_jkt = dpop.proven_key(request, needs_nonce=True)
    return server.create_token_response(request)


@endpoint("POST")
def introspect(http: HttpRequest) -> HttpResponse:
    """RFC 7662. A token that the caller has no business with looks like any dead one."""
    request = parameters.read(http)
    client = client_authentication.authenticate(request)
    if client.is_public:
        raise Refusal("invalid_client", "A public client cannot introspect tokens.", 401)
    claims = _describe(request.require("token"))
    if claims and (claims["client_id"] == client.client_id or _is_meant_for(client, claims)):
        return JsonResponse({"active": True} | claims)
    return JsonResponse({"active": False})


@endpoint("POST")
def revoke(http: HttpRequest) -> HttpResponse:
    """RFC 7009. A refresh token takes its whole grant with it; an access token goes alone."""
    request = parameters.read(http)
    client = client_authentication.authenticate(request)
    value = request.require("token")
    # A rotated refresh token still counts: its holder wants the grant to end.
    if stored := RefreshToken.find_live(value):
        owner, identifier = stored.client_id, stored.grant_id
    elif claims := _describe(value):
        owner, identifier = claims["client_id"], claims["jti"]
    else:
        return HttpResponse()
    if owner != client.client_id:
        raise Refusal("invalid_grant", "The token was issued to another client.")
    tokens.revoke(identifier)
    return HttpResponse()


@endpoint("GET", "HEAD", "POST", "PUT", "DELETE")
def unknown(http: HttpRequest) -> HttpResponse:
    """Clients that probe for metadata give up on an HTML 404, so only a browser gets one."""
    if "text/html" in http.headers.get("Accept", ""):
        raise Http404
    listing = addresses.url("openid_configuration")
    problem = f"There is no such endpoint. None ends in a slash; they are listed at {listing}"
    raise Refusal("invalid_request", problem, 404)


def _is_meant_for(client: clients.Client, claims: dict[str, Any]) -> bool:
    return "aud" in claims and client.serves in tokens.audience_of(claims)


def _describe(value: str) -> dict[str, Any] | None:
    """A live token of either kind. The two never look alike, so token_type_hint is not needed."""
    with suppress(Refusal):
        claims = tokens.read_access_token(value, "token", "invalid_token")
        return claims | {"token_type": "DPoP" if "cnf" in claims else "Bearer"}
    stored = RefreshToken.find_live(value)
    if stored is None or stored.used or tokens.is_revoked(stored.grant_id):
        return None
    return {
        "iss": settings.IDP_ISSUER,
        "sub": stored.subject,
        "client_id": stored.client_id,
        "scope": stored.scope,
        "exp": int(stored.expires_at.timestamp()),
    }
