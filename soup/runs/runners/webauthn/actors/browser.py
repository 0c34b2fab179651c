"""The browser's part: `navigator.credentials`, between a page and an authenticator."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import cbor2

from soup.inspector.wire.base64url import encode
from soup.runs.engine.run import Run
from soup.runs.runners.webauthn.actors.authenticator import (
    ES256,
    CredentialSource,
    SoftwareAuthenticator,
)
from soup.services.webauthn import relying_party

Json = dict[str, Any]
# No request goes there.
LOOK_ALIKE = "https://protocol-soup.login.example"


@dataclass
class PasskeyBrowser:
    run: Run
    device: SoftwareAuthenticator
    # That of the page that is open.
    origin: str = field(default_factory=relying_party.origin)

    def create(self, options: Json, forced_id: str = "") -> Json:
        rp_id, user = options["rp"]["id"], options["user"]
        selection, excluded = options["authenticatorSelection"], options["excludeCredentials"]
        client_data = self._client_data("check_rp_id", "create", rp_id, options["challenge"])
        digest = hashlib.sha256(client_data).digest()
        verify = selection["userVerification"] == "required"
        fmt = "none" if options["attestation"] == "none" else "packed"
        self._call(
            "make_credential",
            "authenticatorMakeCredential",
            hash=encode(digest),
            rpEntity=options["rp"],
            userEntity=user,
            credTypesAndPubKeyAlgs=options["pubKeyCredParams"],
            requireResidentKey=selection["requireResidentKey"],
            requireUserPresence=True,
            requireUserVerification=verify,
            excludeCredentialDescriptorList=excluded,
            attestationFormats=["none"] if fmt == "none" else [],
        )
        self._gesture(verify)
        rule = "The authenticator must hold no excluded credential, or it is an InvalidStateError."
        held = [source.id for source in self.device.find(rp_id, _ids(excluded))]
        self.run.check("create_key", "authenticator.excluded", rule, not held, held=held)
        source = CredentialSource(rp_id, user["id"], user["name"])
        source.id = forced_id or source.id
        text = "Makes a P-256 key pair for ES256, in software. It is forgotten when the run ends."
        self.run.note("create_key", text, rpId=rp_id, credentialId=source.id)

        attestation = self.device.attest(source, digest, verify, fmt)
        parts = cbor2.loads(attestation)
        self._return(
            "attestation_object",
            "Attestation object",
            attestation,
            fmt=fmt,
            attStmt={k: encode(v) if k == "sig" else v for k, v in parts["attStmt"].items()},
            authData=encode(parts["authData"]),
        )
        return self._credential(
            source,
            clientDataJSON=encode(client_data),
            attestationObject=encode(attestation),
            authenticatorData=encode(parts["authData"]),
            publicKey=encode(source.spki()),
            publicKeyAlgorithm=ES256,
            transports=self.device.transports,
        )

    def get(self, options: Json) -> Json:
        client_data = self._client_data("check_rp_id", "get", options["rpId"], options["challenge"])
        return self._assert(options, client_data)

    def get_conditionally(self, options: Json) -> Json:
        rp_id = options["rpId"]
        client_data = self._client_data("start_request", "get", rp_id, options["challenge"])
        self._call("discover_credentials", "silentCredentialDiscovery", rpId=rp_id)
        found = [
            {"id": source.id, "userHandle": source.user_handle, "otherUI": source.username}
            for source in self.device.find(rp_id)
        ]
        self._return("credential_list", "Discoverable credentials", b"", credentials=found)
        rule = "The browser must have found a passkey for this RP ID, to offer it."
        names = [each["otherUI"] for each in found]
        self.run.check("choose_passkey", "browser.offer", rule, bool(found), offered=names)
        self.run.note("choose_passkey", "The run stands in for the user, and picks that passkey.")
        chosen = [{"id": found[0]["id"], "type": "public-key"}]
        return self._assert(options | {"allowCredentials": chosen}, client_data)

    def _client_data(self, step: str, method: str, rp_id: str, challenge: str) -> bytes:
        text = f"The run stands in for the browser's navigator.credentials.{method}()."
        self.run.note(step, text)
        rule = "The RP ID must be the page's domain or a parent of it, or it is a SecurityError."
        is_own = f".{urlsplit(self.origin).hostname}".endswith(f".{rp_id}")
        self.run.check(step, "browser.rp_id", rule, is_own, origin=self.origin, rpId=rp_id)
        members = {"challenge": challenge, "origin": self.origin, "crossOrigin": False}
        data = json.dumps({"type": f"webauthn.{method}"} | members, separators=(",", ":")).encode()
        self.run.note(step, "Writes the client data.", clientDataJSON=encode(data))
        return data

    def _assert(self, options: Json, client_data: bytes) -> Json:
        rp_id, allowed = options["rpId"], options["allowCredentials"]
        digest = hashlib.sha256(client_data).digest()
        verify = options["userVerification"] == "required"
        self._call(
            "get_assertion",
            "authenticatorGetAssertion",
            rpId=rp_id,
            hash=encode(digest),
            allowCredentialDescriptorList=allowed,
            requireUserPresence=True,
            requireUserVerification=verify,
        )
        source = self.device.find(rp_id, _ids(allowed) or None)[0]
        self._gesture(verify)
        data, signature = self.device.assertion(source, digest, verify)
        signed = {
            "authenticatorData": encode(data),
            "signature": encode(signature),
            "userHandle": source.user_handle,
        }
        self._return("assertion", "Assertion", b"", **signed)
        return self._credential(source, clientDataJSON=encode(client_data), **signed)

    def _gesture(self, verify: bool) -> None:
        gesture = "touches it and gives the PIN" if verify else "only touches it"
        text = f"The run stands in for whoever holds the authenticator, and {gesture}."
        self.run.note("user_gesture", text)

    def _credential(self, source: CredentialSource, **response: object) -> Json:
        return {
            "id": source.id,
            "rawId": source.id,
            "type": "public-key",
            "authenticatorAttachment": "platform" if self.device.is_synced else "cross-platform",
            "response": response,
            "clientExtensionResults": {},
        }

    def _call(self, step: str, operation: str, /, **values: object) -> None:
        stand_in = "A function call stands in for CTAP, or for the operating system's own API."
        self._record(step, operation, b"", values, stand_in)

    def _return(self, step: str, name: str, content: bytes, /, **values: object) -> None:
        stand_in = f"Software stands in for {self.device.kind}. Its keys and signatures are real."
        self._record(step, name, content, values, stand_in)

    def _record(self, step: str, name: str, content: bytes, values: Json, stand_in: str) -> None:
        self.run.record_message(
            step,
            content or json.dumps(values, indent=2).encode(),
            transport="Authenticator API",
            name=name,
            values=values,
            stand_in=stand_in,
        )


def _ids(descriptors: list[Json]) -> list[str]:
    return [descriptor["id"] for descriptor in descriptors]
