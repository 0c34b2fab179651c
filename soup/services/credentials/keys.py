"""The keys of the parties beside the issuer, which signs with the keyring's own.

Each is derived from the keyring's newest ES256 key. So every instance has the same ones with
nothing stored, and they rotate with it.
"""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.crypto import salted_hmac
from django.views.decorators.debug import sensitive_variables
from joserfc.jwk import ECKey

from soup.keys import keyring

ALGORITHM = "ES256"
# Fixed, so that every instance makes the same certificates.
_VALIDITY = datetime(2025, 1, 1, tzinfo=UTC), datetime(2045, 1, 1, tzinfo=UTC)
_ANCHOR, VERIFIER = "Sandbox trust anchor", "Sandbox verifier"


class VerifierIdentity(NamedTuple):
    key: ECKey
    certificate: x509.Certificate
    # The certificate that signed it, which a wallet must already trust.
    anchor: x509.Certificate


def issuer_jwks() -> dict[str, Any]:
    return {"keys": [key for key in keyring.jwks()["keys"] if key["alg"] == ALGORITHM]}


def wallet_provider() -> ECKey:
    return _derive(keyring.signing_key(ALGORITHM), "Sandbox wallet provider")


def verifier() -> VerifierIdentity:
    return _identity(keyring.signing_key(ALGORITHM))


def certify(name: str, key: ECKey, signer: ECKey) -> x509.Certificate:
    """A certificate in the trust anchor's name. One that signs itself is an authority's."""
    is_authority = key is signer
    usage = x509.KeyUsage(
        digital_signature=not is_authority,
        key_cert_sign=is_authority,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        crl_sign=False,
        encipher_only=False,
        decipher_only=False,
    )
    authority = x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key)
    assert signer.private_key
    return (
        x509.CertificateBuilder()
        .subject_name(x509.Name.from_rfc4514_string(f"CN={name}"))
        .issuer_name(x509.Name.from_rfc4514_string(f"CN={_ANCHOR}"))
        .public_key(key.public_key)
        .serial_number(key.public_key.public_numbers().x >> 128)
        .not_valid_before(_VALIDITY[0])
        .not_valid_after(_VALIDITY[1])
        .add_extension(x509.BasicConstraints(is_authority, None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key), critical=False)
        .add_extension(authority, critical=False)
        .sign(signer.private_key, hashes.SHA256(), ecdsa_deterministic=True)
    )


@lru_cache(maxsize=2)
def _identity(source: keyring.SigningKey) -> VerifierIdentity:
    key, anchor = _derive(source, VERIFIER), _derive(source, _ANCHOR)
    return VerifierIdentity(key, certify(VERIFIER, key, anchor), certify(_ANCHOR, anchor, anchor))


@sensitive_variables()
def _derive(source: keyring.SigningKey, party: str) -> ECKey:
    secret = keyring.private_pem(source.private_key)
    # 248 bits are always less than the curve's order.
    seed = salted_hmac(party, "key", secret, algorithm="sha256").digest()[:31]
    return ECKey.import_key(ec.derive_private_key(int.from_bytes(seed), ec.SECP256R1()))
