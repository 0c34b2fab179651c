"""Makes X.509 certificates. Nothing here is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import CertificatePublicKeyTypes
from cryptography.x509.oid import ExtendedKeyUsageOID
from django.utils import timezone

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
) -> KeyAndChain:
    """A new key and its certificate. With no issuer it is self-signed."""
    key = new_key()
    signer, now = issuer or KeyAndChain(key, ()), now or timezone.now()
    certificate = certify(key.public_key(), subject, signer, names, now, lifetime, is_ca=is_ca)
    return KeyAndChain(key, (certificate, *(c for c in signer.chain if c.subject != c.issuer)))


def certify(
    key: ec.EllipticCurvePublicKey,
    subject: str,
    signer: KeyAndChain,
    names: Sequence[x509.GeneralName],
    now: datetime,
    lifetime: timedelta,
    *,
    is_ca: bool = False,
    serial: int = 0,
) -> x509.Certificate:
    """For a CA, or for either end of TLS. `names` are the subject's alternative names.

    With a `serial`, the same arguments always give the same certificate.
    """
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
        draft(subject, key, now - BACKDATING, now + lifetime, signer.chain, serial)
        .add_extension(x509.BasicConstraints(is_ca, None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key), False)
        .add_extension(
            x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.key.public_key()), False
        )
    )
    if not is_ca:
        purposes = [ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH]
        builder = builder.add_extension(x509.ExtendedKeyUsage(purposes), critical=False)
    if names:
        # RFC 5280 section 4.2.1.6: critical if they are its only names.
        builder = builder.add_extension(x509.SubjectAlternativeName(names), critical=not subject)
    return builder.sign(signer.key, hashes.SHA256(), ecdsa_deterministic=bool(serial))


def draft(
    subject: str,
    key: CertificatePublicKeyTypes,
    start: datetime,
    end: datetime,
    above: Chain = (),
    serial: int = 0,
) -> x509.CertificateBuilder:
    """With no extensions. `subject` is as in RFC 4514, and `above` is the issuer's chain."""
    name = x509.Name.from_rfc4514_string(subject)
    return (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(above[0].subject if above else name)
        .public_key(key)
        .serial_number(serial or x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(end)
    )
