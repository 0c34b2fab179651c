"""What a token is good for: its scope, its APIs (RFC 8707) and its details (RFC 9396)."""

from typing import Any

from soup.idp import authorization_details
from soup.idp.errors import OAuthError
from soup.idp.models import Credential
from soup.idp.parameters import OAuthRequest
from soup.idp.scopes import API_SCOPES, SCOPE_AT


def settle(request: OAuthRequest, scope: str) -> str:
    """Settles a new grant, and gives its scope. The scope and the APIs default to each other."""
    known, named = request.issuer.resources, _named(request)
    request.details = authorization_details.asked(request)
    request.audience = named or [known["api"]]
    request.scope = scope
    if request.issuer.is_open:
        return scope
    if not named and SCOPE_AT["billing"] in scope.split():
        request.audience.append(known["billing"])
    if not scope and not request.details:
        allowed = request.client.scopes
        request.scope = " ".join(name for name in _api_scopes(request) if name in allowed)
    return request.scope


def narrow(request: OAuthRequest, granted: Credential) -> None:
    """A token request can ask for less than the user granted."""
    named = _named(request)
    for resource in named:
        if resource not in granted.resources and not request.issuer.is_open:
            problem = f"The user did not grant access to {resource}."
            raise OAuthError("resource.not_granted", "invalid_target", problem)
    request.audience = named or granted.resources
    request.details = authorization_details.narrowed(request, granted.details)


def token_scope(request: OAuthRequest, scope: str) -> str:
    """Naming an API leaves out the scopes of the others (RFC 8707 section 2.2)."""
    if request.issuer.is_open or not request.parameters.get("resource"):
        return scope
    foreign = API_SCOPES.keys() - _api_scopes(request)
    kept = " ".join(name for name in scope.split() if name not in foreign)
    # A token with only billing's scope is still of use at the API that can exchange it.
    return kept or (scope if request.issuer.resources["api"] in request.audience else "")


def read_audience(request: OAuthRequest) -> None:
    """`audience` is `resource` by another name, which takes a short name too."""
    known = {} if request.issuer.is_open else request.issuer.resources
    request.parameters.setdefault("resource", []).extend(
        known.get(name, name) for name in request.parameters.get("audience", [])
    )


def to_store(request: OAuthRequest) -> dict[str, Any]:
    """The fields of the first credential of a new grant."""
    return {
        "grant_id": request.grant_id,
        "client_id": request.client.client_id,
        "scope": request.scope,
        "resources": request.audience,
        "details": request.details,
    }


def _named(request: OAuthRequest) -> list[str]:
    known, requested = request.issuer.resources.values(), request.parameters.get("resource", [])
    if request.issuer.is_open:
        return list(dict.fromkeys([*requested, *request.parameters.get("audience", [])]))
    named = list(dict.fromkeys(resource.removesuffix("/") for resource in requested))
    if not set(named) <= set(known):
        problem = f"The resource must be one of: {', '.join(known)}."
        raise OAuthError("resource.unknown", "invalid_target", problem)
    return named


def _api_scopes(request: OAuthRequest) -> list[str]:
    known = request.issuer.resources
    at_audience = (scope for api, scope in SCOPE_AT.items() if known[api] in request.audience)
    return list(dict.fromkeys(at_audience))
