"""Gets an answer wrong on purpose, as it leaves. The rest of the provider knows of no fault.

Each fault spoils one thing, so that only the application's own check of it can catch it.
"""

import secrets
import time
from dataclasses import dataclass
from typing import Any

import jwt
from authlib.oauth2.rfc6749.responses import AuthorizationResponse, JsonResponse, OAuth2Response
from django.db import transaction
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from soup.idp.grant_types import CIBA, DEVICE_CODE
from soup.provider.keys import MemoryKeys
from soup.sandbox.rows import HOUR

_OF_TOKENS = (
    *("bad_signature", "alg_none", "unknown_key"),
    *("wrong_issuer", "wrong_audience", "expired", "wrong_nonce"),
)
ERRORS = ("access_denied", "invalid_grant", "server_error")
FAULTS = (*_OF_TOKENS, "wrong_state", *ERRORS)
WRONG_ISSUER = "https://wrong-issuer.example"
WRONG_AUDIENCE = "https://wrong-audience.example"
# Far more than any library allows for a clock that is off.
EXPIRED_FOR = HOUR
DESCRIPTION = "The test asked for this fault."

# No issuer publishes these.
strangers_keys = MemoryKeys()


@dataclass
class Saboteur:
    """One request's."""

    fault: str | None
    keys: MemoryKeys
    grant_type: str | None
    # The fault, once it has changed something.
    applied: str | None = None

    def response(self, response: OAuth2Response) -> OAuth2Response:
        """An authorization response or a token response. A real refusal is left to be seen."""
        if isinstance(response, AuthorizationResponse):
            if "error" not in (parameters := dict(response.params)):
                response.params = list(self._redirected(parameters).items())
            return response
        assert isinstance(response.body, dict)
        if self._refuses_grant() and response.body.get("error") in (None, "authorization_pending"):
            return JsonResponse(self._error(), 500 if self.fault == "server_error" else 400)
        response.body = self._with_bad_token(response.body)
        return response

    def token(self, token: str) -> str:
        header = jwt.get_unverified_header(token)
        if self.fault not in _OF_TOKENS or (self.fault, header["typ"]) == ("wrong_nonce", "at+jwt"):
            return token
        self.applied = self.fault
        claims = jwt.decode(token, options={"verify_signature": False})
        claims |= self._wrong_claims(claims)
        if self.fault == "alg_none":
            return jwt.encode(claims, "", "none", header | {"alg": "none"})
        keys = strangers_keys if self.fault == "unknown_key" else self.keys
        token = keys.signing_key(header["alg"]).sign(claims, header["typ"])
        if self.fault == "bad_signature":
            signed, _, signature = token.rpartition(".")
            return f"{signed}.{urlsafe_base64_encode(damaged(urlsafe_base64_decode(signature)))}"
        return token

    def _redirected(self, parameters: dict[str, Any]) -> dict[str, Any]:
        if self.fault == "access_denied":
            return self._error() | {n: v for n, v in parameters.items() if n in ("state", "iss")}
        if self.fault == "wrong_state":
            self.applied = self.fault
            return parameters | {"state": secrets.token_urlsafe(16)}
        return self._with_bad_token(parameters)

    def _refuses_grant(self) -> bool:
        is_denied = self.fault == "access_denied" and self.grant_type in (DEVICE_CODE, CIBA)
        return is_denied or self.fault in ("invalid_grant", "server_error")

    def _with_bad_token(self, members: dict[str, Any]) -> dict[str, Any]:
        """Beside an ID token the access token stays good, or UserInfo would catch the fault."""
        name = "id_token" if "id_token" in members else "access_token"
        return members | {name: self.token(members[name])} if name in members else members

    def _wrong_claims(self, claims: dict[str, Any]) -> dict[str, Any]:
        ended = int(time.time()) - EXPIRED_FOR
        changes: dict[str | None, dict[str, Any]] = {
            "wrong_issuer": {"iss": WRONG_ISSUER},
            "wrong_audience": {"aud": WRONG_AUDIENCE},
            "wrong_nonce": {"nonce": secrets.token_urlsafe(16)},
            "expired": {"exp": ended} | dict.fromkeys({"iat", "nbf"} & claims.keys(), ended - 60),
        }
        return changes.get(self.fault, {})

    def _error(self) -> dict[str, Any]:
        """Undoes the request, so that no code or refresh token is spent and a retry can succeed."""
        transaction.set_rollback(True)
        self.applied = self.fault
        return {"error": self.fault, "error_description": DESCRIPTION}


def damaged(signature: bytes) -> bytes:
    """It keeps its length and its range, so it is refused as wrong and not as malformed."""
    return signature[:-1] + bytes([signature[-1] ^ 1])
