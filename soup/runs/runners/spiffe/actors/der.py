"""Certificates as the Workload API carries them: DER, one after another."""

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding

from soup.keys.issuing import Chain


def join(certificates: Chain) -> bytes:
    return b"".join(each.public_bytes(Encoding.DER) for each in certificates)


def split(data: bytes) -> Chain:
    certificates = []
    while data:
        # After its tag, a byte says how many more hold its length.
        header = 2 + (data[1] & 127)
        end = header + int.from_bytes(data[2:header])
        certificates.append(x509.load_der_x509_certificate(data[:end]))
        data = data[end:]
    return certificates


def subjects(certificates: Chain) -> str:
    return ", ".join(each.subject.rfc4514_string() for each in certificates)
