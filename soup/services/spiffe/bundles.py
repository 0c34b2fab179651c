"""A trust domain's public keys, and the JWK Set that carries them."""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding
from joserfc.jwk import ECKey

from soup.sandbox.checks import require

REFRESH_HINT = 300


@dataclass(frozen=True)
class Bundle:
    roots: Sequence[x509.Certificate]
    # By kid.
    jwt_keys: Mapping[str, ECKey]
    sequence: int = 0

    def as_json(self) -> dict[str, Any]:
        keys = [
            {"use": "x509-svid", **_jwk(root), "x5c": [_base64(root)]} for root in self.roots
        ] + [{"use": "jwt-svid", **key.as_dict(), "kid": kid} for kid, key in self.jwt_keys.items()]
        return {"spiffe_sequence": self.sequence, "spiffe_refresh_hint": REFRESH_HINT, "keys": keys}

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> Self:
        """Ignores an entry whose type or use it does not know, as a consumer must."""
        roots, jwt_keys = [], {}
        for entry in document["keys"]:
            match entry:
                case {"kty": "EC", "use": "x509-svid", "x5c": [first, *_]}:
                    roots.append(x509.load_der_x509_certificate(b64decode(first)))
                case {"kty": "EC", "use": "jwt-svid", "kid": kid}:
                    public = {name: entry[name] for name in ("kty", "crv", "x", "y")}
                    jwt_keys[kid] = ECKey.import_key(public)
        return cls(roots, jwt_keys, document.get("spiffe_sequence", 0))


# By trust domain. They are never merged.
Bundles = Mapping[str, Bundle]


def choose(bundles: Bundles, trust_domain: str, check: str) -> Bundle:
    rule = "There must be a bundle for the trust domain in the SPIFFE ID. No other is used."
    require(check, rule, trust_domain in bundles, trust_domain=trust_domain, held=list(bundles))
    return bundles[trust_domain]


def _jwk(root: x509.Certificate) -> Mapping[str, object]:
    key = root.public_key()
    assert isinstance(key, ec.EllipticCurvePublicKey)
    return ECKey.import_key(key).as_dict()


def _base64(root: x509.Certificate) -> str:
    return b64encode(root.public_bytes(Encoding.DER)).decode()
