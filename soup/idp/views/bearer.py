"""Checks the bearer or DPoP token at the provider's APIs (RFC 6750, RFC 9449 section 7)."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from mcp_endpoint.shared import View
from soup.idp import dpop
from soup.idp.clients import jwts
from soup.idp.errors import OAuthError
from soup.idp.issuer import Issuer
from soup.idp.parameters import MAX_TOKEN, OAuthRequest
from soup.idp.tokens import reading
from soup.idp.views.decorators import error_json
from soup.sandbox.requests import read_authorization

Claims = dict[str, Any]
_Resource = Callable[[Issuer, Claims], dict[str, Any]]
_ALGS = f'algs="{" ".join(jwts.ALGORITHMS)}"'


def protected(resource: str, scope: str | None = None) -> Callable[[_Resource], View]:
    def decorate(answer: _Resource) -> View:
        @wraps(answer)
        def view(http: HttpRequest) -> HttpResponse:
            scheme, token = read_authorization(http)
            if scheme not in ("bearer", "dpop"):
                # RFC 6750 section 3.1: a request with no credentials gets no error code.
                challenge = f'Bearer realm="sandbox", DPoP {_ALGS}'
                return HttpResponse(status=401, headers={"WWW-Authenticate": challenge})
            is_dpop = scheme == "dpop"
            try:
                request = OAuthRequest(http, {})
                claims = _check(request, token, is_dpop, resource, scope)
                return JsonResponse(answer(request.issuer, claims))
            except OAuthError as error:
                return _challenge(http, error, is_dpop, scope)

        return view

    return decorate


def _check(
    request: OAuthRequest, token: str, is_dpop: bool, resource: str, scope: str | None
) -> Claims:
    if len(token) > MAX_TOKEN:
        raise OAuthError(
            "access_token.size",
            "invalid_token",
            f"The access token is over {MAX_TOKEN} characters.",
        )
    claims = reading.read_access_token(request.issuer, token, "access token", "invalid_token")
    if (audience := request.issuer.resources[resource]) not in reading.audience_of(claims):
        problem = f"The access token is for another audience: 'aud' must include {audience}."
        raise OAuthError("access_token.audience", "invalid_token", problem)
    bound = claims.get("cnf", {}).get("jkt", "")
    if bound and not is_dpop:
        problem = "The access token is bound to a DPoP key, so it cannot be used as a bearer token."
        raise OAuthError("access_token.bound", "invalid_token", problem)
    if is_dpop:
        if not bound:
            raise OAuthError(
                "access_token.not_bound",
                "invalid_token",
                "The access token has no DPoP key: send it as Bearer.",
            )
        proven = dpop.proven_key(request, token)
        error = "invalid_token" if proven else "invalid_dpop_proof"
        dpop.require_key(bound, proven, "access token", error)
    if scope and scope not in claims.get("scope", "").split():
        raise OAuthError(
            "access_token.scope",
            "insufficient_scope",
            f"The access token lacks the scope '{scope}'.",
        )
    return claims


def _challenge(
    http: HttpRequest, error: OAuthError, is_dpop: bool, scope: str | None
) -> HttpResponse:
    response = error_json(http, error)
    details = f'error="{error.error}", error_description="{error.description}"'
    response.status_code = 401
    if error.error == "insufficient_scope":
        response.status_code = 403
        details += f', scope="{scope}"'
    response["WWW-Authenticate"] = f"DPoP {details}, {_ALGS}" if is_dpop else f"Bearer {details}"
    return response
