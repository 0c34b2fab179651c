"""The refresh token grant (RFC 6749 section 6), with rotation."""

from typing import Any

from authlib.oauth2.rfc6749 import grants

from soup.idp import scopes
from soup.idp.grants import credentials
from soup.idp.models import RefreshToken, SignIn
from soup.idp.parameters import OAuthRequest


class RefreshGrant(grants.RefreshTokenGrant[Any, Any, Any]):
    INCLUDE_NEW_REFRESH_TOKEN = True
    request: OAuthRequest

    def authenticate_refresh_token(self, refresh_token: str) -> RefreshToken:
        found = credentials.present(self.request, RefreshToken, refresh_token)
        # A client may repeat the scope that it signed in with, ignored names and all.
        asked = self.client.understood(self.request.form.get("scope", ""))
        scopes.require_subset(asked, found.scope, "what was granted", "grant")
        self.request.parameters["scope"] = asked
        return found

    def revoke_old_credential(self, refresh_token: RefreshToken) -> None:
        credentials.spend(self.request, refresh_token)

    def authenticate_user(self, refresh_token: RefreshToken) -> SignIn:
        return refresh_token.sign_in
