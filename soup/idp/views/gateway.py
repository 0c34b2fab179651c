"""APIs that cannot answer alone. They call the provider as demo-api, and fail when that fails."""

from base64 import b64encode
from typing import Any

import httpx

from soup.idp.errors import OAuthError
from soup.idp.grant_types import TOKEN_EXCHANGE
from soup.idp.grants.token_exchange import ACCESS_TOKEN_TYPE
from soup.idp.issuer import Issuer
from soup.idp.parameters import OAuthRequest
from soup.idp.views.bearer import Claims, protected
from soup.idp.views.decorators import endpoint
from soup.idp.views.resources import description_of, orders_of
from soup.sandbox import back_channel
from soup.sandbox.checks import holds, tell
from soup.sandbox.requests import read_authorization

CLIENT_ID = "demo-api"


def _introspect(request: OAuthRequest, token: str) -> Claims:
    form = {"token": token, "token_type_hint": "access_token"}
    is_token = token and token.isascii() and token.isprintable()
    about = _post(request.issuer, "introspect", form) if is_token else {"active": False}
    # A refresh token that is active has no audience.
    if not holds(
        "introspection.active",
        "The token must be active.",
        about["active"] and "aud" in about,
        active=about["active"],
    ):
        problem = "The provider says that the access token is not active."
        raise OAuthError("introspection.active", "invalid_token", problem)
    shown = {name: about.get(name) for name in ("sub", "aud", "scope")}
    tell("introspection", "Holds these to the request, as it would a JWT's claims.", **shown)
    return about


@endpoint("GET")
@protected("api", read=_introspect)
def introspected_caller(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    return description_of(claims)


@endpoint("GET")
@protected("api", "orders.read", read=_introspect)
def introspected_orders(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    return orders_of(claims)


@endpoint("GET")
@protected("api", "invoices.read")
def statement(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    """The user's invoices, which only the billing API has (RFC 8693)."""
    issuer = request.issuer
    if "cnf" in claims:
        problem = "This API cannot exchange a token that is bound to the client's key."
        raise OAuthError("access_token.bound", "invalid_token", problem)
    actor = _post(issuer, "token", {"grant_type": "client_credentials"})
    form = {
        "grant_type": TOKEN_EXCHANGE,
        "subject_token": read_authorization(request.http)[1],
        "subject_token_type": ACCESS_TOKEN_TYPE,
        "actor_token": actor["access_token"],
        "actor_token_type": ACCESS_TOKEN_TYPE,
        "resource": issuer.resources["billing"],
        "scope": "invoices.read",
    }
    headers = {"Authorization": f"Bearer {_post(issuer, 'token', form)['access_token']}"}
    return _call(httpx.Request("GET", issuer.endpoint("invoices"), headers=headers))


def _post(issuer: Issuer, name: str, form: dict[str, str]) -> dict[str, Any]:
    basic = b64encode(f"{CLIENT_ID}:{issuer.clients[CLIENT_ID].secret}".encode()).decode()
    headers = {"Authorization": f"Basic {basic}"}
    return _call(httpx.Request("POST", issuer.endpoint(name), data=form, headers=headers))


def _call(request: httpx.Request) -> dict[str, Any]:
    response = back_channel.send(request)
    if response.is_error:
        problem = f"The API cannot answer: its own call to {request.url.path} was refused"
        raise OAuthError(
            "api.upstream", "server_error", f"{problem} ({response.status_code}).", 502
        )
    return dict(response.json())
