"""OpenID Connect's implicit flow (Core section 3.2)."""

from typing import Any

from authlib.oidc.core import grants

from soup.idp.models import SignIn
from soup.idp.tokens.id_tokens import IDTokenContent


class ImplicitGrant(IDTokenContent, grants.OpenIDImplicitGrant[Any, Any]):
    def create_granted_params(self, grant_user: SignIn) -> list[tuple[str, Any]]:
        return without_stray_lifetime(super().create_granted_params(grant_user))


def without_stray_lifetime(params: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """Authlib describes an access token even in a response that has none."""
    stray = () if "access_token" in dict(params) else ("expires_in", "scope")
    return [(name, value) for name, value in params if name not in stray]
