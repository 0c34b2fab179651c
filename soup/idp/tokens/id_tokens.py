"""OpenID Connect on top of the grants: ID tokens, and the implicit and hybrid flows."""

from typing import Any

from authlib.oidc.core import UserInfo, grants
from django.conf import settings

from soup.idp import scopes
from soup.idp import site_issuer as demo
from soup.idp.grants.credentials import save_code
from soup.idp.models import SignIn


class _IDTokenContent:
    def exists_nonce(self, nonce: str, request: Any) -> bool:
        """The nonce is the client's check on a replay; the provider only passes it through."""
        return False

    def get_client_claims(self, client: Any) -> dict[str, Any]:
        return {"iss": settings.IDP_ISSUER}

    def generate_user_info(self, user: SignIn, scope: str, claims: Any) -> UserInfo:
        return UserInfo(scopes.user_claims(demo.USERS[user.subject], scope) | {"sid": user.sid})


class CodeIDToken(_IDTokenContent, grants.OpenIDCode[Any, Any, Any]):
    pass


class LaterIDToken(_IDTokenContent, grants.OpenIDToken[Any, Any, Any]):
    """For a refresh or a device, where Authlib would give the time of issue as `auth_time`."""

    def get_compatible_claims(self, request: Any) -> dict[str, Any]:
        return super().get_compatible_claims(request) | {"auth_time": request.user.auth_time}


class ImplicitGrant(_IDTokenContent, grants.OpenIDImplicitGrant[Any, Any]):
    def create_granted_params(self, grant_user: SignIn) -> list[tuple[str, Any]]:
        return _without_stray_lifetime(super().create_granted_params(grant_user))


class HybridGrant(_IDTokenContent, grants.OpenIDHybridGrant[Any, Any]):
    def save_authorization_code(self, code: str, request: Any) -> None:
        save_code(code, request)

    def create_granted_params(self, grant_user: SignIn) -> list[tuple[str, Any]]:
        return _without_stray_lifetime(super().create_granted_params(grant_user))


def _without_stray_lifetime(params: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """Authlib describes an access token even in a response that has none."""
    stray = () if "access_token" in dict(params) else ("expires_in", "scope")
    return [(name, value) for name, value in params if name not in stray]
