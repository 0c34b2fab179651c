"""X.509 certificates: alone, as a chain, or inside a key set or SAML."""

import base64
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import Any

from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ed25519

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings, UnreadableInput, iso, named
from soup.inspector.jwt.inspection import usable_keys
from soup.inspector.jwt.public_keys import PublicKey, affordable
from soup.inspector.jwt.signatures import Verdict
from soup.inspector.reading import Reading, by
from soup.inspector.wire import base64url
from soup.inspector.wire.envelope import Envelope

MAX_CERTIFICATES = 20
CARRIER_TIME = datetime(2000, 1, 1, tzinfo=UTC)

_PEM = re.compile(r"-BEGIN (?:X509 |TRUSTED )?CERTIFICATE-+([^-]+)|X509Certificate>(\s*+MI[^<]+)")
_SOON = timedelta(days=30)
_DAMAGE = (
    ValueError,
    TypeError,
    KeyError,
    UnsupportedAlgorithm,
    x509.InvalidVersion,
    x509.DuplicateExtension,
    x509.UnsupportedGeneralNameType,
)
_SPIFFE = ["spiffe/x509_svid_issuance/svid_response", "spiffe/mtls_handshake/server_certificate"]
_OTHER = ["saml/metadata/idp_metadata_response", "oauth2/mutual_tls/tls_handshake"]


def read(envelope: Envelope, expected: Expected) -> Reading | None:
    bodies = ["".join(found) for found in _PEM.findall(envelope.text)]
    if len(bodies) > MAX_CERTIFICATES:
        raise UnreadableInput(f"There are more than {MAX_CERTIFICATES} certificates.")
    # Base64 alone, as in metadata. DER begins with a sequence.
    loaded = [load(body) for body in bodies or [envelope.text] * envelope.text.startswith("MI")]
    chain = [each for each in loaded if each]
    if bodies and len(chain) < len(bodies):
        raise UnreadableInput("A certificate is damaged or cut short.")
    if not chain:
        return None
    shown = [describe(each) for each in chain]
    ids = [name for name in shown[0]["alternativeNames"] if name.startswith("spiffe:")]
    what = f"A chain of {len(chain)} certificates" if chain[1:] else "A certificate"
    what += by("for", next(iter(ids), shown[0]["subject"]))
    steps = _SPIFFE if ids else _OTHER
    reading = Reading("certificate", "certificate", what, {"certificates": shown}, steps)
    for certificate in chain:
        check(certificate, expected, reading.findings)
        subject = f"The certificate {named(certificate.subject.rfc4514_string())}"
        start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
        expected.check_window(reading.findings, subject, start, end, "rfc5280 4.1.2.5")
    reading.findings.withdraw("certificate_expired")
    _check_chain(chain, reading.findings)
    reading.sign(_verify(chain[-1], expected, reading.findings).as_json(), "rfc5280 6.1")
    if ids:
        _check_svid(shown[0], reading.findings)
    if "PRIVATE KEY-" in envelope.text:
        message = "A private key came with it. Replace that key if it protects anything real."
        reading.findings.add("private_key_exposed", message)
    return reading


def load(encoded: str) -> x509.Certificate | None:
    """One whose every part can be read."""
    with suppress(*_DAMAGE):
        der = base64.b64decode(re.sub(r"\\[nrt]|[^A-Za-z0-9+/]", "", encoded) + "==")
        certificate = x509.load_der_x509_certificate(der)
        describe(certificate)
        return certificate
    return None


def describe(certificate: x509.Certificate) -> dict[str, Any]:
    extensions = {type(each.value): each.value for each in certificate.extensions}
    names = extensions.get(x509.SubjectAlternativeName, [])
    constraints = extensions.get(x509.BasicConstraints)
    key, digest = (
        PublicKey(affordable(certificate.public_key())),
        certificate.signature_hash_algorithm,
    )
    return {
        "subject": certificate.subject.rfc4514_string(),
        "issuer": certificate.issuer.rfc4514_string(),
        "alternativeNames": [str(name.value) for name in names],
        "notBefore": iso(certificate.not_valid_before_utc),
        "notAfter": iso(certificate.not_valid_after_utc),
        "serialNumber": f"{certificate.serial_number:x}",
        "key": f"RSA, {key.key.key_size} bits" if key.type == "RSA" else key.type,
        "signatureHash": digest.name if digest else None,
        "isAuthority": bool(constraints and constraints.ca),
        "sha256Fingerprint": fingerprint(certificate),
        "sha1Fingerprint": certificate.fingerprint(hashes.SHA1()).hex(":").upper(),
        "x5t#S256": base64url.encode(certificate.fingerprint(hashes.SHA256())),
    }


