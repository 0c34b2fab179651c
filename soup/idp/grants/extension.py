"""The base of a grant that Authlib does not supply (RFC 6749 section 4.5)."""

from typing import Any

from authlib.oauth2.rfc6749 import BaseGrant, TokenEndpointMixin

from soup.idp.clients.client import Client
from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest


class ExtensionGrant(BaseGrant[Any, Any], TokenEndpointMixin[Any, Any]):
    request: OAuthRequest

    def admit(self, client: Client) -> None:
        if not client.check_grant_type(self.GRANT_TYPE):
            raise OAuthError(
                "client.grant_type",
                "unauthorized_client",
                f"The client may not use {self.GRANT_TYPE}.",
            )
        self.request.client = client

    def issue(self) -> dict[str, Any]:
        request = self.request
        return self.generate_token(request.user, request.scope, include_refresh_token=False)
