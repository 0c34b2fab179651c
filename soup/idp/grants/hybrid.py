"""OpenID Connect's hybrid flow (Core section 3.3)."""

from typing import Any

from authlib.oidc.core import grants

from soup.idp.grants.authorization_code import save_code
from soup.idp.grants.implicit import without_stray_lifetime
from soup.idp.models import SignIn
from soup.idp.tokens.id_tokens import IDTokenContent


class HybridGrant(IDTokenContent, grants.OpenIDHybridGrant[Any, Any]):
    def save_authorization_code(self, code: str, request: Any) -> None:
        save_code(code, request)

    def create_granted_params(self, grant_user: SignIn) -> list[tuple[str, Any]]:
        return without_stray_lifetime(super().create_granted_params(grant_user))
