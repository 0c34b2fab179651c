"""Where access tokens are spent: UserInfo and two small APIs."""

from typing import Any

from soup.idp import scopes, subjects
from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest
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


def orders_of(claims: Claims) -> dict[str, Any]:
    return {"sub": claims["sub"], "orders": ORDERS.get(subjects.local(claims["sub"]), [])}


def description_of(claims: Claims) -> dict[str, Any]:
    shown = ("sub", "client_id", "aud", "scope", "act", "cnf", "acr", "authorization_details")
    return {name: claims[name] for name in shown if name in claims}


# The openid scope is what grants UserInfo, whichever API the token is for.
@endpoint("GET", "POST")
@protected(None, "openid")
def userinfo(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    users, subject = request.issuer.users, subjects.local(claims["sub"])
    if subject not in users:
        raise OAuthError(
            "access_token.subject",
            "invalid_token",
            "The access token's subject is not a demo user.",
        )
    return scopes.user_claims(users[subject], claims.get("scope", "")) | {"sub": claims["sub"]}


@endpoint("GET")
@protected("api")
def caller(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    return description_of(claims)


@endpoint("GET")
@protected("api", "orders.read")
def orders(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    return orders_of(claims)


@endpoint("GET")
@protected("billing", "invoices.read")
def invoices(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    return {"sub": claims["sub"], "invoices": INVOICES.get(subjects.local(claims["sub"]), [])}
