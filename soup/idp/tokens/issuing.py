"""Issues the tokens of a token response."""

import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from soup.idp import access, subjects
from soup.idp.clients import certificates
from soup.idp.clients.client import Client
from soup.idp.models import Credential, RefreshToken, SignIn
from soup.idp.parameters import OAuthRequest
from soup.idp.tokens import access_tokens


def issue(
    request: OAuthRequest, user: SignIn | None, scope: str, *, refresh: bool
) -> dict[str, Any]:
    """A token response (RFC 6749 section 5.1)."""
    client, now, granted = request.client, int(time.time()), access.token_scope(request, scope)
    claims: dict[str, Any] = {"iat": now, "exp": now + request.issuer.lifetimes.access_token}
    claims |= {"grant_id": request.grant_id, **request.extra_claims, **_context(request, user)}
    response = {
        "access_token": access_tokens.mint(
            request.issuer,
            subject=subjects.for_client(client, user.subject) if user else client.client_id,
            client_id=client.client_id,
            audience=request.audience[0] if len(request.audience) == 1 else request.audience,
            scope=granted,
            # FAPI 2.0 does not allow RS256.
            alg="ES256" if client.metadata.fapi2_security_profile else "RS256",
            extra={**_own_claims(request, user), **claims},
        ),
        "token_type": "DPoP" if request.dpop_jkt else "Bearer",
        "expires_in": claims["exp"] - now,
    }
    # Even an empty one, since leaving it out would mean that all was granted.
    if scope:
        response["scope"] = granted
    if request.details:
        # In a redirect, every value is text.
        is_json = "grant_type" in request.form
        response["authorization_details"] = (
            request.details if is_json else json.dumps(request.details)
        )
    if refresh:
        response["refresh_token"] = _issue_refresh_token(request, request.credential)
    return response


def _own_claims(request: OAuthRequest, user: SignIn | None) -> Mapping[str, Any]:
    client: Client = request.client
    if user is None or user.subject == client.client_id:
        return client.claims
    return request.issuer.users.claims_of(user.subject)


def _context(request: OAuthRequest, user: SignIn | None) -> dict[str, Any]:
    """The claims that say how the user signed in, what they approved, and who holds the token."""
    binds = request.client.metadata.tls_client_certificate_bound_access_tokens
    keys = {"jkt": request.dpop_jkt, "x5t#S256": binds and certificates.thumbprint(request)}
    claims = {
        "auth_time": user and user.auth_time,
        "acr": user and user.acr,
        "authorization_details": request.details,
        "cnf": {name: value for name, value in keys.items() if value},
    }
    return {name: value for name, value in claims.items() if value}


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
        details=source.details,
        # RFC 9449 section 5: a confidential client's own authentication binds it instead.
        dpop_jkt=request.dpop_jkt if request.auth_method == "none" else "",
        **asdict(source.sign_in),
        # Rotation never extends a grant.
        **({"expires_at": source.expires_at} if isinstance(source, RefreshToken) else {}),
    )
    return token
