"""A client and authenticator whose every byte a test can change. It shares no code with runs."""

import base64
import hashlib
import json
import os
from dataclasses import dataclass, field
from functools import cache

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding, rsa
from django.test import Client

ORIGIN = "http://localhost:8000"
UP, UV, BE, BS, AT, ED = 0x01, 0x04, 0x08, 0x10, 0x40, 0x80


def b64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def call(method, url, body=None, session=None, **options):
    data = body if isinstance(body, bytes) else json.dumps(body or {})
    headers = {"Authorization": f"Bearer {session}"} if session else {}
    options = {"content_type": "application/json", "headers": headers} | options
    return Client(enforce_csrf_checks=True).generic(method, url, data, **options)


def ok(response):
    assert response.status_code in (200, 201), response.text
    return response.json()


def refusal(response):
    assert 400 <= response.status_code < 500, response.text
    assert response.json()["error_description"]
    return response.json()["error"]


def begin(kind, session=None, **body):
    return ok(call("POST", f"/webauthn/{kind}", body, session))


def finish(begun, credential):
    return call("POST", begun["finishUrl"], credential)


@cache
def key_pair(algorithm):
    """A COSE key, and the function that signs for it."""
    if algorithm == "EdDSA":
        key = ed25519.Ed25519PrivateKey.generate()
        return {1: 1, 3: -8, -1: 6, -2: key.public_key().public_bytes_raw()}, key.sign
    if algorithm == "RS256":
        key = rsa.generate_private_key(65537, 2048)
        cose = {1: 3, 3: -257, -1: key.public_key().public_numbers().n.to_bytes(256), -2: b"\1\0\1"}
        return cose, lambda data: key.sign(data, padding.PKCS1v15(), hashes.SHA256())
    key = ec.generate_private_key(ec.SECP256R1())
    point = key.public_key().public_numbers()
    cose = {1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)}
    return cose, lambda data: key.sign(data, ec.ECDSA(hashes.SHA256()))


def auth_data(flags=UP | UV, count=0, rp_id="localhost", tail=b""):
    return hashlib.sha256(rp_id.encode()).digest() + bytes([flags]) + count.to_bytes(4) + tail


def attested(raw_id, cose, aaguid=bytes(16)):
    return aaguid + len(raw_id).to_bytes(2) + raw_id + cbor2.dumps(cose)


@dataclass
class Device:
    algorithm: str = "ES256"
    raw_id: bytes = field(default_factory=lambda: os.urandom(16))
    handle: str | None = None
    username: str = ""
    session: str = ""

    def create(self, begun, client=None, cose=None, wrap=None, flags=UP | UV, tail=b"", **data):
        self.handle = begun["publicKey"]["user"]["id"]
        tail = attested(self.raw_id, cose or key_pair(self.algorithm)[0]) + tail
        whole = {"fmt": "none", "attStmt": {}, "authData": auth_data(flags | AT, tail=tail, **data)}
        return self._credential(
            clientDataJSON=b64(self._client_data(begun, "webauthn.create", client)),
            attestationObject=b64(cbor2.dumps(whole | (wrap or {}))),
        )

    def get(self, begun, client=None, **data):
        client_data, signed = self._client_data(begun, "webauthn.get", client), auth_data(**data)
        sign = key_pair(self.algorithm)[1]
        return self._credential(
            clientDataJSON=b64(client_data),
            authenticatorData=b64(signed),
            signature=b64(sign(signed + hashlib.sha256(client_data).digest())),
            userHandle=self.handle,
        )

    def register(self, session=None, **changes):
        begun = begin("registration", session)
        return finish(begun, self.create(begun, **changes))

    def enrol(self, session=None, **changes):
        answer = ok(self.register(session, **changes))
        self.username, self.session = answer["username"], answer["session"]
        return self

    def sign_in(self, username="", **changes):
        begun = begin("authentication", username=username)
        return finish(begun, self.get(begun, **changes))

    def _client_data(self, begun, type, changes):
        members = {"type": type, "challenge": begun["publicKey"]["challenge"], "origin": ORIGIN}
        return json.dumps(members | (changes or {})).encode()

    def _credential(self, **response):
        id = b64(self.raw_id)
        return {"id": id, "rawId": id, "type": "public-key", "response": response}
