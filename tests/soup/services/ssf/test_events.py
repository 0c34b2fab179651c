"""What the transmitter signs, and poll delivery (RFC 8417 and RFC 8936)."""

from datetime import timedelta
from threading import BoundedSemaphore
from types import SimpleNamespace

import jwt
import pytest
from django.utils import timezone

from soup.keys import keyring
from soup.services.ssf.models import EventStream
from soup.services.ssf.transmitter import events, polling
from tests.soup.services.ssf.client import (
    CAEP,
    ISSUER,
    ONE,
    RISC,
    VERIFICATION,
    opaque,
    refusal,
)

# The members that CAEP and RISC require of each type.
REQUIRED = {
    f"{CAEP}session-revoked": set(),
    f"{CAEP}credential-change": {"credential_type", "change_type"},
    f"{CAEP}token-claims-change": {"claims"},
    f"{CAEP}assurance-level-change": {"namespace", "current_level"},
    f"{CAEP}risk-level-change": {"principal", "current_level"},
    f"{RISC}account-disabled": set(),
    f"{RISC}account-enabled": set(),
    f"{RISC}account-purged": set(),
    f"{RISC}credential-compromise": {"credential_type"},
}


def verified(caller, token):
    header = jwt.get_unverified_header(token)
    assert header["typ"] == "secevent+jwt"
    key = jwt.PyJWKSet.from_dict(caller.get("jwks.json").json())[header["kid"]]
    return jwt.decode(token, key, ["RS256"], issuer=ISSUER, audience=caller.granted["aud"])


def test_every_supported_event_can_be_emitted_as_a_set_in_ssfs_profile(caller):
    stream_id = caller.stream(REQUIRED)
    assert caller.get("stream").json()[0]["events_supported"] == list(REQUIRED)
    for uri in REQUIRED:
        caller.emit(uri)
    batch = caller.poll(stream_id)["sets"]
    for (jti, token), (uri, required) in zip(batch.items(), REQUIRED.items(), strict=True):
        claims = verified(caller, token)
        assert claims.keys() == {"iss", "aud", "iat", "jti", "txn", "sub_id", "events"}
        assert (claims["jti"], claims["sub_id"], list(claims["events"])) == (jti, ONE, [uri])
        assert claims["events"][uri].keys() >= required


def test_an_event_after_a_rotation_verifies_with_the_published_keys(caller):
    stream_id = caller.stream()
    caller.emit()
    keyring.rotate()
    caller.emit()
    tokens = caller.poll(stream_id)["sets"].values()
    assert all(verified(caller, token) for token in tokens)
    assert len({jwt.get_unverified_header(token)["kid"] for token in tokens}) == 2


def test_one_incident_gives_each_stream_its_own_set_with_the_same_txn(caller):
    first, second, uninterested = caller.stream(), caller.stream(), caller.stream([])
    answer = caller.emit(" session-revoked ", " Demo1@example.com ")
    [one], [two] = caller.events(first), caller.events(second)
    assert answer["queued"] == {first: one["jti"], second: two["jti"]}
    assert one["jti"] != two["jti"]
    assert one["txn"] == two["txn"] == answer["txn"]
    assert "events_delivered" in answer["skipped"][uninterested]


def test_a_caller_chooses_no_claim(caller):
    stream_id = caller.stream()
    names = "iss", "aud", "sub", "exp", "typ", "txn", "sub_id", "events", "reason_admin"
    caller.emit(**dict.fromkeys(names, "chosen"))
    [event] = caller.events(stream_id)
    assert "chosen" not in str(event)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"event": "sessions-revoked"}, "session-revoked, credential-change"),
        ({"user": "root"}, "demo-user-1, demo-user-2"),
        ({"session": "a b"}, "$.session"),
        ({"session": "a\n"}, "$.session"),
        ({"event": "account-purged", "session": "a"}, "Only session-revoked"),
    ],
)
def test_a_bad_incident_is_refused_with_its_cause(caller, change, cause):
    assert cause in caller.emit(**change)["description"]


def test_a_set_is_neither_an_access_token_nor_an_id_token(caller, client, settings):
    stream_id = caller.stream()
    caller.emit()
    [token] = caller.poll(stream_id)["sets"].values()
    bearer = {"Authorization": f"Bearer {token}"}
    for response in (
        client.get("/idp/api", headers=bearer),
        client.get("/idp/userinfo", headers=bearer),
        client.get("/idp/logout", {"id_token_hint": token}),
    ):
        assert response.status_code in (400, 401)
        assert "another kind of token" in response.text
    settings.MCP_ENDPOINT = settings.MCP_ENDPOINT | {
        "AUTH_ISSUER": settings.IDP_ISSUER,
        "AUTH_KEYS": "soup.keys.keyring.verification_keys",
    }
    response = client.post("/mcp", {}, "application/json", headers=bearer)
    assert response.status_code == 401
    assert "not an access token" in response["WWW-Authenticate"]


