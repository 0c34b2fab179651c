import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.soup.idp.test_bad_input import JSON, TEXT, changes
from tests.soup.services.webauthn.device import (
    Device,
    b64,
    begin,
    call,
    finish,
    key_pair,
    ok,
    refusal,
)

pytestmark = pytest.mark.django_db
quick = settings(max_examples=40)
CBOR = st.recursive(
    st.none() | st.integers() | st.floats() | st.binary(max_size=40) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.integers(-3, 3), inner),
    max_leaves=3,
)
FORMATS = ["none", "packed", "tpm", "apple", "fido-u2f", "android-key", "android-safetynet"]
FIELDS = "clientDataJSON attestationObject authenticatorData signature userHandle transports"


def check_answer(response):
    assert response.status_code < 300 or refusal(response)
    assert len(response.content) < 4000


def with_byte(text, place, value):
    data = bytearray(base64.urlsafe_b64decode(text + "=="))
    data[place % len(data)] ^= value
    return b64(data)


def answered(kind, device):
    begun = begin(kind)
    return begun, Device().create(begun) if kind == "registration" else device.get(begun)


@pytest.mark.parametrize("kind", ["registration", "authentication"])
@quick
@given(body=changes("displayName attestation username other") | JSON)
def test_any_request_for_options_is_answered(kind, body):
    check_answer(call("POST", f"/webauthn/{kind}", json.dumps(body).encode()))


@pytest.mark.parametrize("kind", ["registration", "authentication"])
@quick
@given(outer=changes("id rawId type response authenticatorAttachment"), inner=changes(FIELDS))
def test_any_credential_is_answered(device, kind, outer, inner):
    begun, credential = answered(kind, device)
    credential["response"] |= inner
    check_answer(finish(begun, credential | outer))


@quick
@given(client=changes("type challenge origin crossOrigin topOrigin tokenBinding"))
def test_any_client_data_is_answered(device, client):
    check_answer(Device().register(client=client))
    check_answer(device.sign_in(client=client))


@quick
@given(
    cose=st.dictionaries(st.integers(-3, 3), CBOR, max_size=1),
    fmt=st.sampled_from(FORMATS),
    statement=changes("alg sig x5c response ver certInfo pubArea", CBOR),
)
def test_any_key_and_attestation_statement_is_answered(cose, fmt, statement):
    wrap = {"fmt": fmt, "attStmt": statement}
    check_answer(Device().register(cose=key_pair("ES256")[0] | cose, wrap=wrap))


@quick
@given(
    name=st.sampled_from(["clientDataJSON", "authenticatorData", "signature", "userHandle"]),
    place=st.integers(0, 200),
    value=st.integers(1, 255),
)
def test_an_assertion_with_any_byte_changed_is_refused(device, name, place, value):
    begun, credential = answered("authentication", device)
    credential["response"][name] = with_byte(credential["response"][name], place, value)
    assert refusal(finish(begun, credential))


@quick
@given(method=st.sampled_from(["GET", "DELETE"]), session=TEXT)
def test_any_other_session_is_refused(method, session):
    header = session.encode(errors="replace").decode("latin-1")
    assert refusal(call(method, "/webauthn/account", session=header)) == "session"


@pytest.mark.parametrize("ceremony_id", ["%00", "%ff", "a" * 2000])
def test_any_other_ceremony_is_unknown(device, ceremony_id):
    _, credential = answered("authentication", device)
    assert (
        refusal(call("POST", f"/webauthn/authentication/{ceremony_id}", credential)) == "ceremony"
    )


@pytest.mark.parametrize("data", [b"\x81" * 5000, b'{"a":' + b"[" * 20_000], ids=["CBOR", "JSON"])
@pytest.mark.parametrize("name", ["attestationObject", "clientDataJSON"])
def test_deep_nesting_is_refused(name, data):
    begun, credential = answered("registration", None)
    credential["response"][name] = b64(data)
    assert refusal(finish(begun, credential)) == "malformed"


def test_a_pasted_body_is_read_as_a_clean_one(device):
    begun, credential = answered("authentication", device)
    credential["response"]["authenticatorData"] += "=="
    pasted = "\ufeff " + json.dumps(credential, indent=2).replace("\n", "\r\n")
    form = "application/x-www-form-urlencoded"
    ok(call("POST", begun["finishUrl"], pasted.encode(), content_type=form))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"displayName": "a" * 65}, "length <= 64"),
        ({"attestation": "all"}, "$.attestation"),
        ({"username": "ada"}, "unknown field `username`"),
        ({"displayName": "a" * 70_000}, "over 65536 bytes"),
    ],
)
def test_a_refusal_names_its_cause(body, cause):
    assert cause in call("POST", "/webauthn/registration/", body).json()["error_description"]
