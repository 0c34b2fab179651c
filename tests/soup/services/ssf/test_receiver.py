"""The demo receiver's checks (RFC 8935), and what it does about each event."""

import time

import jwt
import pytest
from django.utils import timezone

from soup.keys import keyring
from soup.services.ssf.models import DemoReceiver
from soup.services.ssf.receiver import validation, views
from tests.soup.services.ssf.client import (
    CAEP,
    ONE,
    REVOKED,
    RISC,
    VERIFICATION,
    DemoApp,
    claims,
    opaque,
    refusal,
    several,
)

CHANGED, COMPROMISED = f"{CAEP}credential-change", f"{RISC}credential-compromise"
DISABLED, ENABLED = f"{RISC}account-disabled", f"{RISC}account-enabled"
PASSWORD = {"credential_type": "password"}


@pytest.mark.parametrize(
    ("changes", "error", "cause"),
    [
        ({"typ": "at+jwt"}, "invalid_request", "(typ: at+jwt)"),
        ({"typ": "JWT"}, "invalid_request", "(typ: JWT)"),
        ({"sub": "demo-user-1"}, "invalid_request", "no sub"),
        ({"exp": 2**40}, "invalid_request", "no exp"),
        ({"jti": None}, "invalid_request", "`jti`"),
        ({"sub_id": None}, "invalid_request", "`sub_id`"),
        ({"events": {}}, "invalid_request", "$.events"),
        ({"event": CHANGED, "details": PASSWORD}, "invalid_request", "change_type: none"),
        ({"event": COMPROMISED}, "invalid_request", "credential_type: none"),
        ({"iss": "https://other.example"}, "invalid_issuer", "https://other.example"),
        ({"aud": ["receiver-under"]}, "invalid_audience", "receiver-under"),
    ],
)
def test_a_signed_token_that_is_not_a_set_for_this_receiver_is_refused(app, changes, error, cause):
    session = app.sign_in()
    response = app.push(app.signed(**changes))
    assert refusal(response) == (400, error)
    assert cause in response.json()["description"]
    assert response["Content-Language"] == "en"
    assert app.works(session)


def test_a_set_without_the_transmitters_signature_is_refused(app):
    session, good = app.sign_in(), app.signed()
    rsa, ec = keyring.signing_key(), keyring.signing_key("ES256")
    header = {"typ": "secevent+jwt", "kid": rsa.kid}
    for token in (
        f"{good.rpartition('.')[0]}.{app.signed().rpartition('.')[2]}",
        jwt.encode(claims(good), None, "none", header),
        jwt.encode(claims(good), rsa.kid, "HS256", header),
        jwt.encode(claims(good), rsa.private_key, "RS256", header | {"kid": "unknown"}),
        jwt.encode(claims(good), rsa.private_key, "RS256", header | {"kid": ec.kid}),
    ):
        assert refusal(app.push(token)) == (400, "invalid_key")
    assert app.works(session)


def test_a_push_needs_the_streams_credential_and_the_media_type(app):
    token = app.signed()
    assert refusal(app.push(token, authorization="Bearer é")) == (400, "authentication_failed")
    assert refusal(app.push(token, "application/json")) == (400, "invalid_request")
    assert refusal(app.push("a" * 8193)) == (413, "invalid_request")


def test_a_set_is_accepted_in_any_spelling_that_the_specifications_allow(app):
    session = app.sign_in()
    token = app.signed(typ="application/SecEvent+JWT", aud=["other", app.AUDIENCE], unknown=1)
    response = app.push(f"\ufeff {token}\r\n", "application/secevent+jwt; charset=utf-8")
    assert (response.status_code, response.content) == (202, b"")
    assert not app.works(session)


def test_a_repeat_is_acknowledged_and_has_no_effect(app):
    token = app.signed(details={"event_timestamp": int(time.time()) + 60})
    app.push(token)
    session = app.sign_in()
    assert app.push(token).status_code == 202
    assert app.works(session)


@pytest.mark.parametrize(
    ("subject", "surviving"),
    [
        (ONE, [False, False, True]),
        ({"format": "email", "email": "Demo1@Example.com"}, [False, False, True]),
        (several(user=ONE, session=opaque("laptop")), [False, True, True]),
        (several(user=ONE, device=opaque("laptop")), [True, True, True]),
        (ONE | {"iss": "https://other.example"}, [True, True, True]),
    ],
)
def test_a_revocation_ends_the_sessions_that_fit_its_whole_subject(app, subject, surviving):
    who = ("demo-user-1", "laptop"), ("demo-user-1", "phone"), ("demo-user-2", "laptop")
    sessions = [app.sign_in(*each) for each in who]
    assert app.push(app.signed(sub_id=subject)).status_code == 202
    assert [app.works(session) for session in sessions] == surviving


def test_an_event_ends_no_session_at_another_copy_of_the_receiver(app):
    other = DemoApp()
    session = other.sign_in()
    app.push(app.signed())
    assert other.works(session)
    assert not app.works(session)


@pytest.mark.parametrize(
    ("event", "survives"),
    [(REVOKED, True), (CHANGED, True), (COMPROMISED, False), ("urn:example:unknown", True)],
)
def test_only_a_compromise_ends_a_session_that_began_after_the_event(app, event, survives):
    session = app.sign_in()
    details = PASSWORD | {"change_type": "update", "event_timestamp": int(time.time()) - 60}
    assert app.push(app.signed(event, details)).status_code == 202
    assert app.works(session) == survives


def test_an_account_is_enabled_only_by_an_event_no_older_than_its_suspension(app):
    session = app.sign_in()
    app.push(app.signed(DISABLED, iat=2000))
    app.push(app.signed(ENABLED, iat=1999))
    assert refusal(app.ask_to_sign_in()) == (403, "sign_in_refused")
    app.push(app.signed(ENABLED, iat=2001))
    assert app.works(app.sign_in())
    assert not app.works(session)


@pytest.mark.parametrize(
    ("stream_id", "details", "error"),
    [
        ("mine", {"state": "awaited"}, None),
        ("mine", {}, None),
        ("mine", {"state": "older"}, "invalid_state"),
        ("another", {"state": "awaited"}, "invalid_request"),
    ],
)
def test_a_verification_event_must_fit_the_stream_and_any_state(db, stream_id, details, error):
    app = DemoApp(stream_id="mine", awaited_state="awaited")
    response = app.push(app.signed(VERIFICATION, details, sub_id=opaque(stream_id)))
    assert refusal(response) == (400, error) if error else response.status_code == 202


def test_a_receiver_has_caps_and_a_lifetime(app, monkeypatch):
    monkeypatch.setattr(validation, "MAX_EVENTS", 1)
    monkeypatch.setattr(views, "MAX_SESSIONS", 1)
    assert [app.push(app.signed()).status_code for _ in "12"] == [202, 429]
    assert [app.ask_to_sign_in().status_code for _ in "12"] == [201, 429]
    DemoReceiver.objects.update(expires_at=timezone.now())
    assert refusal(app.push(app.signed())) == (404, "not_found")
