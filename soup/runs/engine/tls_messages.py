"""Reads a TLS 1.3 handshake from its records, with the secrets that OpenSSL logs (RFC 8446)."""

from collections.abc import Iterator
from io import BytesIO
from itertools import count

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

from soup.keys.issuing import Chain

# The only one that is offered, so that one cipher opens every record.
CIPHER_SUITE = "TLS_AES_128_GCM_SHA256"
# Those that OpenSSL sends over a certificate. Any other is shown as its number.
ALERTS = {
    40: "handshake_failure",
    42: "bad_certificate",
    43: "unsupported_certificate",
    45: "certificate_expired",
    46: "certificate_unknown",
    48: "unknown_ca",
    51: "decrypt_error",
    116: "certificate_required",
}

_HANDSHAKE, _ENCRYPTED = 22, 23
_MESSAGES = {
    1: "ClientHello",
    2: "ServerHello",
    8: "EncryptedExtensions",
    11: "Certificate",
    13: "CertificateRequest",
    15: "CertificateVerify",
    20: "Finished",
}
_EXTENSIONS = {
    0: "server_name",
    10: "supported_groups",
    13: "signature_algorithms",
    43: "supported_versions",
    45: "psk_key_exchange_modes",
    51: "key_share",
}
_CODES = {b"\x13\x01": CIPHER_SUITE, b"\x04\x03": "ecdsa_secp256r1_sha256"}
_USAGES = {
    "digital_signature": "digitalSignature",
    "key_cert_sign": "keyCertSign",
    "crl_sign": "cRLSign",
}


def read_flight(records: bytes, secret: bytes) -> dict[str, bytes]:
    """The body of each handshake message, by name. `secret` is the sender's for the handshake."""
    stream, messages = BytesIO(b"".join(_fragments(records, secret))), {}
    while kind := stream.read(1):
        messages[_MESSAGES[kind[0]]] = _vector(stream, 3)
    return messages


def chain_in(flight: dict[str, bytes]) -> Chain:
    body = BytesIO(flight.get("Certificate", b""))
    _vector(body, 1)
    entries, chain = BytesIO(_vector(body, 3)), []
    while der := _vector(entries, 3):
        chain.append(x509.load_der_x509_certificate(der))
        _vector(entries, 2)
    return chain


def describe_flight(flight: dict[str, bytes]) -> dict[str, str]:
    """Each message under its name. The leaf's fields follow its Certificate."""
    values: dict[str, str] = {}
    for name, content in flight.items():
        body = BytesIO(content)
        match name:
            case "ClientHello" | "ServerHello":
                random, _ = body.read(34)[2:], _vector(body, 1)
                suite = _vector(body, 2)[:2] if name == "ClientHello" else body.read(2)
                body.read(2 if name == "ClientHello" else 1)
                values[name] = f"{_CODES[suite]}, random {_brief(random)}, {_extensions(body)}"
            case "EncryptedExtensions":
                values[name] = _extensions(body)
            case "CertificateRequest":
                _vector(body, 1)
                values[name] = _extensions(body)
            case "Certificate":
                chain = chain_in(flight)
                values[name] = f"a chain of {len(chain)}" if chain else "empty"
                values |= describe_certificate(chain[0]) if chain else {}
            case "CertificateVerify":
                values[name] = f"{_CODES[body.read(2)]}, signature {_brief(_vector(body, 2))}"
            case "Finished":
                values[name] = f"verify_data {_brief(content)}"
    return values


def describe_certificate(certificate: x509.Certificate) -> dict[str, str]:
    values = {
        "Subject": certificate.subject.rfc4514_string() or "empty",
        "Issuer": certificate.issuer.rfc4514_string(),
        "Not After": f"{certificate.not_valid_after_utc:%Y-%m-%d %H:%M:%S} UTC",
    }
    for extension in certificate.extensions:
        match extension.value:
            case x509.SubjectAlternativeName() as names:
                uris = names.get_values_for_type(x509.UniformResourceIdentifier)
                values["URI SAN"] = ", ".join(uris)
                values["DNS SAN"] = ", ".join(names.get_values_for_type(x509.DNSName))
            case x509.BasicConstraints(ca=is_ca):
                values["Basic Constraints"] = f"cA {str(is_ca).lower()}"
            case x509.KeyUsage() as usage:
                values["Key Usage"] = ", ".join(n for a, n in _USAGES.items() if getattr(usage, a))
    values["SHA-256"] = _brief(certificate.fingerprint(hashes.SHA256()))
    return {name: value for name, value in values.items() if value}


def _fragments(records: bytes, secret: bytes) -> Iterator[bytes]:
    """Sections 5.2 and 5.3. OpenSSL adds no padding."""
    stream, sequence = BytesIO(records), count()
    while header := stream.read(5):
        kind, fragment = header[0], stream.read(int.from_bytes(header[3:]))
        if kind == _ENCRYPTED:
            nonce = (int.from_bytes(_expand(secret, b"iv", 12)) ^ next(sequence)).to_bytes(12)
            inner = AESGCM(_expand(secret, b"key", 16)).decrypt(nonce, fragment, header)
            kind, fragment = inner[-1], inner[:-1]
        if kind == _HANDSHAKE:
            yield fragment


def _expand(secret: bytes, label: bytes, length: int) -> bytes:
    """HKDF-Expand-Label with no context (section 7.1)."""
    label = b"tls13 " + label
    info = length.to_bytes(2) + bytes([len(label)]) + label + b"\0"
    return HKDFExpand(hashes.SHA256(), length, info).derive(secret)


def _vector(stream: BytesIO, length_size: int) -> bytes:
    return stream.read(int.from_bytes(stream.read(length_size)))


def _extensions(body: BytesIO) -> str:
    stream, names = BytesIO(_vector(body, 2)), []
    while kind := stream.read(2):
        names.append(_EXTENSIONS.get(int.from_bytes(kind)))
        _vector(stream, 2)
    known = [name for name in names if name]
    if others := len(names) - len(known):
        known.append(f"{others} more")
    return f"extensions: {', '.join(known) or 'none'}"


def _brief(value: bytes) -> str:
    return f"{value[:8].hex()}…"
