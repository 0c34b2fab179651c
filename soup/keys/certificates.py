"""The keys of the SAML parties, each with its certificate. They rotate with the keyring's."""

from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property, lru_cache

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.utils import timezone
from django.views.decorators.debug import sensitive_variables

from soup.keys import generations, keyring, trust_domains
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
    rows = generations.rows_of(party, lambda generation: _generate(party, generation))
    return tuple(_parse(certificate, private) for _, certificate, private in rows)


def published() -> list[x509.Certificate]:
    """Those of every SAML party."""
    stored = StoredCertificate.objects.exclude(party__startswith=trust_domains.PREFIX)
    pems = stored.values_list("certificate_pem", flat=True)
    return [x509.load_pem_x509_certificate(pem.encode()) for pem in pems]


def self_signed(key: keyring.PrivateKey, subject: str) -> CertifiedKey:
    now = timezone.now()
    unsigned = draft(subject, key.public_key(), now - timedelta(days=1), now + VALIDITY)
    return CertifiedKey(unsigned.sign(key, hashes.SHA256()), keyring.private_pem(key))


def _generate(party: str, generation: int) -> tuple[str, str]:
    key = self_signed(keyring.generate("RS256").private_key, f"CN=Sandbox {party} {generation}")
    return key.certificate.public_bytes(serialization.Encoding.PEM).decode(), key.private_pem


@lru_cache(maxsize=256)
def _parse(certificate_pem: str, private_pem: str) -> CertifiedKey:
    return CertifiedKey(x509.load_pem_x509_certificate(certificate_pem.encode()), private_pem)
