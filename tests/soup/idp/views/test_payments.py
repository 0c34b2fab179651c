"""Rich authorization details, and a second factor, from the request to the API."""

import json

import pytest
from django.test import Client

from tests.soup.idp.client import ISSUER, App, Page, ok, refusal, returned, verified

PAYMENT = {"amount": "49.90", "currency": "EUR", "payee": "<i>shop</i>"}
DETAIL = {"type": "payment", **PAYMENT}
MFA = f"{ISSUER}/acr/mfa"


def pay(tokens, api="payments", **changes):
    headers = {"Authorization": f"Bearer {tokens['access_token']}"}
    return Client().post(f"/idp/api/{api}", PAYMENT | changes, "application/json", headers=headers)


def details(*objects):
    return {"authorization_details": json.dumps(objects)}


def test_the_user_sees_the_payment_and_the_api_makes_only_that_one_once(web):
    page = web.ask(**details(DETAIL))
    assert "49.90 EUR</strong> to <strong><bdi>&lt;i&gt;shop" in page.text
    tokens = ok(web.redeem(returned(web.browser.approve(page))["code"]))
    assert (tokens["authorization_details"], "scope" in tokens) == ([DETAIL], False)
    assert pay(tokens, amount="499.00").status_code == pay(web.tokens()).status_code == 403
    assert "The body must be like" in refusal(pay(tokens, amount=49.9))
    ok(pay(tokens))
    assert "has been made" in refusal(pay(ok(web.refresh(tokens["refresh_token"]))))


def test_a_token_request_picks_from_the_grant_and_a_refresh_keeps_all_of_it(web):
    other = DETAIL | {"payee": "other"}
    code = web.authorize(**details(DETAIL, other))["code"]
    tokens = ok(web.redeem(code, **details({"type": "payment", "payee": "other"})))
    assert tokens["authorization_details"] == [other]
    assert ok(web.refresh(tokens["refresh_token"]))["authorization_details"] == [DETAIL, other]


def test_details_work_in_a_request_object_and_are_never_approved_silently(web, key):
    app = App.register(jwks=key.jwks)
    signed = key.sign(app.parameters(authorization_details=[DETAIL]))
    assert "49.90 EUR" in app.ask(request=signed).text
    web.authorize(scope="openid", **details(DETAIL))
    assert "consent_required" in refusal(web.ask(scope="openid", prompt="none", **details(DETAIL)))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(DETAIL),
        json.dumps([DETAIL | {"type": "account"}]),
        json.dumps([DETAIL | {"amount": "-1"}]),
        json.dumps([DETAIL | {"payee": "a\0"}]),
        json.dumps([DETAIL | {"locations": ["https://bank.example.com"]}]),
        '[{"type": "payment", "payee": "\\ud800"}]',
        "[" * 2000,
    ],
    ids=range(7),
)
def test_bad_details_are_refused(web, text):
    assert "invalid_authorization_details" in refusal(web.ask(authorization_details=text))
    assert "invalid_authorization_details" in refusal(
        web.redeem(web.authorize()["code"], authorization_details=text)
    )


def test_details_come_as_json_text_beside_a_token_in_a_redirect(web):
    response = web.authorize(
        response_type="code token", scope="openid", nonce="n", **details(DETAIL)
    )
    assert json.loads(response["authorization_details"]) == [DETAIL]


def test_a_client_cannot_approve_a_payment_for_itself(service):
    assert "needs a user's approval" in refusal(service.own_token(**details(DETAIL)))


def test_a_second_factor_is_in_the_tokens_and_ages(web, later):
    page = web.ask(scope="openid", acr_values=f"gold {MFA}")
    code = Page(page).text["shown-code"]
    again = Page(web.browser.approve(page, one_time_code="1", user="demo-user-2"))
    assert (again.text["error-description"], again.fields["consent"]["user"]) == (
        "The one-time code is wrong.",
        "demo-user-2",
    )
    response = returned(web.browser.approve(page, one_time_code=f" {code[:3]} {code[3:]}"))
    tokens = ok(web.redeem(response["code"]))
    assert verified(tokens["id_token"], web.id)["acr"] == MFA
    ok(pay(tokens, "transfers"))
    later(seconds=301)
    challenge = pay(ok(web.refresh(tokens["refresh_token"])), "transfers")["WWW-Authenticate"]
    assert challenge.endswith(f'the last 300 seconds.", acr_values="{MFA}", max_age="300"')


def test_a_silent_sign_in_cannot_meet_a_second_factor_that_was_not_given(web):
    tokens = web.tokens(scope="openid", acr_values="gold")
    assert "acr" not in verified(tokens["id_token"], web.id)
    silent = web.ask(scope="openid", prompt="none", acr_values=MFA)
    assert "unmet_authentication_requirements" in refusal(silent)
