"""The client credentials grant (RFC 6749 section 4.4)."""

from typing import Any

from authlib.oauth2.rfc6749 import grants

from soup.idp import scopes


class ClientCredentialsGrant(grants.ClientCredentialsGrant[Any, Any]):
    server: Any

    def resolve_scope(self, scope: str | None) -> str:
        allowed = super().resolve_scope(scope)
        if not self.server.issuer.is_open:
            for_apis = " ".join(scopes.API_SCOPES)
            scopes.require_subset(allowed, for_apis, "a token with no user", "no_user")
        return allowed
