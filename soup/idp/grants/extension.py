"""The base of a grant that is not Authlib's (RFC 6749 section 4.5)."""

from typing import Any

from authlib.oauth2.rfc6749 import BaseGrant, TokenEndpointMixin

from soup.idp.clients.client import Client
from soup.idp.parameters import OAuthRequest


class ExtensionGrant(BaseGrant[Any, Any], TokenEndpointMixin[Any, Any]):
    request: OAuthRequest

    def admit(self, client: Client) -> None:
        client.require_grant_type(self.GRANT_TYPE)
        self.request.client = client

    def issue(self, *, refresh: bool = False) -> dict[str, Any]:
        request = self.request
        return self.generate_token(request.user, request.scope, include_refresh_token=refresh)
