import pytest

from tests.soup.idp.client import App, Browser, Page, ok, refusal, spend, verified

CIBA = "urn:openid:params:grant-type:ciba"


@pytest.fixture
def app():
    return App("demo-ciba", "demo-ciba-secret")


def ask(app, **changes):
    usual = {"scope": "openid orders.read", "login_hint": " Demo2@example.com"}
    return app.call("bc-authorize", **usual | changes)


def poll(app, started):
    return app.call("token", grant_type=CIBA, auth_req_id=started["auth_req_id"])


def answer(started, decision="approve"):
    phone = Browser()
    return phone.submit(phone.get(started["sandbox_phone_uri"]), decision=decision)


def test_the_hinted_user_approves_and_the_id_works_once(app):
    started = ok(ask(app))
    assert "authorization_pending" in refusal(poll(app, started))
    assert "slow_down" in refusal(poll(app, started))
    answer(started)
    tokens = ok(poll(app, started))
    assert verified(tokens["id_token"], app.id)["sub"] == "demo-user-2"
    assert ok(spend(tokens["access_token"]))["orders"][0]["id"] == "order-3"
    again = ok(ask(app, login_hint=None, id_token_hint=tokens["id_token"]))
    assert "Demo Two" in Browser().get(again["sandbox_phone_uri"]).text
    assert "already used" in refusal(poll(app, started))


def test_the_first_answer_stands_and_a_second_click_is_told_it(app):
    started, phone = ok(ask(app, binding_message="<b>K7</b>")), Browser()
    page = phone.get(started["sandbox_phone_uri"])
    assert Page(page).text["binding-message"] == "<b>K7</b>"
    for decision in ("deny", "deny", "approve"):
        assert "You denied" in phone.submit(page, decision=decision).text
    assert "access_denied" in refusal(poll(app, started))


def test_a_request_lasts_as_long_as_it_asks_up_to_the_limit(app, later):
    assert ok(ask(app, requested_expiry="9" * 400))["expires_in"] == 600
    started = ok(ask(app, requested_expiry="30"))
    later(seconds=30)
    assert "expired_token" in refusal(poll(app, started))
    assert "No request is waiting" in refusal(Browser().get(started["sandbox_phone_uri"]))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"scope": "orders.read"}, "invalid_scope"),
        ({"scope": None}, "'scope' is missing"),
        ({"login_hint": None}, "exactly one"),
        ({"login_hint_token": "a"}, "exactly one"),
        ({"login_hint": "nobody"}, "unknown_user_id"),
        ({"binding_message": "a" * 101}, "invalid_binding_message"),
        ({"binding_message": "a\u202eb"}, "invalid_binding_message"),
        ({"requested_expiry": "0"}, "positive number"),
        ({"request": "a.b.c"}, "not supported"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(app, changes, expected):
    assert expected in refusal(ask(app, **changes))


def test_only_a_confidential_client_with_the_grant_may_ask_and_only_with_its_own_hint(app, web):
    assert "unauthorized_client" in refusal(ask(web))
    foreign = web.tokens(scope="openid")["id_token"]
    assert "another client" in refusal(ask(app, login_hint=None, id_token_hint=foreign))
    own = App.register(grant_types=[CIBA])
    assert own.registration["backchannel_token_delivery_mode"] == "poll"
    ok(ask(own))
