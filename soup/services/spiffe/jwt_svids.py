"""Validates a JWT-SVID (sections 2 to 4 of its specification)."""

from base64 import urlsafe_b64decode
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec
from joserfc import jws
from joserfc.errors import JoseError
from joserfc.jwk import ECKey

from soup.sandbox.checks import require
from soup.sandbox.refusals import Refusal
from soup.services.spiffe import ids
from soup.services.spiffe.bundles import Bundles, choose

ALGORITHMS = [family + size for family in ("RS", "ES", "PS") for size in ("256", "384", "512")]
LEEWAY = 30


class SvidHeader(msgspec.Struct, forbid_unknown_fields=True):
    alg: str
    kid: str = ""
    typ: str = "JWT"


class SvidClaims(msgspec.Struct):
    sub: str
    aud: str | list[str]
    exp: float


def validate(token: str, audience: str, bundles: Bundles, now: datetime) -> SvidClaims:
    """`audience` is the receiver's own, and never comes from the token."""
    header, claims = _read(token)
    rule = "alg must be one of RSA's or ECDSA's, and typ, if there is one, JWT or JOSE."
    is_allowed = header.alg in ALGORITHMS and header.typ in ("JWT", "JOSE")
    require("signature.header", rule, is_allowed, alg=header.alg, typ=header.typ)
    trust_domain = ids.parse(claims.sub, "signature.subject").trust_domain
    keys = choose(bundles, trust_domain, "signature.bundle").jwt_keys
    is_signed = _is_signed(token, (key for kid, key in keys.items() if header.kid in ("", kid)))
    rule = "A jwt-svid key in that bundle must verify the signature."
    require("signature.key", rule, is_signed, kid=header.kid, held=list(keys))
    named = [claims.aud] if isinstance(claims.aud, str) else claims.aud
    rule = "aud must include the receiver's own audience."
    require("claims.audience", rule, audience in named, aud=named, own=audience)
    left = round(claims.exp - now.timestamp())
    rule = f"exp must not have passed, with {LEEWAY} seconds allowed for clock skew."
    require("claims.expiry", rule, left > -LEEWAY, seconds_left=left)
    return claims


def _read(token: str) -> tuple[SvidHeader, SvidClaims]:
    if token.count(".") != 2:
        raise Refusal("token.form", "A JWT-SVID has three segments, separated by dots.")
    header, claims, _ = token.split(".")
    return _segment("header", header, SvidHeader), _segment("payload", claims, SvidClaims)


def _segment(name: str, encoded: str, shape: type) -> Any:
    try:
        return msgspec.json.decode(urlsafe_b64decode(encoded + "=="), type=shape)
    except (ValueError, RecursionError) as error:
        raise Refusal("token.form", f"The token's {name} cannot be read: {error}.") from None


def _is_signed(token: str, keys: Iterable[ECKey]) -> bool:
    for key in keys:
        with suppress(JoseError, ValueError):
            jws.deserialize_compact(token, key, ALGORITHMS)
            return True
    return False
