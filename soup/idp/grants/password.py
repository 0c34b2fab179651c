"""The password grant (RFC 6749 section 4.3). It is deprecated, so only a run's client has it."""

import time
from contextlib import suppress

from authlib.oauth2.rfc6749.responses import JsonResponse
from django.utils.crypto import constant_time_compare

from soup.idp.errors import OAuthError
from soup.idp.grants.extension import ExtensionGrant
from soup.idp.models import SignIn
from soup.sandbox.users import DemoUser, user_named


def password_of(user: DemoUser) -> str:
    """Nothing else asks for it."""
    return f"{user.sub}-password"


class PasswordGrant(ExtensionGrant):
    GRANT_TYPE = "password"

    def validate_token_request(self) -> None:
        request = self.request
        if not self._is_offered():
            problem = (
                "The password grant is deprecated. Only a sandbox run's own client may use it."
            )
            raise OAuthError("grant_type", "unsupported_grant_type", problem)
        user = user_named(request.issuer.users, request.require("username"))
        password = request.require("password")
        if user is None or not constant_time_compare(password, password_of(user)):
            raise OAuthError(
                "password.wrong", "invalid_grant", "The username or password is wrong."
            )
        request.user = SignIn(user.sub, int(time.time()))
        request.scope = self.resolve_scope(request.payload.scope)

    def create_token_response(self) -> JsonResponse:
        return JsonResponse(self.issue())

    def _is_offered(self) -> bool:
        with suppress(OAuthError):
            self.admit(self.authenticate_token_endpoint_client())
            return True
        return False
