"""Access tokens in the JWT profile of RFC 9068."""

import secrets
import time
from collections.abc import Mapping
from typing import Any

from django.conf import settings

from soup.keys import keyring

DEFAULT_TTL = 3600


def default_audience() -> str:
    """The sandbox's protected API."""
    return f"{settings.IDP_ISSUER}/api"


def mint(
    *,
    subject: str,
    client_id: str,
    audience: str | list[str] | None = None,
    scope: str = "",
    ttl: int = DEFAULT_TTL,
    alg: str = "RS256",
    extra: Mapping[str, Any] | None = None,
) -> str:
    """Signs an access token. `extra` adds claims, such as `cnf`, or replaces one, such as `jti`."""
    now = int(time.time())
    claims = {
        "iss": settings.IDP_ISSUER,
        "sub": subject,
        "aud": audience or default_audience(),
        "client_id": client_id,
        "iat": now,
        "exp": now + ttl,
        "jti": secrets.token_urlsafe(16),
    }
    if scope:
        claims["scope"] = scope
    return keyring.sign({**claims, **(extra or {})}, alg=alg, typ="at+jwt")
