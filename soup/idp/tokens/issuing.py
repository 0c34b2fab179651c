"""Issues, reads and revokes the provider's own tokens.

An access token is a JWT and is in no table. It is good unless it, its grant or its client has a
tombstone.
"""

import secrets
import time
from dataclasses import asdict
from typing import Any

import jwt
from django.conf import settings

from soup.idp import audiences as addresses
from soup.idp import scopes
from soup.idp.errors import Refusal
from soup.idp.models import Credential, RefreshToken, SignIn, Tombstone, digest
from soup.idp.parameters import Request
from soup.idp.tokens import access_tokens
from soup.keys import keyring

ACCESS_TOKEN_SECONDS = 3600


def issue(request: Request, user: SignIn | None, scope: str, *, refresh: bool) -> dict[str, Any]:
    """A token response (RFC 6749 section 5.1)."""
    now = int(time.time())
    if request.parameters.get("resource"):
        scope = _scope_for(request.audience, scope)
    claims = {"iat": now, "exp": now + ACCESS_TOKEN_SECONDS, "grant_id": request.grant_id}
    claims |= request.extra_claims
    if user and user.auth_time:
        claims["auth_time"] = user.auth_time
    if request.dpop_jkt:
        claims["cnf"] = {"jkt": request.dpop_jkt}
    response = {
        "access_token": access_tokens.mint(
            subject=user.subject if user else request.client.client_id,
            client_id=request.client.client_id,
            audience=request.audience[0] if len(request.audience) == 1 else request.audience,
            scope=scope,
            extra=claims,
        ),
        "token_type": "DPoP" if request.dpop_jkt else "Bearer",
        "expires_in": request.extra_claims.get("exp", now + ACCESS_TOKEN_SECONDS) - now,
    }
    if scope:
        response["scope"] = scope
    if refresh:
        response["refresh_token"] = _issue_refresh_token(request, request.credential)
    return response


def _scope_for(audience: list[str], scope: str) -> str:
    """Leaves out the scopes of other APIs (RFC 8707 section 2.2), unless none would remain."""
    named = addresses.resources()
    foreign = {name for name, api in scopes.API_OF.items() if named[api] not in audience}
    return " ".join(name for name in scope.split() if name not in foreign) or scope


def _issue_refresh_token(request: Request, source: Credential) -> str:
    """It keeps the whole grant, however narrow the access token beside it."""
    token = secrets.token_urlsafe(32)
    RefreshToken.store(
        token,
        grant_id=source.grant_id,
        client_id=source.client_id,
        scope=source.scope,
        resources=source.resources,
        # RFC 9449 section 5: a confidential client's own authentication binds it instead.
        dpop_jkt=request.dpop_jkt if request.client.is_public else "",
        **asdict(source.sign_in),
        # Rotation never extends a grant.
        **({"expires_at": source.expires_at} if isinstance(source, RefreshToken) else {}),
    )
    return token


def read_access_token(token: str, name: str, error: str, status: int = 400) -> dict[str, Any]:
    """The claims of a live access token, for any audience. A refusal calls it `name`."""
    claims = _read(token, "at+jwt", name, error, status)
    if claims["exp"] <= time.time():
        raise Refusal(error, f"The {name} has expired.", status)
    if is_revoked(claims["jti"], claims.get("grant_id", ""), claims["client_id"]):
        raise Refusal(error, f"The {name} was revoked.", status)
    return claims


def read_id_token_hint(token: str) -> dict[str, Any]:
    """The claims of an ID token from this provider, which as a hint may have expired."""
    return _read(token, "JWT", "id_token_hint", "invalid_request", 400)


def audience_of(claims: dict[str, Any]) -> list[str]:
    return [claims["aud"]] if isinstance(claims["aud"], str) else list(claims["aud"])


def revoke(identifier: str) -> None:
    """Revokes one access token by its jti, or all the tokens of a grant_id or a client_id."""
    Tombstone.place(f"revoked {identifier}")


def is_revoked(*identifiers: str) -> bool:
    keys = [digest(f"revoked {identifier}") for identifier in identifiers]
    return Tombstone.objects.filter(key__in=keys).exists()


def _read(token: str, typ: str, name: str, error: str, status: int) -> dict[str, Any]:
    try:
        header = jwt.get_unverified_header(token)
    except (jwt.PyJWTError, RecursionError):
        raise Refusal(error, f"The {name} is not a JWT.", status) from None
    if header.get("typ") != typ:
        problem = f"The {name} is another kind of token: its 'typ' header must be {typ}."
        raise Refusal(error, problem, status)
    keys = keyring.verification_keys(header.get("kid", ""))
    if not keys:
        raise Refusal(error, f"The {name} was not signed with a key of this issuer.", status)
    try:
        return jwt.decode(
            token,
            keys[0],
            keyring.ALGORITHMS,
            issuer=settings.IDP_ISSUER,
            options={"verify_aud": False, "verify_exp": False, "verify_iat": False},
        )
    except jwt.PyJWTError as problem:
        raise Refusal(error, f"The {name} does not verify: {problem}.", status) from None
