"""What goes into an ID token, for each grant that gives one."""

import time
from typing import Any

from authlib.oidc.core import UserInfo, grants

from soup.idp import scopes, subjects
from soup.idp.models import SignIn


class IDTokenContent:
    # Authlib sets it, on a grant and on an extension alike.
    server: Any

    def exists_nonce(self, nonce: str, request: Any) -> bool:
        """The nonce is the client's check on a replay; the provider only passes it through."""
        return False

    def get_client_claims(self, client: Any) -> dict[str, Any]:
        issuer, now = self.server.issuer, int(time.time())
        return {"iss": issuer.url, "iat": now, "exp": now + issuer.lifetimes.id_token}

    def generate_user_info(self, user: SignIn, scope: str, claims: Any) -> UserInfo:
        about = scopes.user_claims(self.server.issuer.users[user.subject], scope)
        context = {"sid": user.sid, "acr": user.acr}
        return UserInfo(about | {name: value for name, value in context.items() if value})

    def get_client_sub(self, client: Any, sub: str) -> str:
        return subjects.for_client(client, sub)


class CodeIDToken(IDTokenContent, grants.OpenIDCode[Any, Any, Any]):
    pass


class LaterIDToken(IDTokenContent, grants.OpenIDToken[Any, Any, Any]):
    """For a refresh or a poll, where Authlib would give the time of issue as `auth_time`."""

    def get_compatible_claims(self, request: Any) -> dict[str, Any]:
        return super().get_compatible_claims(request) | {"auth_time": request.user.auth_time}
