"""The checks of a run's app that no what-if reaches."""

import time

import pytest

from soup.keys import keyring
from soup.sandbox import refusals
from soup.services.demo.models import RelyingParty
from tests.soup.idp.client import ISSUER, post, present

pytestmark = pytest.mark.django_db
EVENT = "http://schemas.openid.net/event/backchannel-logout"


@pytest.fixture
def app():
    known = {"sub": "u", "sid": "s", "auth_req_id": "r", "notification_token": "t"}
    return RelyingParty.add("a", client_id="c", signed_in=True, **known)


def outcome(app, response):
    app.refresh_from_db()
    return refusals.noted(response.wsgi_request.META), app.signed_in


@pytest.mark.parametrize(
    ("changes", "check"),
    [
        ({}, ""),
        ({"sub": None}, ""),
        ({"iss": "https://example.com"}, "token.issuer"),
        ({"aud": "other"}, "token.audience"),
        ({"exp": 1}, "token.expired"),
        ({"events": [EVENT]}, "claims.events"),
        ({"nonce": "n"}, "claims.nonce"),
        ({"sid": "other"}, "claims.session"),
        ({"sid": None, "sub": None}, "claims.session"),
    ],
)
def test_only_a_sound_logout_token_ends_the_session(app, changes, check):
    claims = {"iss": ISSUER, "aud": "c", "exp": time.time() + 60, "events": {EVENT: {}}}
    token = keyring.signing_key().sign(present(claims | {"sub": "u", "sid": "s"} | changes))
    response = post("/demo/apps/a/backchannel-logout", {"logout_token": token})
    assert outcome(app, response) == (check, bool(check))


@pytest.mark.parametrize("token", [None, "a.b.c", "é", "e30.e30.", "W10.W10.AA"])
def test_what_is_no_token_is_refused(app, token):
    response = post("/demo/apps/a/backchannel-logout", {"logout_token": token})
    assert outcome(app, response) == ("token.signature", True)


@pytest.mark.parametrize(
    ("query", "check"),
    [
        ({"iss": ISSUER, "sid": "s"}, ""),
        ({"iss": ISSUER}, "session.sid"),
        ({"sid": "s"}, "session.issuer"),
    ],
)
def test_a_frame_needs_both_parameters_and_may_be_loaded_twice(app, client, query, check):
    for _ in range(2):
        response = client.get("/demo/apps/a/frontchannel-logout", query)
        assert outcome(app, response) == (check, bool(check))


def test_a_ping_must_name_the_request_that_its_token_is_for(app, client):
    def ping(name, auth_req_id):
        body, headers = {"auth_req_id": auth_req_id}, {"Authorization": "Bearer t"}
        return client.post(f"/demo/apps/{name}/ping", body, "application/json", headers=headers)

    assert [ping(*each).status_code for each in ("ar", "ax", "br")] == [204, 400, 404]
