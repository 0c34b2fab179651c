"""An encrypted assertion: AES-GCM under a new key, which RSA-OAEP carries to the recipient."""

import secrets
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress

from cryptography import x509
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from soup.keys.certificates import CertifiedKey
from soup.sandbox.refusals import Refusal
from soup.services.saml.names import NAMESPACES
from soup.services.saml.wire import xml
from soup.services.saml.wire.xml import Element, build

AES_GCM = "http://www.w3.org/2009/xmlenc11#aes256-gcm"
RSA_OAEP = f"{NAMESPACES['xenc']}rsa-oaep-mgf1p"
# That algorithm's default hash, which is the one that every library reads. OAEP does not rest on
# its resistance to collisions.
OAEP = padding.OAEP(padding.MGF1(hashes.SHA1()), hashes.SHA1(), label=None)
_NONCE_BYTES = 12


def encrypt(assertion: Element, certificate: x509.Certificate) -> Element:
    recipient = certificate.public_key()
    assert isinstance(recipient, rsa.RSAPublicKey)
    key, nonce = AESGCM.generate_key(256), secrets.token_bytes(_NONCE_BYTES)
    encrypted_key = build(
        "xenc:EncryptedKey",
        build("xenc:EncryptionMethod", Algorithm=RSA_OAEP),
        _cipher_data(recipient.encrypt(key, OAEP)),
    )
    data = build(
        "xenc:EncryptedData",
        build("xenc:EncryptionMethod", Algorithm=AES_GCM),
        build("ds:KeyInfo", encrypted_key),
        _cipher_data(nonce + AESGCM(key).encrypt(nonce, xml.serialize(assertion), None)),
        Type=f"{NAMESPACES['xenc']}Element",
    )
    return build("saml:EncryptedAssertion", data)


def decrypt(encrypted: Element, keys: Sequence[CertifiedKey]) -> Element:
    """Reads only what `encrypt` writes, whichever algorithms the message names."""
    data = xml.one(encrypted, "xenc:EncryptedData")
    wrapped = _cipher_value(xml.one(data, "ds:KeyInfo/xenc:EncryptedKey"))
    content = _cipher_value(data)
    for key in keys:
        # Every failure gives the same answer, so that none is an oracle.
        with suppress(ValueError, InvalidTag):
            cipher = AESGCM(key.private_key.decrypt(wrapped, OAEP))
            plain = cipher.decrypt(content[:_NONCE_BYTES], content[_NONCE_BYTES:], None)
            return xml.expect(xml.parse(plain), "saml:Assertion")
    problem = "The assertion was not encrypted to this recipient with RSA-OAEP and AES-GCM."
    raise Refusal("signature.decryption", problem)


def _cipher_data(content: bytes) -> Element:
    return build("xenc:CipherData", build("xenc:CipherValue", b64encode(content).decode()))


def _cipher_value(parent: Element) -> bytes:
    return xml.from_base64(xml.text(parent, "xenc:CipherData/xenc:CipherValue"), "CipherValue")