def fingerprint(certificate: x509.Certificate) -> str:
    return certificate.fingerprint(hashes.SHA256()).hex(":").upper()


def check(certificate: x509.Certificate, expected: Expected, findings: Findings) -> None:
    subject = f"The certificate {named(certificate.subject.rfc4514_string())}"
    end, key = certificate.not_valid_after_utc, PublicKey(certificate.public_key())
    if end <= expected.at:
        message = f"{subject} expired at {iso(end)}. Some software refuses its key, and some not."
        findings.add("certificate_expired", message)
    elif end - expected.at < _SOON < end - certificate.not_valid_before_utc:
        findings.add("certificate_expiring", f"{subject} expires soon, at {iso(end)}.")
    check_key(key, subject, findings)


def check_key(key: PublicKey, subject: str, findings: Findings) -> None:
    if key.type == "RSA" and key.key.key_size < 2048:
        findings.add("key_too_short", f"{subject} has {key.key.key_size} bits, and RSA needs 2048.")


def _verify(last: x509.Certificate, expected: Expected, findings: Findings) -> Verdict:
    keys = usable_keys(expected, findings)
    if isinstance(keys, Verdict):
        return keys
    if not keys:
        return Verdict("unknown_key", "Supply its issuer's certificate as the key to verify it.")
    if "chain_broken" in findings:
        return Verdict("invalid", "The certificates are not one chain.")
    for key in keys:
        expected.work.spend(8192 + 12 * len(last.signature))
        with suppress(InvalidSignature, *_DAMAGE):
            last.verify_directly_issued_by(carrier(key, last.issuer))
            return Verdict("verified", "The supplied key issued it.")
    return Verdict("invalid", "The supplied key did not issue it.")


def carrier(key: PublicKey, subject: x509.Name) -> x509.Certificate:
    """For a library that takes a key only in a certificate. It is valid at CARRIER_TIME."""
    builder = x509.CertificateBuilder(subject, subject, key.key, 1, CARRIER_TIME, CARRIER_TIME)
    return builder.sign(ed25519.Ed25519PrivateKey.generate(), None)


def _check_chain(chain: list[x509.Certificate], findings: Findings) -> None:
    for number, (certificate, issuer) in enumerate(pairwise(chain), 1):
        try:
            certificate.verify_directly_issued_by(issuer)
        except (InvalidSignature, *_DAMAGE):
            findings.add(
                "chain_broken",
                f"Certificate {number} was not issued by certificate {number + 1}. A chain has the "
                "leaf first, and then each one's issuer.",
            )
    for certificate in chain:
        digest = certificate.signature_hash_algorithm
        if certificate.issuer != certificate.subject and digest and digest.name in ("sha1", "md5"):
            message = f"A certificate is signed with {digest.name.upper()}, which can be forged."
            findings.add("weak_algorithm", message)
    root = "signs for itself" if chain[-1].issuer == chain[-1].subject else "has an issuer not here"
    findings.add(
        "trust_unknown",
        f"The last certificate {root}. No store of roots or list of revocations is consulted.",
    )


def _check_svid(leaf: dict[str, Any], findings: Findings) -> None:
    uris = [name for name in leaf["alternativeNames"] if "://" in name]
    if len(uris) > 1:
        findings.add("svid_invalid", f"An X509-SVID has one URI name, and this has {len(uris)}.")
    elif uris and not leaf["isAuthority"] and not uris[0].partition("://")[2].partition("/")[2]:
        findings.add("svid_invalid", "A leaf's SPIFFE ID needs a path.", "spiffe-x509-svid 3.1")
