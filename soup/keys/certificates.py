"""The keys of the SAML parties, each with its certificate. They rotate with the keyring's.

A party's key is made when it is first needed in a generation, so a site that never uses SAML has
none.
"""

from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property, lru_cache

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.utils import timezone
from django.views.decorators.debug import sensitive_variables

from soup.keys import keyring
from soup.keys.issuing import draft
from soup.keys.models import StoredCertificate

# Trust comes from metadata and not from these dates, but some libraries check them.
VALIDITY = timedelta(days=20 * 365)


@dataclass(frozen=True)
class CertifiedKey:
    certificate: x509.Certificate
    private_pem: str = field(repr=False)

    @cached_property
    def private_key(self) -> rsa.RSAPrivateKey:
        # The key was made here, and validating it would take longer than a whole sign-in.
        key = serialization.load_pem_private_key(
            self.private_pem.encode(), password=None, unsafe_skip_rsa_key_validation=True
        )
        assert isinstance(key, rsa.RSAPrivateKey)
        return key


@sensitive_variables()
def keys_of(party: str) -> tuple[CertifiedKey, ...]:
    """Newest first. The first one signs, and the others have not been revoked."""
    generation = keyring.current_generation()
    stored = StoredCertificate.objects.filter(party=party)
    query = stored.values_list("generation", "certificate_pem", "private_pem")
    rows = list(query)
    if not rows or rows[0][0] < generation:
        keyring.ensure_keys()
        _add(party, generation or 1)
        rows = list(query.all())
    return tuple(_parse(certificate, private) for _, certificate, private in rows)


def published() -> list[x509.Certificate]:
    """Those of every party."""
    stored = StoredCertificate.objects.values_list("certificate_pem", flat=True)
    return [x509.load_pem_x509_certificate(pem.encode()) for pem in stored]


@sensitive_variables()
def _add(party: str, generation: int) -> None:
    certificate, private = _generate(party, generation)
    row = StoredCertificate(
        party=party, generation=generation, certificate_pem=certificate, private_pem=private
    )
    # Of several processes that add the same one, the unique constraint lets one succeed.
    StoredCertificate.objects.bulk_create([row], ignore_conflicts=True)


def _generate(party: str, generation: int) -> tuple[str, str]:
    key, now = rsa.generate_private_key(public_exponent=65537, key_size=2048), timezone.now()
    unsigned = draft(f"CN=Sandbox {party} {generation}", key, now - timedelta(1), now + VALIDITY)
    certificate = unsigned.sign(key, hashes.SHA256())
    return certificate.public_bytes(serialization.Encoding.PEM).decode(), keyring.private_pem(key)


@lru_cache(maxsize=256)
def _parse(certificate_pem: str, private_pem: str) -> CertifiedKey:
    return CertifiedKey(x509.load_pem_x509_certificate(certificate_pem.encode()), private_pem)
