"""The keys of the parties beside the issuer, which signs with the keyring's own.

Each is derived from the keyring's newest ES256 key. So every instance has the same ones with
nothing stored, and they rotate with it.
"""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.crypto import salted_hmac
from django.views.decorators.debug import sensitive_variables
from joserfc.jwk import ECKey

from soup.keys import keyring
from soup.keys.issuing import KeyAndChain, certify

ALGORITHM = "ES256"
ANCHOR, VERIFIER = "CN=Sandbox trust anchor", "CN=Sandbox verifier"
# Fixed, so that every instance makes the same certificates.
_VALIDITY = datetime(2025, 1, 1, tzinfo=UTC), timedelta(days=20 * 365)


def issuer_jwks() -> dict[str, Any]:
    return {"keys": [key for key in keyring.jwks()["keys"] if key["alg"] == ALGORITHM]}


def wallet_provider() -> ECKey:
    return ECKey.import_key(_derive(keyring.signing_key(ALGORITHM), "wallet provider"))


def verifier() -> KeyAndChain:
    return _certified(keyring.signing_key(ALGORITHM), VERIFIER)


def trust_anchor() -> x509.Certificate:
    """It signed the verifier's certificate, and a wallet must already have it."""
    return _certified(keyring.signing_key(ALGORITHM), ANCHOR).certificate


@lru_cache(maxsize=4)
def _certified(source: keyring.SigningKey, subject: str) -> KeyAndChain:
    key, is_ca = _derive(source, subject), subject == ANCHOR
    signer = KeyAndChain(key, ()) if is_ca else _certified(source, ANCHOR)
    public = key.public_key()
    serial = public.public_numbers().x >> 128
    return KeyAndChain(
        key, [certify(public, subject, signer, (), *_VALIDITY, is_ca=is_ca, serial=serial)]
    )


@sensitive_variables()
def _derive(source: keyring.SigningKey, party: str) -> ec.EllipticCurvePrivateKey:
    secret = keyring.private_pem(source.private_key)
    # 248 bits are always less than the curve's order.
    seed = salted_hmac(party, "key", secret, algorithm="sha256").digest()[:31]
    return ec.derive_private_key(int.from_bytes(seed), ec.SECP256R1())
