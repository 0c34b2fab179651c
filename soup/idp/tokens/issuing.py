"""Issues the tokens of a token response."""

import secrets
import time
from dataclasses import asdict
from typing import Any

from soup.idp import scopes
from soup.idp.models import Credential, RefreshToken, SignIn
from soup.idp.parameters import OAuthRequest
from soup.idp.tokens import access_tokens


def issue(
    request: OAuthRequest, user: SignIn | None, scope: str, *, refresh: bool
) -> dict[str, Any]:
    """A token response (RFC 6749 section 5.1)."""
    now, seconds = int(time.time()), request.issuer.lifetimes.access_token
    if request.parameters.get("resource"):
        scope = _scope_for(request, scope)
    claims = {"iat": now, "exp": now + seconds, "grant_id": request.grant_id}
    claims |= request.extra_claims
    if user and user.auth_time:
        claims["auth_time"] = user.auth_time
    if request.dpop_jkt:
        claims["cnf"] = {"jkt": request.dpop_jkt}
    response = {
        "access_token": access_tokens.mint(
            request.issuer,
            subject=user.subject if user else request.client.client_id,
            client_id=request.client.client_id,
            audience=request.audience[0] if len(request.audience) == 1 else request.audience,
            scope=scope,
            extra=claims,
        ),
        "token_type": "DPoP" if request.dpop_jkt else "Bearer",
        "expires_in": request.extra_claims.get("exp", now + seconds) - now,
    }
    if scope:
        response["scope"] = scope
    if refresh:
        response["refresh_token"] = _issue_refresh_token(request, request.credential)
    return response


def _scope_for(request: OAuthRequest, scope: str) -> str:
    """Leaves out the scopes of other APIs (RFC 8707 section 2.2), unless none would remain."""
    named, audience = request.issuer.resources, request.audience
    foreign = {name for name, api in scopes.API_OF.items() if named[api] not in audience}
    return " ".join(name for name in scope.split() if name not in foreign) or scope


def _issue_refresh_token(request: OAuthRequest, source: Credential) -> str:
    """It keeps the whole grant, however narrow the access token beside it."""
    token = secrets.token_urlsafe(32)
    RefreshToken.of(request.issuer).store(
        token,
        request.issuer.lifetimes.refresh_token,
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
