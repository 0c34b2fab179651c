"""The sandbox's signing keys.

Every call asks the database which keys exist, so a rotation by another process is seen at once.
Only the parsing is remembered.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Protocol

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from django.db import connection, transaction
from django.views.decorators.debug import sensitive_variables
from joserfc.jwk import thumbprint

from soup.keys.models import StoredCertificate, StoredKey

ALGORITHMS = ("RS256", "ES256")

PrivateKey = rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey


@dataclass(frozen=True)
class SigningKey:
    kid: str
    alg: str
    private_key: PrivateKey = field(repr=False)

    def sign(self, claims: Mapping[str, Any], typ: str = "JWT") -> str:
        headers = {"kid": self.kid, "typ": typ}
        return jwt.encode(dict(claims), self.private_key, self.alg, headers=headers)

    def public_jwk(self) -> dict[str, Any]:
        return {"kid": self.kid, "use": "sig", "alg": self.alg} | _members(
            self.alg, self.private_key
        )


class Keys(Protocol):
    """What an issuer needs of its keys. This module is one such, kept in the database."""

    def signing_key(self, alg: str = ...) -> SigningKey: ...

    def verification_keys(self, kid: str | None = ...) -> list[jwt.PyJWK]: ...

    def jwks(self) -> dict[str, Any]: ...


def ensure_keys() -> None:
    """Makes the first keys, unless some exist."""
    if not StoredKey.objects.exists():
        _add_generation(1)


def current_generation() -> int:
    """0 before the first keys are made."""
    return StoredKey.objects.values_list("generation", flat=True).first() or 0


def rotate(*, revoke_old: bool = False) -> None:
    """Makes new signing keys. The old ones keep verifying unless they are revoked."""
    with transaction.atomic():
        generation = current_generation() + 1
        _add_generation(generation)
        if revoke_old:
            StoredKey.objects.filter(generation__lt=generation).delete()
            StoredCertificate.objects.filter(generation__lt=generation).delete()


@sensitive_variables()
def signing_key(alg: str = "RS256") -> SigningKey:
    """The newest key for this algorithm."""
    if alg not in ALGORITHMS:
        raise ValueError(f"The sandbox signs with {' or '.join(ALGORITHMS)}, not {alg!r}.")
    rows = _select("kid, alg, private_pem")
    return _parse_private(*next(row for row in rows if row[1] == alg))


def verification_keys(kid: str | None = None) -> list[jwt.PyJWK]:
    """The public keys, newest first; given a `kid`, that key or none."""
    # A kid comes from a stranger's token, so it is compared here and never sent to the database.
    return [key for key in map(_parse_public, _public_jwks()) if kid in (None, key.key_id)]


def jwks() -> dict[str, Any]:
    """The public keys as a JWK Set (RFC 7517 section 5)."""
    return {"keys": [json.loads(jwk) for jwk in _public_jwks()]}


def _public_jwks() -> list[str]:
    return [jwk for (jwk,) in _select("public_jwk")]


@sensitive_variables()
def _select(columns: str) -> list[tuple[str, ...]]:
    # Building this query through the ORM takes longer than the rest of checking a token.
    query = f"SELECT {columns} FROM {StoredKey._meta.db_table} ORDER BY generation DESC, alg DESC"
    with connection.cursor() as cursor:
        if not (rows := cursor.execute(query).fetchall()):
            ensure_keys()
            rows = cursor.execute(query).fetchall()
    return list(rows)


@sensitive_variables()
def _add_generation(generation: int) -> None:
    # Of several processes that add the same generation, the unique constraint lets one succeed.
    keys = [_row(generate(alg), generation) for alg in ALGORITHMS]
    StoredKey.objects.bulk_create(keys, ignore_conflicts=True)


def _row(key: SigningKey, generation: int) -> StoredKey:
    return StoredKey(
        kid=key.kid,
        alg=key.alg,
        generation=generation,
        public_jwk=json.dumps(key.public_jwk()),
        private_pem=private_pem(key.private_key),
    )


def generate(alg: str) -> SigningKey:
    """A new key, which is not stored."""
    key: PrivateKey = (
        rsa.generate_private_key(public_exponent=65537, key_size=2048)
        if alg == "RS256"
        else ec.generate_private_key(ec.SECP256R1())
    )
    return SigningKey(thumbprint(_members(alg, key)), alg, key)


def _members(alg: str, key: PrivateKey) -> dict[str, Any]:
    jwk = jwt.get_algorithm_by_name(alg).to_jwk(key.public_key(), as_dict=True)
    # RFC 7517 section 4.3 advises against key_ops beside use, and RFC 7638 hashes neither.
    return {name: value for name, value in jwk.items() if name != "key_ops"}


def private_pem(key: PrivateKey) -> str:
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()


@lru_cache(maxsize=16)
def _parse_private(kid: str, alg: str, pem: str) -> SigningKey:
    key = serialization.load_pem_private_key(pem.encode(), password=None)
    assert isinstance(key, PrivateKey)
    return SigningKey(kid, alg, key)


@lru_cache(maxsize=1024)
def _parse_public(jwk: str) -> jwt.PyJWK:
    return jwt.PyJWK.from_json(jwk)
