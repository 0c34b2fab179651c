"""Validates an X.509-SVID: OpenSSL's path validation, and then what SPIFFE adds (section 5)."""

from datetime import datetime
from typing import TypeVar

from cryptography import x509
from OpenSSL import SSL, crypto

from soup.keys.issuing import Chain
from soup.sandbox.checks import require
from soup.services.spiffe import ids
from soup.services.spiffe.bundles import Bundles, choose

_Extension = TypeVar("_Extension", bound=x509.ExtensionType)
_OUT_OF_DATE = (
    SSL.X509VerificationCodes.ERR_CERT_NOT_YET_VALID,
    SSL.X509VerificationCodes.ERR_CERT_HAS_EXPIRED,
)


def validate(chain: Chain, bundles: Bundles, now: datetime) -> str:
    """The SPIFFE ID that the chain proves, for whoever holds the leaf's key."""
    leaf = chain[0]
    uris = uris_of(leaf)
    trust_domain, path = ids.parse(uris[0] if uris else "", "path.id")
    _validate_path(chain, choose(bundles, trust_domain, "path.bundle").roots, now)
    require("leaf.one_uri", "The leaf must have exactly one URI SAN.", len(uris) == 1, URIs=uris)
    constraints, usage = _extension(leaf, x509.BasicConstraints), _extension(leaf, x509.KeyUsage)
    powers = {
        "cA": bool(constraints and constraints.ca),
        "keyCertSign": bool(usage and usage.key_cert_sign),
        "cRLSign": bool(usage and usage.crl_sign),
    }
    rule = "The leaf must not be a signing certificate."
    require("leaf.not_ca", rule, not any(powers.values()), **powers)
    require("leaf.path", "Its SPIFFE ID must have a path.", bool(path), path=path)
    return uris[0]


def uris_of(certificate: x509.Certificate) -> list[str]:
    names = _extension(certificate, x509.SubjectAlternativeName)
    return names.get_values_for_type(x509.UniformResourceIdentifier) if names else []


def _validate_path(chain: Chain, roots: Chain, now: datetime) -> None:
    store = crypto.X509Store()
    store.set_time(now)
    for root in roots:
        store.add_cert(crypto.X509.from_cryptography(root))
    leaf, *intermediates = map(crypto.X509.from_cryptography, chain)
    try:
        crypto.X509StoreContext(store, leaf, intermediates).verify_certificate()
        code, verdict = 0, "ok"
    except crypto.X509StoreContextError as error:
        code, _, verdict = error.errors
    require(
        "path.dates" if code in _OUT_OF_DATE else "path.root",
        "The chain must lead to a root in that bundle, and be within its dates.",
        code == 0,
        issuer=chain[0].issuer.rfc4514_string(),
        roots=", ".join(root.subject.rfc4514_string() for root in roots),
        OpenSSL=verdict,
    )


def _extension(certificate: x509.Certificate, kind: type[_Extension]) -> _Extension | None:
    return next((e.value for e in certificate.extensions if isinstance(e.value, kind)), None)
