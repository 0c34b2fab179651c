"""The keys of SPIFFE's trust domains. They rotate with the keyring's."""

from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache

from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.views.decorators.debug import sensitive_variables

from soup.keys import generations
from soup.keys.issuing import KeyAndChain, issue, new_key
from soup.keys.keyring import private_pem

# A trust domain's rows are under its SPIFFE ID.
PREFIX = "spiffe://"
# Only a rotation replaces a root.
ROOT_LIFETIME = timedelta(days=20 * 365)


@dataclass(frozen=True)
class DomainKeys:
    generation: int
    root: KeyAndChain
    jwt_key: ec.EllipticCurvePrivateKey = field(repr=False)


def generate(trust_domain: str, generation: int) -> DomainKeys:
    """New keys, which are not stored."""
    subject = f"CN={trust_domain} root {generation}"
    names = [x509.UniformResourceIdentifier(PREFIX + trust_domain)]
    root = issue(subject, names=names, is_ca=True, lifetime=ROOT_LIFETIME)
    return DomainKeys(generation, root, new_key())


@sensitive_variables()
def stored(trust_domain: str) -> tuple[DomainKeys, ...]:
    """Newest first, all that have not been revoked."""
    rows = generations.rows_of(PREFIX + trust_domain, lambda n: _write(generate(trust_domain, n)))
    return tuple(_parse(*row) for row in rows)


def _write(keys: DomainKeys) -> tuple[str, str]:
    """Both private keys share a row, so that no bundle has half of a generation."""
    certificate = keys.root.certificate.public_bytes(serialization.Encoding.PEM).decode()
    return certificate, f"{private_pem(keys.root.key)}\n{private_pem(keys.jwt_key)}"


@lru_cache(maxsize=256)
def _parse(generation: int, certificate_pem: str, private_pems: str) -> DomainKeys:
    root_key, jwt_key = (
        serialization.load_pem_private_key(pem.encode(), password=None)
        for pem in private_pems.split("\n\n")
    )
    assert isinstance(root_key, ec.EllipticCurvePrivateKey)
    assert isinstance(jwt_key, ec.EllipticCurvePrivateKey)
    chain = x509.load_pem_x509_certificates(certificate_pem.encode())
    return DomainKeys(generation, KeyAndChain(root_key, chain), jwt_key)
