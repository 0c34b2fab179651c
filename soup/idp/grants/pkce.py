"""Proof Key for Code Exchange (RFC 7636)."""

from typing import Any

from authlib.oauth2.rfc6749 import InvalidRequestError
from authlib.oauth2.rfc7636 import CodeChallenge, create_s256_code_challenge
from django.utils.crypto import constant_time_compare

from soup.idp.errors import OAuthError


def _check_verifier(verifier: str, challenge: str) -> bool:
    if not constant_time_compare(create_s256_code_challenge(verifier), challenge):
        raise OAuthError(
            "pkce.verifier",
            "invalid_grant",
            "The code_verifier does not hash to the code_challenge.",
        )
    return True


class PKCE(CodeChallenge):
    """Required of public clients, and by FAPI 2.0. RFC 9700 section 2.1.1 leaves only S256."""

    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]
    CODE_CHALLENGE_METHODS = {"S256": _check_verifier}

    def is_code_challenge_required(self, request: Any) -> bool:
        return bool(request.client.is_public or request.client.metadata.fapi2_security_profile)

    def validate_code_challenge(self, grant: Any, redirect_uri: str) -> None:
        try:
            super().validate_code_challenge(grant, redirect_uri)
        except InvalidRequestError as error:
            raise OAuthError("pkce.challenge", "invalid_request", str(error.description)) from None
