"""Makes X.509 certificates. Nothing here is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID
from django.utils import timezone

from soup.keys.keyring import PrivateKey

# Leaf first.
Chain = Sequence[x509.Certificate]
# For a validator whose clock is behind.
BACKDATING = timedelta(minutes=1)


@dataclass(frozen=True)
class KeyAndChain:
    key: ec.EllipticCurvePrivateKey = field(repr=False)
    # The key's certificate, then any intermediates. A root is only in its own chain.
    chain: Chain

    @property
    def certificate(self) -> x509.Certificate:
        return self.chain[0]


def new_key() -> ec.EllipticCurvePrivateKey:
    return ec.generate_private_key(ec.SECP256R1())


def issue(
    subject: str,
    issuer: KeyAndChain | None = None,
    names: Sequence[x509.GeneralName] = (),
    *,
    is_ca: bool = False,
    lifetime: timedelta = timedelta(hours=1),
    now: datetime | None = None,
    key: ec.EllipticCurvePrivateKey | None = None,
) -> KeyAndChain:
    """A certificate for a CA, or for either end of TLS. With no issuer it is self-signed.

    `subject` is as in RFC 4514, and `names` are its alternative names.
    """
    key, now = key or new_key(), now or timezone.now()
    signer = issuer.key if issuer else key
    usage = x509.KeyUsage(
        digital_signature=not is_ca,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        key_cert_sign=is_ca,
        crl_sign=is_ca,
        encipher_only=False,
        decipher_only=False,
    )
    builder = (
        draft(subject, key, now - BACKDATING, now + lifetime, issuer)
        .add_extension(x509.BasicConstraints(is_ca, None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False)
        .add_extension(
            x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), False
        )
    )
    if not is_ca:
        purposes = [ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH]
        builder = builder.add_extension(x509.ExtendedKeyUsage(purposes), critical=False)
    if names:
        # RFC 5280 section 4.2.1.6: critical if they are its only names.
        builder = builder.add_extension(x509.SubjectAlternativeName(names), critical=not subject)
    above = [each for each in issuer.chain if each.subject != each.issuer] if issuer else []
    return KeyAndChain(key, (builder.sign(signer, hashes.SHA256()), *above))


def draft(
    subject: str, key: PrivateKey, start: datetime, end: datetime, issuer: KeyAndChain | None = None
) -> x509.CertificateBuilder:
    """A certificate with no extensions, ready to sign."""
    name = x509.Name.from_rfc4514_string(subject)
    return (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(issuer.certificate.subject if issuer else name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(end)
    )
