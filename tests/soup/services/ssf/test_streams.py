"""Discovery, tokens and the management API, in the shapes of SSF's sections 7 and 8."""

from datetime import timedelta

import pytest
from django.utils import timezone

from soup.sandbox.rows import FROM_RUN
from soup.services.ssf.models import EventStream, QueuedEvent, Subscriber
from tests.soup.services.ssf.client import (
    ISSUER,
    ONE,
    ONE_BY_EMAIL,
    POLL,
    PUSH,
    REVOKED,
    RISC,
    Caller,
    opaque,
    refusal,
    several,
)

DISABLED = f"{RISC}account-disabled"


def test_the_metadata_is_at_the_issuers_well_known_address_and_its_endpoints_answer(caller):
    metadata = caller.http.get("/.well-known/ssf-configuration/ssf").json()
    assert (metadata["issuer"], metadata["spec_version"]) == (ISSUER, "1_0")
    assert metadata["delivery_methods_supported"] == [POLL]
    assert caller.http.get(metadata["jwks_uri"]).json()["keys"]
    endpoints = [url for name, url in metadata.items() if name.endswith("_endpoint")]
    statuses = [caller.http.generic("POST", url).status_code for url in endpoints]
    assert statuses == [201, 400, 400, 400, 400]


@pytest.mark.parametrize(
    ("headers", "challenge"),
    [
        ({}, 'Bearer realm="ssf"'),
        ({"Authorization": "Bearer é"}, 'Bearer realm="ssf", error="invalid_token"'),
    ],
)
@pytest.mark.parametrize(
    "path", ["stream", "status", "subjects:add", "subjects:remove", "verify", "emit", "poll/a"]
)
def test_a_call_without_a_good_token_is_challenged(db, client, path, headers, challenge):
    response = client.post(f"/ssf/{path}", headers=headers)
    assert refusal(response) == (401, "invalid_token")
    assert response["WWW-Authenticate"] == challenge


def test_an_expired_token_is_told_so(caller):
    Subscriber.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert "expired" in caller.get("stream").json()["description"]


def test_a_new_stream_is_polled_and_delivers_what_is_both_requested_and_supported(caller):
    asked = {"events_requested": ["urn:example:unknown", REVOKED], "description": "<Mine>"}
    response = caller.post("stream", aud="chosen", unknown=1, **asked)
    stream = response.json()
    assert response.status_code == 201
    assert stream == asked | {
        "stream_id": stream["stream_id"],
        "iss": ISSUER,
        "aud": caller.granted["aud"],
        "delivery": {"method": POLL, "endpoint_url": f"{ISSUER}/poll/{stream['stream_id']}"},
        "events_supported": stream["events_supported"],
        "events_delivered": [REVOKED],
        "min_verification_interval": 5,
    }
    assert caller.get("stream", stream_id=stream["stream_id"]).json() == stream
    assert caller.get("stream").json() == [stream]


@pytest.mark.parametrize("method", ["POST", "PATCH", "PUT"])
@pytest.mark.parametrize(
    ("meta", "url"),
    [
        ({}, "https://receiver.example/events"),
        ({}, f"{ISSUER}/receiver/any/events"),
        ({FROM_RUN: True}, "https://receiver.example/events"),
    ],
)
def test_only_a_run_may_push_and_only_to_the_demo_receiver(db, method, meta, url):
    caller = Caller(**meta)
    body = {"stream_id": caller.stream(), "delivery": {"method": PUSH, "endpoint_url": url}}
    response = caller.send(method, "stream", body)
    assert refusal(response) == (400, "unsupported_delivery")
    assert POLL in response.json()["description"]
    assert [each["delivery"]["method"] for each in caller.get("stream").json()] == [POLL]


def test_a_push_stream_cannot_be_polled(db):
    run = Caller(**{FROM_RUN: True})
    delivery = {"method": PUSH, "endpoint_url": f"{ISSUER}/receiver/any/events"}
    stream = run.post("stream", delivery=delivery).json()
    assert stream["delivery"] == delivery
    assert refusal(run.post(f"poll/{stream['stream_id']}")) == (400, "invalid_request")


def test_a_patch_keeps_what_it_leaves_out_and_a_put_deletes_it(caller):
    named = {"stream_id": caller.stream()}
    patched = caller.send("PATCH", "stream", named | {"description": "Mine"}).json()
    assert (patched["description"], patched["events_delivered"]) == ("Mine", [REVOKED])
    replaced = caller.send("PUT", "stream", named | {"events_requested": [DISABLED]}).json()
    assert "description" not in replaced
    assert replaced["events_delivered"] == [DISABLED]
    assert caller.get("stream", **named).json() == replaced


def test_a_configuration_can_be_read_edited_and_put_back(caller):
    stream = caller.get("stream", stream_id=caller.stream()).json()
    stream["events_supported"].reverse()
    response = caller.send("PUT", "stream", stream | {"events_requested": [DISABLED]})
    assert response.json()["events_delivered"] == [DISABLED]


