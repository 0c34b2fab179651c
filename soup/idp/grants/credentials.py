"""Redeems a stored credential once: a code, a refresh token, a device code or an auth_req_id."""

from typing import NoReturn, TypeVar

from soup.idp.errors import OAuthError
from soup.idp.models import Credential
from soup.idp.parameters import OAuthRequest
from soup.idp.tokens import revocation
from soup.sandbox.refusals import check_id

_C = TypeVar("_C", bound=Credential)


def present(
    request: OAuthRequest, model: type[_C], secret: str, expired: str = "invalid_grant"
) -> _C:
    """The credential, if it is this client's. A used one is left for `refuse_if_used`."""
    name = str(model._meta.verbose_name)
    credential = model.of(request.issuer).find(secret)
    if credential is None:
        raise OAuthError(check_id(name, "unknown"), "invalid_grant", f"The {name} is unknown.")
    if credential.client_id != request.client.client_id:
        raise OAuthError(
            check_id(name, "client"), "invalid_grant", f"The {name} was issued to another client."
        )
    request.credential, request.grant_id = credential, credential.grant_id
    if credential.used:
        return credential
    if credential.is_expired():
        raise OAuthError(check_id(name, "expired"), expired, f"The {name} has expired.")
    if revocation.is_revoked(request.issuer, credential.grant_id):
        raise OAuthError(
            check_id(name, "revoked"),
            "invalid_grant",
            f"The {name} was revoked, with the rest of its grant.",
        )
    return credential


def refuse_if_used(request: OAuthRequest, credential: Credential) -> None:
    """After the verifier and the DPoP proof, or whoever saw it could revoke the owner's tokens."""
    if credential.used:
        _refuse_reuse(request, credential)


def spend(request: OAuthRequest, credential: Credential) -> None:
    if not credential.spend():
        _refuse_reuse(request, credential)


def _refuse_reuse(request: OAuthRequest, credential: Credential) -> NoReturn:
    """One of the two users is a thief, and nothing tells which (RFC 9700 section 4.14.2)."""
    revocation.revoke(request.issuer, credential.grant_id)
    name = str(credential._meta.verbose_name)
    problem = f"The {name} was already used, so every token of its grant is now revoked."
    raise OAuthError(check_id(name, "reused"), "invalid_grant", problem)
