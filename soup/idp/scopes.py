"""The scopes that the provider knows, and the claims that they release."""

from typing import Any

from soup.idp.errors import OAuthError
from soup.sandbox.users import DemoUser

USER_SCOPES = {
    "openid": "Know which demo user you are",
    "profile": "See the user's name",
    "email": "See the user's email address",
    "offline_access": "Keep access while the user is away",
}
API_SCOPES = {"orders.read": "Read orders", "invoices.read": "Read invoices"}
# By a resource's short name. The others need no scope.
SCOPE_AT = {"api": "orders.read", "billing": "invoices.read", "mcp_demo": "orders.read"}
SCOPES = USER_SCOPES | API_SCOPES
DEFAULT_SCOPE = "orders.read"


def require_subset(requested: str, allowed: str, holder: str, check: str) -> None:
    if extra := [name for name in requested.split() if name not in allowed.split()]:
        problem = f"The scope '{extra[0]}' is beyond {holder}: '{allowed}'."
        raise OAuthError(f"scope.{check}", "invalid_scope", problem)


def user_claims(user: DemoUser, scope: str) -> dict[str, Any]:
    """OpenID Connect Core section 5.4."""
    claims: dict[str, Any] = {"sub": user.sub}
    if user.claims is not None:
        return claims | dict(user.claims)
    if "profile" in scope.split():
        claims |= {
            "name": user.name,
            "given_name": user.given_name,
            "family_name": user.family_name,
            "preferred_username": user.sub,
        }
    if "email" in scope.split():
        claims |= {"email": user.email, "email_verified": user.email_verified}
    return claims
