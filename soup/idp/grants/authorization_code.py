"""The authorization code grant (RFC 6749 section 4.1)."""

from dataclasses import asdict
from typing import Any

from authlib.oauth2.rfc6749 import grants

from soup.idp import access
from soup.idp.clients.client import Client
from soup.idp.errors import OAuthError
from soup.idp.grants import credentials
from soup.idp.models import AuthorizationCode, SignIn
from soup.idp.parameters import OAuthRequest
from soup.sandbox.rows import MINUTE


def save_code(code: str, request: OAuthRequest) -> None:
    is_fapi = request.client.metadata.fapi2_security_profile
    AuthorizationCode.of(request.issuer).store(
        code,
        MINUTE if is_fapi else request.issuer.lifetimes.authorization_code,
        **access.to_store(request),
        **asdict(request.user),
        **{
            name: request.form.get(name, "")
            for name in ("redirect_uri", "nonce", "code_challenge", "dpop_jkt")
        },
    )


class CodeGrant(grants.AuthorizationCodeGrant[Any, Any, Any]):
    request: OAuthRequest

    def save_authorization_code(self, code: str, request: Any) -> None:
        save_code(code, request)

    def query_authorization_code(self, code: str, client: Client) -> AuthorizationCode:
        found = credentials.present(self.request, AuthorizationCode, code)
        if found.redirect_uri and found.redirect_uri != self.request.form.get("redirect_uri"):
            problem = "The redirect_uri is not the one in the authorization request."
            raise OAuthError("authorization_code.redirect_uri", "invalid_grant", problem)
        return found

    def delete_authorization_code(self, authorization_code: AuthorizationCode) -> None:
        credentials.spend(self.request, authorization_code)

    def authenticate_user(self, authorization_code: AuthorizationCode) -> SignIn:
        return authorization_code.sign_in