def test_an_event_comes_back_until_it_is_acknowledged_or_reported(caller):
    stream_id = caller.stream()
    first, second, third = (caller.emit()["queued"][stream_id] for _ in range(3))
    batch = caller.poll(stream_id, maxEvents=2)
    assert (list(batch["sets"]), batch["moreAvailable"]) == ([first, second], True)
    assert caller.poll(stream_id, maxEvents=2) == batch
    acknowledged = caller.poll(stream_id, maxEvents=0, ack=[first, "unknown"])
    assert acknowledged == {"sets": {}, "moreAvailable": True}
    error = {"err": "invalid_key", "description": "The key is unknown."}
    batch = caller.poll(stream_id, maxEvents=10**30, setErrs={second: error})
    assert (list(batch["sets"]), batch["moreAvailable"]) == ([third], False)


def test_an_acknowledgement_counts_only_on_its_own_stream(caller):
    first, second = caller.stream(), caller.stream()
    caller.poll(second, ack=[caller.emit()["queued"][first]])
    assert len(caller.events(first)) == 1


@pytest.mark.parametrize(
    "body", [{"maxEvents": -1}, {"ack": "a"}, {"returnImmediately": "yes"}, {"setErrs": {"a": {}}}]
)
def test_a_bad_poll_is_refused_and_names_its_member(caller, body):
    response = caller.post(f"poll/{caller.stream()}", **body)
    assert refusal(response) == (400, "invalid_request")
    assert next(iter(body)) in response.json()["description"]


@pytest.fixture
def sleeps(monkeypatch):
    slept = []
    monkeypatch.setattr(polling, "time", SimpleNamespace(sleep=slept.append))
    return slept


def test_a_long_poll_gives_up_after_two_seconds_and_frees_its_seat(caller, sleeps):
    path = f"poll/{caller.stream()}"
    assert [caller.post(path).json()["sets"] for _ in range(5)] == [{}] * 5
    assert sum(sleeps) == 5 * 2


def test_a_long_poll_returns_an_event_that_comes_while_it_waits(caller, monkeypatch):
    monkeypatch.setattr(polling, "time", SimpleNamespace(sleep=lambda seconds: caller.emit()))
    assert len(caller.post(f"poll/{caller.stream()}").json()["sets"]) == 1


def test_a_long_poll_does_not_wait_when_too_many_already_do(caller, sleeps, monkeypatch):
    monkeypatch.setattr(polling, "_seats", BoundedSemaphore(0))
    assert caller.post(f"poll/{caller.stream()}").json()["sets"] == {}
    assert sleeps == []


def test_a_full_queue_takes_nothing_more_and_holds_up_no_other_stream(caller, monkeypatch):
    monkeypatch.setattr(events, "MAX_QUEUED", 1)
    full = caller.stream()
    caller.emit()
    empty, answer = caller.stream(), caller.emit()
    assert (list(answer["skipped"]), list(answer["queued"])) == ([full], [empty])
    assert refusal(caller.post("verify", stream_id=full)) == (429, "too_many_requests")


@pytest.mark.parametrize("details", [{}, {"state": ""}, {"state": 'é"<\n'}])
def test_a_verification_event_is_about_the_stream_and_echoes_the_state(caller, details):
    stream_id = caller.stream([], None)
    assert caller.post("verify", stream_id=stream_id, **details).status_code == 204
    [event] = caller.events(stream_id)
    assert (event["sub_id"], event["events"]) == (opaque(stream_id), {VERIFICATION: details})


def test_verification_is_refused_only_within_the_interval(caller):
    stream_id = caller.stream()
    caller.post("verify", stream_id=stream_id)
    EventStream.objects.update(verified_at=timezone.now() + timedelta(minutes=1))
    early = caller.post("verify", stream_id=stream_id)
    assert refusal(early) == (429, "too_many_requests")
    assert int(early["Retry-After"]) > 0
    EventStream.objects.update(verified_at=timezone.now() - timedelta(seconds=5))
    assert caller.post("verify", stream_id=stream_id).status_code == 204
