"""The grants that trade a stored credential for tokens: a code, a refresh token, a device code."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any, NoReturn, TypeVar

from authlib.oauth2.rfc6749 import grants
from authlib.oauth2.rfc7636 import CodeChallenge, create_s256_code_challenge
from authlib.oauth2.rfc8628 import DeviceCodeGrant
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from soup.idp import scopes
from soup.idp.clients.client import Client
from soup.idp.errors import Refusal
from soup.idp.models import AuthorizationCode, Credential, DeviceCode, RefreshToken, SignIn
from soup.idp.parameters import Request
from soup.idp.tokens import issuing as tokens

_C = TypeVar("_C", bound=Credential)
# A device that keeps to the interval may still arrive a little early.
_JITTER = timedelta(seconds=1)


def save_code(code: str, request: Request) -> None:
    AuthorizationCode.store(
        code,
        grant_id=request.grant_id,
        client_id=request.client.client_id,
        scope=request.scope,
        resources=request.audience,
        **asdict(request.user),
        **{
            name: request.form.get(name, "")
            for name in ("redirect_uri", "nonce", "code_challenge", "dpop_jkt")
        },
    )


def _present(request: Request, model: type[_C], secret: str, expired: str = "invalid_grant") -> _C:
    """The credential, if this client may still redeem it."""
    name = model._meta.verbose_name
    credential = model.find(secret)
    if credential is None:
        raise Refusal("invalid_grant", f"The {name} is unknown.")
    if credential.client_id != request.client.client_id:
        raise Refusal("invalid_grant", f"The {name} was issued to another client.")
    if credential.used:
        _refuse_reuse(credential)
    if credential.is_expired():
        raise Refusal(expired, f"The {name} has expired.")
    if tokens.is_revoked(credential.grant_id):
        raise Refusal("invalid_grant", f"The {name} was revoked, with the rest of its grant.")
    request.credential, request.grant_id = credential, credential.grant_id
    return credential


def _spend(credential: Credential) -> None:
    if not credential.spend():
        _refuse_reuse(credential)


def _refuse_reuse(credential: Credential) -> NoReturn:
    """One of the two users is a thief, and nothing tells which (RFC 9700 section 4.14.2)."""
    tokens.revoke(credential.grant_id)
    name = credential._meta.verbose_name
    problem = f"The {name} was already used, so every token of its grant is now revoked."
    raise Refusal("invalid_grant", problem)


def _check_verifier(verifier: str, challenge: str) -> bool:
    if not constant_time_compare(create_s256_code_challenge(verifier), challenge):
        raise Refusal("invalid_grant", "The code_verifier does not hash to the code_challenge.")
    return True


class PKCE(CodeChallenge):
    """Required of public clients. RFC 9700 section 2.1.1 leaves only S256."""

    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]
    CODE_CHALLENGE_METHODS = {"S256": _check_verifier}


class CodeGrant(grants.AuthorizationCodeGrant[Any, Any, Any]):
    request: Request

    def save_authorization_code(self, code: str, request: Any) -> None:
        save_code(code, request)

    def query_authorization_code(self, code: str, client: Client) -> AuthorizationCode:
        found = _present(self.request, AuthorizationCode, code)
        if found.redirect_uri and found.redirect_uri != self.request.form.get("redirect_uri"):
            problem = "The redirect_uri is not the one in the authorization request."
            raise Refusal("invalid_grant", problem)
        return found

    def delete_authorization_code(self, authorization_code: AuthorizationCode) -> None:
        _spend(authorization_code)

    def authenticate_user(self, authorization_code: AuthorizationCode) -> SignIn:
        return authorization_code.sign_in


class RefreshGrant(grants.RefreshTokenGrant[Any, Any, Any]):
    INCLUDE_NEW_REFRESH_TOKEN = True
    request: Request

    def authenticate_refresh_token(self, refresh_token: str) -> RefreshToken:
        found = _present(self.request, RefreshToken, refresh_token)
        scopes.require_subset(self.request.form.get("scope", ""), found.scope, "what was granted")
        return found

    def revoke_old_credential(self, refresh_token: RefreshToken) -> None:
        _spend(refresh_token)

    def authenticate_user(self, refresh_token: RefreshToken) -> SignIn:
        return refresh_token.sign_in


class DeviceGrant(DeviceCodeGrant[Any, Any, Any]):
    request: Request

    def query_device_credential(self, device_code: str) -> DeviceCode:
        return _present(self.request, DeviceCode, device_code, expired="expired_token")

    def validate_device_credential(self, credential: DeviceCode) -> SignIn:
        """RFC 8628 section 3.5. `slow_down` means "still pending", so a decision never waits."""
        if credential.approved:
            return credential.sign_in
        if credential.approved is False:
            raise Refusal("access_denied", "The user denied the request.")
        now = timezone.now()
        row = DeviceCode.objects.filter(pk=credential.pk)
        due = now - timedelta(seconds=credential.interval) + _JITTER
        if row.exclude(polled_at__gt=due).update(polled_at=now):
            raise Refusal("authorization_pending", "The user has not decided yet.")
        row.update(polled_at=now, interval=F("interval") + 5)
        raise Refusal("slow_down", f"Wait {credential.interval + 5} seconds between polls.")

    def delete_device_credential(self, credential: DeviceCode) -> None:
        _spend(credential)
