"""The server of the Workload API, as a SPIRE agent is. It reads each request from its bytes."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import msgspec
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from django.utils import timezone

from soup.keys.issuing import KeyAndChain, new_key
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.tls_messages import describe_certificate
from soup.runs.engine.watching import watching
from soup.runs.runners.spiffe.actors import der, protobuf
from soup.runs.runners.spiffe.actors.protobuf import Fields
from soup.sandbox.checks import require, tell
from soup.sandbox.refusals import Refusal
from soup.services.spiffe import ids, jwt_svids
from soup.services.spiffe.authority import SigningAuthority
from soup.services.spiffe.bundles import Bundle

METADATA = {"workload.spiffe.io": "true"}
BILLING_UID, REPORTS_UID = 1001, 1002
# The operator's registrations: the SPIFFE ID of each Unix user's processes.
REGISTERED = {BILLING_UID: ids.BILLING, REPORTS_UID: ids.REPORTS}

_STAND_IN = "A function call stands in for gRPC over a Unix socket. The bytes are real protobuf."
_UNSPECIFIED = "SPIFFE leaves this message to the implementation. A function call carries it here."


@dataclass
class WorkloadAgent:
    run: Run
    authority: SigningAuthority
    registered: dict[int, str] = field(default_factory=REGISTERED.copy)
    # The clock of the agent, its authority and its workloads.
    now: datetime = field(default_factory=timezone.now)
    svids: dict[str, KeyAndChain] = field(default_factory=dict)
    federated: dict[str, Bundle] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.bundle = self.authority.bundle()

    def wait(self, step: str, time: timedelta, reason: str) -> None:
        self.now += time
        text = f"The run moves its clock in place of waiting {reason}."
        self.run.note(step, text, minutes=time // timedelta(minutes=1))

    def carry(self, step: str, name: str, fields: Fields, shown: Mapping[str, object]) -> Fields:
        """Records a message of the Workload API, and gives it as its receiver reads it."""
        content = protobuf.encode(name, fields)
        self.run.record_message(
            step, content, transport="Workload API", name=name, values=shown, stand_in=_STAND_IN
        )
        return protobuf.decode(name, content)

    def identify(self, steps: Steps, uid: int, metadata: Mapping[str, str], asked: str = "") -> str:
        """The caller's SPIFFE ID. The steps are those of the two checks."""
        with self._answering(steps[0], "InvalidArgument"):
            self._check_metadata(metadata)
        with self._answering(steps[1], "PermissionDenied"):
            tell(
                "caller", "The run stands in for the kernel, and names the socket's peer.", uid=uid
            )
            own = self.registered.get(uid, "")
            rule = "The caller must be registered, and for the SPIFFE ID that it names, if any."
            values = {"registered": own or "none"} | ({"named": asked} if asked else {})
            require("caller.entitled", rule, bool(own) and asked in ("", own), **values)
        return own

    def obtain(self, steps: Steps, signing_step: str, spiffe_id: str) -> None:
        """Makes a key, and has the authority certify it."""
        key = new_key()
        names = x509.SubjectAlternativeName([x509.UniformResourceIdentifier(spiffe_id)])
        builder = x509.CertificateSigningRequestBuilder(x509.Name([])).add_extension(names, True)
        request = builder.sign(key, hashes.SHA256()).public_bytes(Encoding.DER)
        shown = {"URI SAN": spiffe_id, "Public key": "P-256, new. The private key stays here."}
        self._relay(steps[0], "PKCS #10 certificate request", request, shown)
        with watching(self.run, signing_step):
            leaf = self.authority.sign_request(request, self.now)
        self._relay(steps[1], "X.509-SVID", der.join([leaf]), describe_certificate(leaf))
        self.svids[spiffe_id] = KeyAndChain(key, [leaf])

    def receive_bundle(self, step: str) -> None:
        """The authority publishes its bundle."""
        bundle = self.authority.bundle()
        content = json.dumps(bundle.as_json(), indent=2).encode()
        keys = f"x509-svid: {der.subjects(bundle.roots)}; jwt-svid: {len(bundle.jwt_keys)}"
        shown = {"keys": keys, "spiffe_sequence": bundle.sequence}
        self._relay(step, "SPIFFE bundle", content, shown)
        self.bundle = Bundle.from_json(json.loads(content))

    def push(self, step: str, spiffe_id: str) -> Fields:
        """The whole state, down a stream of FetchX509SVID."""
        if spiffe_id not in self.svids:
            self.svids[spiffe_id] = self.authority.x509_svid(spiffe_id, now=self.now)
        svid, federated = self.svids[spiffe_id], self.federated.items()
        key = svid.key.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())
        entry = {
            "spiffe_id": spiffe_id,
            "x509_svid": der.join(svid.chain),
            "x509_svid_key": key,
            "bundle": der.join(self.bundle.roots),
        }
        others = [{"key": f"spiffe://{name}", "value": der.join(b.roots)} for name, b in federated]
        leaf = describe_certificate(svid.certificate)
        shown = {
            "svids": "1 entry",
            "spiffe_id": spiffe_id,
            "x509_svid": f"{leaf['SHA-256']} from {leaf['Issuer']}, until {leaf['Not After']}",
            "x509_svid_key": f"{len(key)} bytes of PKCS #8",
            "bundle": der.subjects(self.bundle.roots),
            "federated_bundles": "; ".join(
                f"spiffe://{name}: {der.subjects(bundle.roots)}" for name, bundle in federated
            )
            or "none",
        }
        fields = {"svids": [entry], "federated_bundles": others}
        return self.carry(step, "X509SVIDResponse", fields, shown)

    def validate(self, step: str, request: Fields, metadata: Mapping[str, str]) -> Fields:
        """Answers ValidateJWTSVID, for a caller that is being watched."""
        bundles = {self.authority.trust_domain: self.bundle} | self.federated
        self._check_metadata(metadata)
        valid = jwt_svids.validate(request["svid"], request["audience"], bundles, self.now)
        claims = msgspec.to_builtins(valid) | {"exp": int(valid.exp)}
        fields = {"spiffe_id": valid.sub, "claims": protobuf.as_struct(claims)}
        return self.carry(step, "ValidateJWTSVIDResponse", fields, fields | {"claims": claims})

    def _check_metadata(self, metadata: Mapping[str, str]) -> None:
        received = metadata.get("workload.spiffe.io", "none")
        rule = "The call must carry the metadata workload.spiffe.io: true."
        require("call.metadata", rule, received == "true", received=received)

    @contextmanager
    def _answering(self, step: str, status: str) -> Iterator[None]:
        """A check that fails in the block is answered with that gRPC status."""
        with watching(self.run, step):
            try:
                yield
            except Refusal as refusal:
                shown = {"code": status, "message": refusal.description}
                self.run.record_message(
                    step,
                    b"",
                    transport="Workload API",
                    name="gRPC status",
                    values=shown,
                    stand_in="An exception stands in for gRPC's trailers.",
                )
                raise

    def _relay(self, step: str, name: str, content: bytes, shown: Mapping[str, object]) -> None:
        self.run.record_message(
            step, content, transport="Control plane", name=name, values=shown, stand_in=_UNSPECIFIED
        )
