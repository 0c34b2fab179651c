"""Access tokens in the JWT profile of RFC 9068."""

import secrets
import time
from collections.abc import Mapping
from typing import Any

from soup.idp.issuer import Issuer


def mint(
    issuer: Issuer,
    *,
    subject: str,
    client_id: str,
    audience: str | list[str] | None = None,
    scope: str = "",
    ttl: int | None = None,
    alg: str = "RS256",
    extra: Mapping[str, Any] | None = None,
) -> str:
    """Signs an access token. `extra` adds a claim, replaces one, or with None removes one."""
    now = int(time.time())
    claims = {
        "iss": issuer.url,
        "sub": subject,
        "aud": audience or issuer.resources["api"],
        "client_id": client_id,
        "iat": now,
        "exp": now + (issuer.lifetimes.access_token if ttl is None else ttl),
        "jti": secrets.token_urlsafe(16),
    }
    if scope:
        claims["scope"] = scope
    present = {n: value for n, value in {**claims, **(extra or {})}.items() if value is not None}
    return issuer.keys.signing_key(alg).sign(present, typ="at+jwt")
