"""An authenticator in software, after WebAuthn's abstract model (section 6.3). It knows ES256."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass, field

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from soup.inspector.wire import base64url

ES256 = -7
_UP, _UV, _BE, _BS, _AT = 0x01, 0x04, 0x08, 0x10, 0x40
_NO_AAGUID = bytes(16)


@dataclass
class CredentialSource:
    """What an authenticator keeps of a credential. Its ID and user handle are in Base64url."""

    rp_id: str
    user_handle: str
    username: str
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    key: ec.EllipticCurvePrivateKey = field(
        default_factory=lambda: ec.generate_private_key(ec.SECP256R1())
    )
    counter: int = 0

    def cose_key(self) -> bytes:
        point = self.key.public_key().public_numbers()
        # kty is EC2, and crv is P-256.
        return cbor2.dumps(
            {1: 2, 3: ES256, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)}
        )

    def spki(self) -> bytes:
        return self.key.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)

    def sign(self, auth_data: bytes, client_data_hash: bytes) -> bytes:
        return self.key.sign(auth_data + client_data_hash, ec.ECDSA(hashes.SHA256()))


@dataclass
class SoftwareAuthenticator:
    # A synced one is built in, and backs its passkeys up. Any other is a key with a counter.
    is_synced: bool
    sources: list[CredentialSource] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return "a phone's passkey manager" if self.is_synced else "a security key"

    @property
    def transports(self) -> list[str]:
        return ["hybrid", "internal"] if self.is_synced else ["usb"]

    def find(self, rp_id: str, ids: Collection[str] | None = None) -> list[CredentialSource]:
        scoped = (source for source in self.sources if source.rp_id == rp_id)
        return [source for source in scoped if ids is None or source.id in ids]

    def attest(
        self, source: CredentialSource, client_data_hash: bytes, verified: bool, fmt: str
    ) -> bytes:
        """Keeps a new credential, and gives its attestation object: none, or packed by itself."""
        self.sources.append(source)
        raw_id = base64url.decode(source.id)
        attested = _NO_AAGUID + len(raw_id).to_bytes(2) + raw_id + source.cose_key()
        data = self._data(source, verified, _AT) + attested
        statement = {}
        if fmt == "packed":
            statement = {"alg": ES256, "sig": source.sign(data, client_data_hash)}
        return cbor2.dumps({"fmt": fmt, "attStmt": statement, "authData": data})

    def assertion(
        self, source: CredentialSource, client_data_hash: bytes, verified: bool
    ) -> tuple[bytes, bytes]:
        """Authenticator data, and its signature."""
        if not self.is_synced:
            source.counter += 1
        data = self._data(source, verified)
        return data, source.sign(data, client_data_hash)

    def _data(self, source: CredentialSource, verified: bool, flags: int = 0) -> bytes:
        flags |= _UP | (_UV if verified else 0) | (_BE | _BS if self.is_synced else 0)
        rp_id_hash = hashlib.sha256(source.rp_id.encode()).digest()
        return rp_id_hash + flags.to_bytes(1) + source.counter.to_bytes(4)
