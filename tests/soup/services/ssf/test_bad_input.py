import base64
import json
from urllib.parse import quote

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.soup.idp.test_bad_input import JSON, TEXT, changes
from tests.soup.services.ssf.client import ONE, POLL, PUSH, REVOKED, Caller, claims, refusal

CALLS = {
    ("POST", "stream"): "delivery events_requested description",
    ("PATCH", "stream"): "stream_id delivery events_requested aud events_delivered",
    ("PUT", "stream"): "stream_id delivery description iss events_supported",
    ("POST", "status"): "stream_id status reason",
    ("POST", "subjects:add"): "stream_id subject verified",
    ("POST", "subjects:remove"): "stream_id subject",
    ("POST", "verify"): "stream_id state",
    ("POST", "emit"): "event user session",
    ("POST", "poll/{}"): "maxEvents ack setErrs",
}
FORMATS = st.sampled_from(["complex", "aliases", "email", "iss_sub", "other"])
SUBJECTS = st.recursive(
    st.fixed_dictionaries({"format": FORMATS}, optional={"email": JSON, "identifiers": JSON}),
    lambda inner: st.fixed_dictionaries(
        {"format": FORMATS}, optional={"user": inner, "identifiers": st.lists(inner, max_size=2)}
    ),
    max_leaves=3,
)
DELIVERIES = st.fixed_dictionaries(
    {"method": st.sampled_from([POLL, PUSH])}, optional={"endpoint_url": JSON}
)


def is_answered(response):
    return response.status_code < 300 or refusal(response)[0] < 500


def segment(value):
    return base64.urlsafe_b64encode(json.dumps(value).encode()).rstrip(b"=").decode()


@pytest.mark.parametrize(("method", "path"), CALLS)
@settings(max_examples=25)
@given(data=st.data())
def test_no_member_causes_a_server_error(caller, method, path, data):
    caller = Caller()
    stream_id = caller.stream()
    usual = {"stream_id": stream_id, "status": "paused", "subject": ONE, "returnImmediately": True}
    usual |= {"event": REVOKED, "user": "demo-user-1"}
    body = usual | data.draw(changes(CALLS[method, path], JSON | DELIVERIES))
    assert is_answered(caller.send(method, path.format(stream_id), body))
    assert caller.get("stream").status_code == 200


@settings(max_examples=60)
@given(subject=SUBJECTS)
def test_any_subject_that_is_accepted_can_be_matched_and_removed(caller, subject):
    caller = Caller()
    body = {"stream_id": caller.stream(subject=None), "subject": subject}
    assert is_answered(caller.post("subjects:add", **body))
    assert "txn" in caller.emit(session="a")
    caller.post("subjects:remove", **body)
    assert caller.emit()["queued"] == {}


@settings(max_examples=25)
@given(text=TEXT)
def test_no_name_in_a_url_causes_a_server_error(caller, text):
    name = quote(text, safe="", errors="surrogatepass")
    for method, path in (
        ("GET", f"stream?stream_id={name}"),
        ("DELETE", f"stream?stream_id={name}"),
        ("GET", f"status?stream_id={name}"),
        ("POST", f"poll/{name}"),
        ("POST", f"receiver/{name}/events"),
        ("GET", f"receiver/{name}/account"),
    ):
        assert refusal(caller.http.generic(method, f"/ssf/{path}"))[0] in (400, 404)


@settings(max_examples=100)
@given(header=changes("alg typ kid jwk crit b64 x5c jku"), payload=changes("iss aud events jti"))
def test_no_edit_of_a_set_is_accepted_or_causes_a_server_error(app, header, payload):
    good = app.signed()
    usual, _, signature = good.split(".")
    usual = json.loads(base64.urlsafe_b64decode(f"{usual}=="))
    edited = claims(good) | {"edited": True} | payload
    assert refusal(app.push(f"{segment(usual | header)}.{segment(edited)}.{signature}"))[0] == 400


@pytest.mark.parametrize(
    "body",
    [b"", b"..", b"\xff.\xff.\xff", b"a.b.c.d.e"]
    + [f"{segment(part)}.e30.AA".encode() for part in ([], 1, "alg", ["alg"])]
    + [base64.urlsafe_b64encode(b"[" * 3000) + b".e30.AA"]
    + [f"{segment({'alg': 'RS256'})}.".encode() + base64.b64encode(b'{"a":[' * 900) + b".AA"],
    ids=lambda body: str(body[:12]),
)
def test_a_push_that_is_not_a_jwt_is_refused(app, body):
    assert refusal(app.push(body))[0] == 400


@settings(max_examples=30)
@given(body=changes("user sid"), token=st.text(st.characters(codec="latin-1"), max_size=8))
def test_no_sign_in_or_session_token_causes_a_server_error(app, body, token):
    assert is_answered(app.ask_to_sign_in(**body))
    assert not app.works(token)


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"[]", 400), (b"\xff", 400), (b'{"a":' + b"[" * 9000, 400), (b" " * 65537, 413)],
    ids=["array", "binary", "deep", "long"],
)
def test_a_body_must_be_a_small_json_object(caller, body, status):
    assert refusal(caller.http.generic("POST", "/ssf/stream", body)) == (status, "invalid_request")


def test_json_is_read_as_people_paste_it(caller):
    body = f'\ufeff {{\r\n"events_requested": ["{REVOKED}"]}}\r\n'
    response = caller.http.generic("POST", "/ssf/stream", body, "application/x-www-form-urlencoded")
    assert response.json()["events_delivered"] == [REVOKED]


def test_a_wrong_path_or_method_gets_the_protocols_error(db):
    assert refusal(Client().post("/ssf/stream/")) == (404, "not_found")
    assert refusal(Client().get("/ssf/token")) == (405, "invalid_request")
