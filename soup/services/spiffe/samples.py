"""SVIDs for anyone who asks, good or with one fault, to test a validator with."""

from base64 import urlsafe_b64encode
from datetime import datetime, timedelta
from typing import Annotated, Literal

import msgspec
from cryptography.hazmat.primitives.serialization import Encoding
from django.utils import timezone

from soup.keys.keyring import private_pem
from soup.sandbox.checks import require
from soup.services.spiffe import ids
from soup.services.spiffe.authority import SigningAuthority

_Audience = Annotated[str, msgspec.Meta(min_length=1, max_length=256)]


class X509SvidAsked(msgspec.Struct, forbid_unknown_fields=True):
    spiffe_id: str = ids.BILLING
    fault: Literal["expired", "foreign_signer", "two_ids", "ca"] | None = None


class JwtSvidAsked(msgspec.Struct, forbid_unknown_fields=True):
    spiffe_id: str = ids.BILLING
    audience: _Audience | Annotated[list[_Audience], msgspec.Meta(min_length=1, max_length=8)] = (
        ids.REPORTS
    )
    fault: Literal["expired", "foreign_signer", "unsigned"] | None = None


def x509_svid(asked: X509SvidAsked) -> str:
    """The certificate and then its key, in PEM."""
    authority, now = _signer(asked)
    second = [f"spiffe://{authority.trust_domain}/admin"] if asked.fault == "two_ids" else []
    svid = authority.x509_svid(asked.spiffe_id, *second, now=now, is_ca=asked.fault == "ca")
    return svid.certificate.public_bytes(Encoding.PEM).decode() + private_pem(svid.key)


def jwt_svid(asked: JwtSvidAsked) -> str:
    authority, now = _signer(asked)
    audience = [asked.audience] if isinstance(asked.audience, str) else asked.audience
    token = authority.jwt_svid(asked.spiffe_id, audience, now)
    if asked.fault == "unsigned":
        header = urlsafe_b64encode(b'{"alg":"none"}').decode().rstrip("=")
        return f"{header}.{token.split('.')[1]}."
    return token


def _signer(asked: X509SvidAsked | JwtSvidAsked) -> tuple[SigningAuthority, datetime]:
    """Who signs, and as of when."""
    name, known = ids.parse(asked.spiffe_id, "authority.id").trust_domain, list(ids.TRUST_DOMAINS)
    rule = "The trust domain must be one of the demo's."
    require("authority.trust_domain", rule, name in known, received=name, known=known)
    authority = SigningAuthority.of(name)
    authority.vouch_for(asked.spiffe_id)
    if asked.fault == "foreign_signer":
        authority = SigningAuthority.of(next(other for other in known if other != name))
    return authority, timezone.now() - timedelta(days=1 if asked.fault == "expired" else 0)
