import hashlib
import json
from urllib.parse import urlencode

import cbor2
import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec

from soup.inspector.findings import UnreadableInput
from tests.soup.inspector.messages import entry, har
from tests.soup.inspector.results import faults, finding, inspect
from tests.soup.inspector.tokens import EC_KEY, OTHER_EC_KEY, PEM, pem, segment
from tests.soup.services.webauthn.device import AT, BS, UP, UV

pytestmark = pytest.mark.django_db
ORIGIN, CHALLENGE = "https://www.app.example", segment(b"c" * 32)


def credential(flags=UP | UV, rp_id="app.example", count=7, fmt=None, **client):
    kind = "webauthn.create" if fmt else "webauthn.get"
    client = json.dumps({"type": kind, "challenge": CHALLENGE, "origin": ORIGIN} | client).encode()
    data = hashlib.sha256(rp_id.encode()).digest() + bytes([flags | AT * bool(fmt)])
    data += count.to_bytes(4)
    signature = EC_KEY.sign(data + hashlib.sha256(client).digest(), ec.ECDSA(hashes.SHA256()))
    response = {"authenticatorData": segment(data), "signature": segment(signature)}
    if fmt:
        data += bytes(16) + b"\0\2id" + cbor2.dumps({1: 2, 3: -7})
        attestation = cbor2.dumps({"fmt": fmt, "attStmt": {}, "authData": data})
        response = {"attestationObject": segment(attestation)}
    return {"id": segment(b"id"), "response": response | {"clientDataJSON": segment(client)}}


@pytest.mark.parametrize(
    ("sent", "expected", "codes"),
    [
        (credential(), {"audience": ORIGIN, "nonce": CHALLENGE, "key": PEM}, ""),
        (credential(), {"audience": "app.example"}, ""),
        (credential(), {"audience": "https://app.example"}, "origin_mismatch"),
        (credential(), {"audience": "pp.example"}, "rp_id_invalid"),
        (credential(), {"nonce": "other"}, "challenge_mismatch"),
        (credential(), {"key": pem(OTHER_EC_KEY)}, "signature_invalid"),
        (credential(UP), {}, "user_not_verified"),
        (credential(UV), {}, "user_not_present"),
        (credential(UP | UV | BS), {}, "flags_invalid"),
        (credential(rp_id="other.example"), {}, "rp_id_foreign"),
        (credential(origin="http://app.example"), {}, "origin_mismatch"),
        (credential(origin="android:apk-key-hash:a"), {}, ""),
        (credential(crossOrigin=True), {}, "origin_unusual"),
        (credential(type="webauthn.create"), {}, "client_data_invalid"),
        (credential(challenge="AAAA"), {}, "challenge_short"),
        (credential(fmt="none"), {}, ""),
        (credential(UV, fmt="none"), {}, "created_silently"),
        (credential(fmt="made-up"), {}, "attestation_unknown"),
        (credential(fmt="none") | {"id": "other"}, {}, "credential_mismatch"),
        ({"publicKey": {"challenge": CHALLENGE, "rpId": ORIGIN}}, {}, "rp_id_invalid"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_fault_is_found_and_no_other(sent, expected, codes):
    assert faults(inspect(sent, **expected)) == set(codes.split())


def test_a_credential_is_found_in_a_sites_own_wrapping():
    sent = credential()
    clean = inspect(sent, key=PEM)
    assert (clean["kind"], clean["signature"]["verified"]) == ("webauthn_authentication", True)
    assert clean["decoded"]["authenticatorData"]["signCount"] == 7
    assert '"app.example"' in finding(clean, "rp_id")["message"]
    for held in ({"user": "u", "credential": sent}, urlencode({"passkey": json.dumps(sent)})):
        assert inspect(held, key=PEM) == clean


def test_a_damaged_credential_is_refused_with_its_field():
    sent = credential(fmt="none")
    sent["response"]["attestationObject"] = sent["response"]["attestationObject"][:60]
    with pytest.raises(UnreadableInput, match="attestationObject is damaged"):
        inspect(sent)


def ceremony(challenge=CHALLENGE, asked=CHALLENGE, status=400, **changes):
    options = {"challenge": asked, "rpId": "a.example", "userVerification": "required"}
    return [
        entry(f"{ORIGIN}/begin", answer=options | {"allowCredentials": [{"id": "aWQ"}]}),
        entry(f"{ORIGIN}/finish", status, post=credential(challenge=challenge, **changes)),
    ]


@pytest.mark.parametrize(
    ("entries", "step", "cause"),
    [
        (ceremony(segment(CHALLENGE.encode())), "check_client_data", "encoded twice"),
        (ceremony(flags=UP), "check_authenticator_data", "require user verification"),
        ([*ceremony(status=200), *ceremony("d" * 43, "d" * 43)], "check_counter", "cloned"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_trace_is_checked_against_its_options(entries, step, cause):
    result = inspect(har(*entries))
    assert result["decoded"]["failedAt"] == step
    assert any(cause in each["message"] for each in result["findings"])