@pytest.mark.parametrize(
    "change",
    [
        {"aud": "another"},
        {"iss": "https://other.example"},
        {"events_delivered": []},
        {"events_supported": [1, {}]},
        {"min_verification_interval": 0},
        {"delivery": {"method": "urn:example:pigeon"}},
        {"description": "a" * 257},
        {"events_requested": REVOKED},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_bad_change_is_refused_and_names_its_property(caller, change):
    named = {"stream_id": caller.stream()}
    before = caller.get("stream", **named).json()
    response = caller.send("PATCH", "stream", named | change)
    assert refusal(response) == (400, "invalid_request")
    assert next(iter(change)) in response.json()["description"]
    assert caller.get("stream", **named).json() == before


def test_deleting_a_stream_deletes_its_events(caller):
    stream_id = caller.stream()
    caller.emit()
    assert refusal(caller.http.delete("/ssf/stream")) == (400, "invalid_request")
    assert caller.http.delete(f"/ssf/stream?stream_id={stream_id}").status_code == 204
    assert caller.get("stream").json() == []
    assert not QueuedEvent.objects.exists()


def test_another_token_can_neither_see_nor_disturb_a_stream(caller):
    stream_id, other = caller.stream(), Caller()
    [jti] = caller.emit()["queued"].values()
    body = {"stream_id": stream_id, "status": "disabled", "subject": ONE, "ack": [jti]}
    posted = "status", "subjects:add", "subjects:remove", "verify", f"poll/{stream_id}"
    responses = [
        *(other.send("POST", path, body) for path in posted),
        *(other.send(method, "stream", body) for method in ("PATCH", "PUT")),
        *(other.get(path, stream_id=stream_id) for path in ("stream", "status")),
        other.http.delete(f"/ssf/stream?stream_id={stream_id}"),
    ]
    assert {refusal(response) for response in responses} == {(404, "not_found")}
    assert other.get("stream").json() == []
    assert other.emit()["queued"] == {}
    assert list(caller.poll(stream_id)["sets"]) == [jti]


def test_a_paused_stream_holds_its_events_and_a_disabled_one_drops_them(caller):
    named = {"stream_id": caller.stream()}
    assert caller.get("status", **named).json() == named | {"status": "enabled"}
    paused = named | {"status": "paused", "reason": "Maintenance"}
    assert caller.post("status", **paused).json() == caller.get("status", **named).json() == paused
    caller.emit()
    assert caller.events(**named) == []
    assert caller.post("status", **named, status="enabled").json().keys() == {"stream_id", "status"}
    assert len(caller.events(**named)) == 1
    caller.post("status", **named, status="disabled")
    assert "disabled" in caller.emit()["skipped"][named["stream_id"]]
    assert caller.post("verify", **named).status_code == 204
    caller.post("status", **named, status="enabled")
    assert caller.events(**named) == []
    assert refusal(caller.post("status", **named, status="off")) == (400, "invalid_request")


@pytest.mark.parametrize(
    ("added", "session", "expected"),
    [
        (None, None, None),
        (ONE, None, ONE),
        (ONE_BY_EMAIL, None, ONE_BY_EMAIL),
        (ONE | {"sub": "demo-user-2"}, None, None),
        (ONE | {"iss": "https://other.example"}, None, None),
        ({"format": "phone", "phone_number": "+12065550123"}, None, None),
        ({"format": "aliases", "identifiers": [opaque("a"), ONE_BY_EMAIL]}, None, ONE_BY_EMAIL),
        (ONE, "s1", several(user=ONE, session=opaque("s1"))),
        (several(tenant=opaque("t")), None, ONE),
        (several(user=ONE_BY_EMAIL, device=opaque("d")), None, ONE_BY_EMAIL),
        (several(user=ONE, session=opaque("s2")), "s1", None),
    ],
)
def test_an_event_goes_to_a_stream_whose_subject_matches(caller, added, session, expected):
    stream_id = caller.stream(subject=added)
    assert bool(caller.emit(session=session)["skipped"]) == (expected is None)
    named = [event["sub_id"] for event in caller.events(stream_id)]
    assert named == ([expected] if expected else [])


def test_a_subject_that_was_added_twice_is_removed_at_once(caller):
    body = {"stream_id": caller.stream(), "subject": ONE}
    caller.post("subjects:add", **body, verified=False)
    assert [caller.post("subjects:remove", **body).status_code for _ in "12"] == [204, 204]
    assert caller.emit()["queued"] == {}


@pytest.mark.parametrize(
    ("subject", "cause"),
    [
        ("demo1@example.com", "Expected `object`"),
        ({"subject_type": "email", "email": "demo1@example.com"}, "'format'"),
        ({"format": "iss_sub", "sub": "demo-user-1"}, "'iss'"),
        ({"format": "aliases", "identifiers": []}, "'identifiers'"),
        (several(), "needs a member"),
        (several(user="demo-user-1"), "'format'"),
        (several(user=several(user=ONE)), "nested"),
        (opaque("a" * 512), "over 512"),
    ],
)
def test_a_bad_subject_is_refused_with_its_cause(caller, subject, cause):
    response = caller.post("subjects:add", stream_id=caller.stream(), subject=subject)
    assert refusal(response) == (400, "invalid_request")
    assert cause in response.json()["description"]


def test_streams_and_subjects_have_caps(caller):
    stream_id = caller.stream()
    assert [caller.post("stream").status_code for _ in range(5)] == [201] * 4 + [409]
    added = [
        caller.post("subjects:add", stream_id=stream_id, subject=opaque(f"{n}")) for n in range(20)
    ]
    assert [response.status_code for response in added] == [200] * 19 + [409]


def test_an_address_has_a_cap_on_tokens(caller, monkeypatch):
    monkeypatch.setattr(Subscriber, "MAX_PER_ADDRESS", 1)
    assert refusal(caller.post("token")) == (429, "too_many_requests")


def test_a_stream_and_its_events_end_with_the_token(caller):
    caller.stream()
    caller.emit()
    ends = {model.objects.get().expires_at for model in (Subscriber, EventStream, QueuedEvent)}
    assert len(ends) == 1
