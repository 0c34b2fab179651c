"""Checks the token at the provider's APIs (RFC 6750, RFC 8705 section 3, RFC 9449 section 7)."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from mcp_endpoint.shared import View
from soup.idp import dpop
from soup.idp.clients import certificates, jwts
from soup.idp.errors import OAuthError
from soup.idp.parameters import MAX_TOKEN, OAuthRequest
from soup.idp.tokens import reading
from soup.idp.views.decorators import error_json
from soup.sandbox.requests import read_authorization

Claims = dict[str, Any]
_Resource = Callable[[OAuthRequest, Claims], dict[str, Any]]
_Reader = Callable[[OAuthRequest, str], Claims]
_ALGS = f'algs="{" ".join(jwts.ALGORITHMS)}"'
_STATUSES = {"insufficient_scope": 403, "insufficient_authorization": 403}


class Challenge(OAuthError):
    """A refusal whose WWW-Authenticate header says what the token must have."""

    def __init__(self, check: str, error: str, description: str, **needs: object) -> None:
        super().__init__(check, error, description)
        self.needs = needs


def _verify(request: OAuthRequest, token: str) -> Claims:
    return reading.read_access_token(request.issuer, token, "access token", "invalid_token")


def protected(
    resource: str | None, scope: str | None = None, read: _Reader = _verify
) -> Callable[[_Resource], View]:
    """With no `resource`, a token for any audience will do."""

    def decorate(answer: _Resource) -> View:
        @wraps(answer)
        def view(http: HttpRequest) -> HttpResponse:
            scheme, _ = read_authorization(http)
            if scheme not in ("bearer", "dpop"):
                # RFC 6750 section 3.1: a request with no credentials gets no error code.
                header = f'Bearer realm="sandbox", DPoP {_ALGS}'
                return HttpResponse(status=401, headers={"WWW-Authenticate": header})
            try:
                request = OAuthRequest(http, {})
                return JsonResponse(answer(request, check(request, resource, scope, read)))
            except OAuthError as error:
                response = error_json(http, error)
                if error.status_code < 500:
                    response.status_code, response["WWW-Authenticate"] = _challenge(http, error)
                return response

        return view

    return decorate


def check(
    request: OAuthRequest, resource: str | None, scope: str | None, read: _Reader = _verify
) -> Claims:
    scheme, token = read_authorization(request.http)
    if len(token) > MAX_TOKEN:
        raise OAuthError(
            "access_token.size",
            "invalid_token",
            f"The access token is over {MAX_TOKEN} characters.",
        )
    claims = read(request, token)
    audience = request.issuer.resources[resource] if resource else None
    if audience and audience not in reading.audience_of(claims):
        problem = f"The access token is for another audience: 'aud' must include {audience}."
        raise OAuthError("access_token.audience", "invalid_token", problem)
    _check_holder(request, token, scheme == "dpop", claims.get("cnf", {}))
    if scope and scope not in claims.get("scope", "").split() and not request.issuer.is_open:
        problem = f"The access token lacks the scope '{scope}'."
        raise Challenge("access_token.scope", "insufficient_scope", problem, scope=scope)
    return claims


def _challenge(http: HttpRequest, error: OAuthError) -> tuple[int, str]:
    """The status and the WWW-Authenticate header that refuse a token."""
    members: dict[str, object] = {"error": error.error, "error_description": error.description}
    members |= error.needs if isinstance(error, Challenge) else {}
    details = ", ".join(f'{name}="{value}"' for name, value in members.items())
    is_dpop = read_authorization(http)[0] == "dpop"
    header = f"DPoP {details}, {_ALGS}" if is_dpop else f"Bearer {details}"
    return _STATUSES.get(str(error.error), 401), header


def _check_holder(request: OAuthRequest, token: str, is_dpop: bool, cnf: Claims) -> None:
    certificates.require(request, cnf.get("x5t#S256", ""), "access token", "invalid_token")
    bound = cnf.get("jkt", "")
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
