"""Where access tokens are spent: UserInfo and two small APIs."""

from typing import Any

from soup.idp import scopes
from soup.idp.errors import OAuthError
from soup.idp.issuer import Issuer
from soup.idp.views.bearer import Claims, protected
from soup.idp.views.decorators import endpoint

# What the protected APIs hold, by the token's subject.
ORDERS = {
    "demo-user-1": [{"id": "order-1", "item": "Tomato soup"}, {"id": "order-2", "item": "Bread"}],
    "demo-user-2": [{"id": "order-3", "item": "Miso soup"}],
    "demo-service": [{"id": "order-4", "item": "Ladles"}],
}
INVOICES = {
    "demo-user-1": [{"id": "invoice-1", "orders": ["order-1", "order-2"], "paid": True}],
    "demo-user-2": [{"id": "invoice-2", "orders": ["order-3"], "paid": False}],
    "demo-service": [{"id": "invoice-3", "orders": ["order-4"], "paid": True}],
}


@endpoint("GET", "POST")
@protected("api", "openid")
def userinfo(issuer: Issuer, claims: Claims) -> dict[str, Any]:
    if claims["sub"] not in issuer.users:
        raise OAuthError(
            "access_token.subject",
            "invalid_token",
            "The access token's subject is not a demo user.",
        )
    return scopes.user_claims(issuer.users[claims["sub"]], claims["scope"])


@endpoint("GET")
@protected("api")
def caller(issuer: Issuer, claims: Claims) -> dict[str, Any]:
    shown = ("sub", "client_id", "aud", "scope", "act", "cnf")
    return {name: claims[name] for name in shown if name in claims}


@endpoint("GET")
@protected("api", "orders.read")
def orders(issuer: Issuer, claims: Claims) -> dict[str, Any]:
    return {"sub": claims["sub"], "orders": ORDERS.get(claims["sub"], [])}


@endpoint("GET")
@protected("billing", "invoices.read")
def invoices(issuer: Issuer, claims: Claims) -> dict[str, Any]:
    return {"sub": claims["sub"], "invoices": INVOICES.get(claims["sub"], [])}
