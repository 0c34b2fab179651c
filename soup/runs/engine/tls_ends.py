"""One end of a TLS 1.3 connection: OpenSSL, with memory in place of a socket."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from OpenSSL import SSL, crypto

from soup.keys.issuing import Chain, KeyAndChain
from soup.runs.engine import tls_messages
from soup.runs.engine.run import Stop

# Takes the place of OpenSSL's validation of the peer's chain, and refuses by failing a check.
Validator = Callable[[Chain], object]

_MOST_BYTES = 1 << 16
# SSL_MODE_NO_AUTO_CHAIN: send the chain as it was given, and add no trusted root to it.
_NO_AUTO_CHAIN = 8


def accept_any(chain: Chain) -> None:
    """A validator for which it is enough that the peer holds its certificate's key."""


@dataclass(frozen=True)
class TlsParty:
    # A client may have none. If the key is not the certificate's, it signs with it all the same.
    identity: KeyAndChain | None
    # Roots or a validator. A server with None asks for no certificate. No host name is checked.
    trust: Chain | Validator | None
    # Whether a server that asks for a certificate refuses a client without one.
    insists: bool = True


class TlsAlert(NamedTuple):
    # "client" or "server".
    sender: str
    description: str


class TlsEnd:
    def __init__(self, role: str, party: TlsParty, secrets: dict[str, bytes]) -> None:
        self.role, self._party, self._secrets = role, party, secrets
        # What the peer presented, which is proven only if the connection has no alert.
        self.peer_chain: Chain = ()
        self.alert: TlsAlert | None = None
        self.refusal: Stop | None = None
        self._is_validated = False
        self.ssl = SSL.Connection(self._context())
        (self.ssl.set_connect_state if role == "client" else self.ssl.set_accept_state)()

    def advance(self, received: bytes) -> bytes:
        """Takes the peer's flight, and gives the next one or an alert."""
        if received:
            self.ssl.bio_write(received)
        try:
            self.ssl.do_handshake()
        except Stop as stop:
            self.refusal = stop
        except SSL.Error as error:
            if not (self.alert or isinstance(error, SSL.WantReadError)):
                raise
        return self.written()

    def read(self, records: bytes) -> bytes:
        self.ssl.bio_write(records)
        return self.ssl.recv(_MOST_BYTES)

    def written(self) -> bytes:
        with suppress(SSL.WantReadError):
            return self.ssl.bio_read(_MOST_BYTES)
        return b""

    def _context(self) -> SSL.Context:
        identity, trust = self._party.identity, self._party.trust
        context = SSL.Context(SSL.TLS_METHOD)
        context.set_min_proto_version(SSL.TLS1_3_VERSION)
        context.set_tls13_ciphersuites(tls_messages.CIPHER_SUITE.encode())
        context.set_mode(_NO_AUTO_CHAIN)
        context.set_keylog_callback(self._log_secret)
        context.set_info_callback(self._notice_alert)
        if identity:
            context.use_certificate(identity.certificate)
            context.use_privatekey(cast(ec.EllipticCurvePrivateKey, _ClaimedKey(identity)))
            for intermediate in identity.chain[1:]:
                context.add_extra_chain_cert(intermediate)
        mode = SSL.VERIFY_PEER | (SSL.VERIFY_FAIL_IF_NO_PEER_CERT if self._party.insists else 0)
        if callable(trust):
            context.set_verify(mode, lambda *found: self._validate(trust))
        elif trust is not None:
            context.set_verify(mode)
            for root in trust:
                cast(crypto.X509Store, context.get_cert_store()).add_cert(
                    crypto.X509.from_cryptography(root)
                )
        return context

    def _validate(self, validator: Validator) -> bool:
        # OpenSSL calls back for each certificate, and for each fault that it finds.
        if not self._is_validated:
            validator(self.peer_chain)
            self._is_validated = True
        return True

    def _log_secret(self, ssl: SSL.Connection, line: bytes) -> None:
        label, _, secret = line.decode().split()
        self._secrets[label] = bytes.fromhex(secret)

    def _notice_alert(self, ssl: SSL.Connection, where: int, value: int) -> None:
        if where == SSL.SSL_CB_WRITE_ALERT:
            code = value & 0xFF
            self.alert = TlsAlert(self.role, tls_messages.ALERTS.get(code, str(code)))


@ec.EllipticCurvePrivateKey.register
@dataclass(frozen=True)
class _ClaimedKey:
    """A private key that names the certificate's public key as its own, whether or not it is.

    OpenSSL compares only that, so a thief's end gets as far as a signature that the peer refuses.
    """

    identity: KeyAndChain

    def private_bytes(self, *form: Any) -> bytes:
        own, claimed = (
            holder.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
            for holder in (self.identity.key, self.identity.certificate)
        )
        return self.identity.key.private_bytes(*form).replace(own, claimed)
