"""Where access tokens are spent: UserInfo and two small APIs (RFC 6750, RFC 9449 section 7)."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.idp import audiences as addresses
from soup.idp import dpop, scopes
from soup.idp import site_issuer as demo
from soup.idp.clients import jwts as client_jwts
from soup.idp.errors import Refusal
from soup.idp.parameters import MAX_TOKEN, Request, read_authorization
from soup.idp.tokens import issuing as tokens
from soup.idp.views.decorators import View, endpoint, error_json

Claims = dict[str, Any]
_Resource = Callable[[Claims], dict[str, Any]]
_ALGS = f'algs="{" ".join(client_jwts.ALGORITHMS)}"'


def _protected(resource: str, scope: str | None = None) -> Callable[[_Resource], View]:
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
                claims = _check(Request(http, {}), token, is_dpop, resource, scope)
                return JsonResponse(answer(claims))
            except Refusal as error:
                return _challenge(http, error, is_dpop, scope)

        return view

    return decorate


def _check(request: Request, token: str, is_dpop: bool, resource: str, scope: str | None) -> Claims:
    if len(token) > MAX_TOKEN:
        raise Refusal("invalid_token", f"The access token is over {MAX_TOKEN} characters.")
    claims = tokens.read_access_token(token, "access token", "invalid_token")
    if (audience := addresses.resources()[resource]) not in tokens.audience_of(claims):
        problem = f"The access token is for another audience: 'aud' must include {audience}."
        raise Refusal("invalid_token", problem)
    bound = claims.get("cnf", {}).get("jkt", "")
    if bound and not is_dpop:
        problem = "The access token is bound to a DPoP key, so it cannot be used as a bearer token."
        raise Refusal("invalid_token", problem)
    if is_dpop:
        if not bound:
            raise Refusal("invalid_token", "The access token has no DPoP key: send it as Bearer.")
        proven = dpop.proven_key(request, token)
        error = "invalid_token" if proven else "invalid_dpop_proof"
        dpop.require_key(bound, proven, "access token", error)
    if scope and scope not in claims.get("scope", "").split():
        raise Refusal("insufficient_scope", f"The access token lacks the scope '{scope}'.")
    return claims


def _challenge(http: HttpRequest, error: Refusal, is_dpop: bool, scope: str | None) -> HttpResponse:
    response = error_json(http, error)
    details = f'error="{error.error}", error_description="{error.description}"'
    response.status_code = 401
    if error.error == "insufficient_scope":
        response.status_code = 403
        details += f', scope="{scope}"'
    response["WWW-Authenticate"] = f"DPoP {details}, {_ALGS}" if is_dpop else f"Bearer {details}"
    return response


@endpoint("GET", "POST")
@_protected("api", "openid")
def userinfo(claims: Claims) -> dict[str, Any]:
    if claims["sub"] not in demo.USERS:
        raise Refusal("invalid_token", "The access token's subject is not a demo user.")
    return scopes.user_claims(demo.USERS[claims["sub"]], claims["scope"])


@endpoint("GET")
@_protected("api")
def caller(claims: Claims) -> dict[str, Any]:
    shown = ("sub", "client_id", "aud", "scope", "act", "cnf")
    return {name: claims[name] for name in shown if name in claims}


@endpoint("GET")
@_protected("api", "orders.read")
def orders(claims: Claims) -> dict[str, Any]:
    return {"sub": claims["sub"], "orders": demo.ORDERS.get(claims["sub"], [])}


@endpoint("GET")
@_protected("billing", "invoices.read")
def invoices(claims: Claims) -> dict[str, Any]:
    return {"sub": claims["sub"], "invoices": demo.INVOICES.get(claims["sub"], [])}
