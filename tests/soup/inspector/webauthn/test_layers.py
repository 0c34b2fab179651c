import base64
import json
from datetime import UTC, datetime

import cbor2
import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding
from hypothesis import given
from hypothesis import strategies as st

from soup.inspector.webauthn import layers
from tests.soup.services.webauthn.device import (
    AT,
    BE,
    BS,
    ED,
    UP,
    UV,
    attested,
    auth_data,
    b64,
    key_pair,
)

COSE = {1: 2, 3: -7, -1: 1, -2: b"x", -3: b"y"}
NEW = auth_data(UP | AT, 258, tail=attested(b"id", COSE, bytes(range(16))))


def decoded(name, data):
    (layer,) = layers.of({name: b64(data)})
    return layer.content


def attestation(statement=None, data=NEW):
    return cbor2.dumps({"fmt": "packed", "attStmt": statement or {}, "authData": data})


def test_an_attestation_object_is_decoded_down_to_its_key():
    content = decoded("attestationObject", attestation({"alg": -257, "sig": b"sig"}))
    assert content["attStmt"] == {"alg": "RS256 (-257)", "sig": "c2ln"}
    assert content["authData"]["rpIdHash"].startswith("49960de5880e8c68")
    assert content["authData"]["signCount"] == 258
    assert content["authData"]["attestedCredentialData"] == {
        "aaguid": "00010203-0405-0607-0809-0a0b0c0d0e0f",
        "credentialId": "aWQ",
        "credentialPublicKey": {
            "kty (1)": "EC2 (2)",
            "alg (3)": "ES256 (-7)",
            "crv (-1)": "P-256 (1)",
            "x (-2)": "eA",
            "y (-3)": "eQ",
        },
    }


@pytest.mark.parametrize(("flag", "name"), [(UP, "UP"), (UV, "UV"), (BE, "BE"), (BS, "BS")])
def test_each_flag_has_its_name(flag, name):
    flags = decoded("authenticatorData", auth_data(flag))["flags"]
    assert [label[:2] for label, is_set in flags.items() if is_set] == [name]


def test_a_keys_labels_follow_its_type_and_extensions_come_after_it():
    tail = attested(b"id", key_pair("RS256")[0] | {-9: 1}) + cbor2.dumps({"credProtect": 2})
    content = decoded("authData", auth_data(AT | ED, tail=tail))
    key = content["attestedCredentialData"]["credentialPublicKey"]
    assert list(key) == ["kty (1)", "alg (3)", "n (-1)", "e (-2)", "-9"]
    assert content["extensions"] == {"credProtect": 2}


def test_a_certificate_is_shown_by_its_names_and_anything_else_as_it_is():
    key, name = Ed25519PrivateKey.generate(), x509.Name.from_rfc4514_string("CN=Maker")
    day = datetime(2030, 1, 2, tzinfo=UTC)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, day, day).sign(key, None)
    chain = [certificate.public_bytes(Encoding.DER), b"no", 7]
    assert decoded("attestationObject", attestation({"x5c": chain}))["attStmt"]["x5c"] == [
        {"subject": "CN=Maker", "issuer": "CN=Maker", "notAfter": "2030-01-02T00:00:00+00:00"},
        "bm8",
        7,
    ]


@pytest.mark.parametrize(
    ("encode", "encoding"),
    [
        (b64, "Base64url"),
        (lambda data: base64.urlsafe_b64encode(data).decode(), "Base64url"),
        (lambda data: base64.encodebytes(data).decode().replace("\n", "\r\n"), "Base64"),
    ],
)
def test_fields_are_found_in_either_place_and_in_any_base64(encode, encoding):
    fields = {"clientDataJSON": encode(b'{"a": "??????"}'), "authenticatorData": encode(NEW)}
    client, data = layers.of(fields)
    assert (client.encoding, client.content) == (encoding, {"a": "??????"})
    assert data.content["signCount"] == 258
    assert layers.of({"response": fields}) == [client, data]


def test_a_copy_of_the_attested_data_is_not_shown_twice():
    fields = {"attestationObject": b64(attestation()), "authenticatorData": b64(NEW)}
    assert [layer.field for layer in layers.of(fields)] == ["attestationObject"]
    assert len(layers.of(fields | {"authenticatorData": b64(auth_data())})) == 2


DAMAGED = {
    "not text": ("clientDataJSON", 7),
    "not Base64": ("clientDataJSON", "e30!"),
    "not an object": ("clientDataJSON", b64(b"[]")),
    "deep JSON": ("clientDataJSON", b64(b'{"a":' + b"[" * 100 + b"]" * 100 + b"}")),
    "too long": ("clientDataJSON", b64(b"{}" + b" " * layers.MAX_LENGTH)),
    "short": ("authenticatorData", b64(auth_data()[:36])),
    "left over": ("authenticatorData", b64(auth_data(tail=b"\xa0"))),
    "no key": ("authenticatorData", b64(auth_data(AT))),
    "cut key": ("authenticatorData", b64(NEW[:-1])),
    "deep CBOR": ("attestationObject", b64(attestation({"a": json.loads("[" * 9 + "]" * 9)}))),
    "tag": ("attestationObject", b64(attestation({"a": 2**64}))),
    "two values": ("attestationObject", b64(attestation() + b"\0")),
}


@pytest.mark.parametrize(("name", "value"), DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_value_gives_no_layer(name, value):
    assert layers.of({name: value}) == []


@given(st.integers(0, 140), st.binary(min_size=1, max_size=3))
def test_any_edit_gives_no_layer_or_one_of_plain_json(place, patch):
    data = bytearray(attestation({"alg": -7, "x5c": [b"a"], "b": 1.5}))
    data[place : place + len(patch)] = patch
    for layer in layers.of({"attestationObject": b64(data)}):
        assert json.loads(json.dumps(layer.content, allow_nan=False)) == layer.content
