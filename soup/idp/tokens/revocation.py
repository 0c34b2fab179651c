"""An access token is in no table. It is good unless it, its grant or its client has a tombstone."""

from soup.idp.issuer import Issuer
from soup.idp.models import Tombstone
from soup.sandbox.rows import digest


def revoke(issuer: Issuer, identifier: str) -> None:
    """Revokes one access token by its jti, or all the tokens of a grant_id or a client_id."""
    Tombstone.of(issuer).store_once(f"revoked {identifier}", issuer.lifetimes.revocation)


def is_revoked(issuer: Issuer, *identifiers: str) -> bool:
    keys = [digest(f"revoked {identifier}") for identifier in identifiers]
    return Tombstone.of(issuer).all().filter(key__in=keys).exists()
