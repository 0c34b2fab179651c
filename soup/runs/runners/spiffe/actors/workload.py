"""A workload that holds an X.509-SVID, and its TLS connections."""

from dataclasses import dataclass, field
from typing import Self

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import load_der_private_key

from soup.keys.issuing import Chain, KeyAndChain
from soup.runs.engine import tls
from soup.runs.engine.run import Run
from soup.runs.engine.tls_ends import TlsParty
from soup.runs.engine.watching import watching
from soup.runs.runners.spiffe.actors import der
from soup.runs.runners.spiffe.actors.agent import METADATA, WorkloadAgent
from soup.runs.runners.spiffe.actors.protobuf import Fields
from soup.sandbox.checks import require_equal
from soup.services.spiffe import ids, x509_svids
from soup.services.spiffe.bundles import Bundle

_ASIDES = tls.Flights()


@dataclass
class Workload:
    agent: WorkloadAgent
    spiffe_id: str = field(init=False)
    svid: KeyAndChain = field(init=False)
    bundles: dict[str, Bundle] = field(init=False)

    @classmethod
    def started(cls, agent: WorkloadAgent, uid: int, step: str, purpose: str) -> Self:
        """One that has opened its stream, in an aside."""
        workload = cls(agent)
        with agent.run.aside(step, purpose):
            agent.carry(step, "X509SVIDRequest", {}, METADATA)
            workload.load(agent.push(step, agent.identify((step, step), uid, METADATA)))
        return workload

    def load(self, response: Fields) -> None:
        """Replaces all that it held. What the message lacks has been withdrawn."""
        entry = response["svids"][0]
        key = load_der_private_key(entry["x509_svid_key"], password=None)
        assert isinstance(key, ec.EllipticCurvePrivateKey)
        self.spiffe_id = entry["spiffe_id"]
        self.svid = KeyAndChain(key, der.split(entry["x509_svid"]))
        named = {each["key"]: each["value"] for each in response.get("federated_bundles", [])}
        self.bundles = {
            ids.parse(name, "bundle.id").trust_domain: Bundle(der.split(roots), {})
            for name, roots in ({self.spiffe_id: entry["bundle"]} | named).items()
        }

    def update(self, step: str) -> None:
        """Reads the next message on its stream."""
        self.load(self.agent.push(step, self.spiffe_id))

    def party(self, step: str, expected: str = "", **moves: str) -> TlsParty:
        """Its end of TLS, whose checks of the peer are shown as `watching` shows them."""
        return TlsParty(self.svid, lambda chain: self._validate(chain, step, expected, **moves))

    def quiet_party(self, step: str) -> TlsParty:
        """Its end of TLS, which shows a check only if it fails."""

        def validate(chain: Chain) -> None:
            with self.agent.run.aside(step, "The other end validates too"):
                self._validate(chain, step)

        return TlsParty(self.svid, validate)

    def _validate(self, chain: Chain, step: str, expected: str = "", **moves: str) -> None:
        with watching(self.agent.run, step, **moves):
            peer = x509_svids.validate(chain, self.bundles, self.agent.now)
            if expected:
                require_server(peer, expected)


def require_server(received: str, expected: str) -> None:
    rule = "The server's SPIFFE ID must be the one that the client was configured to reach."
    require_equal("server.id", rule, received, expected)


def connect(
    run: Run, step: str, client: TlsParty, server: TlsParty, flights: tls.Flights = _ASIDES
) -> tls.TlsConnection:
    """A handshake that must succeed."""
    connection = tls.handshake(run, step, client, server, flights)
    rule = "Whoever showed a certificate must prove its key with CertificateVerify and Finished."
    values = {"alert": connection.alert.description} if connection.alert else {}
    run.check(step, "tls.proof", rule, not connection.alert, **values)
    return connection
