import time

import jwt
import pytest

from soup.keys import keyring
from tests.soup.idp.client import (
    BILLING,
    ISSUER,
    App,
    Page,
    ok,
    post,
    refusal,
    returned,
    sha256,
    spend,
    verified,
)

SIGN_IN = {"scope": "openid", "nonce": "the-nonce"}


@pytest.mark.parametrize("alg", keyring.ALGORITHMS)
def test_the_id_token_is_signed_with_the_newest_key_of_the_clients_algorithm(alg):
    app = App.register(id_token_signed_response_alg=alg)
    keyring.rotate()
    tokens = app.tokens(**SIGN_IN)
    assert jwt.get_unverified_header(tokens["id_token"])["kid"] == keyring.signing_key(alg).kid
    claims = verified(tokens["id_token"], app.id)
    assert (claims["sub"], claims["nonce"]) == ("demo-user-1", "the-nonce")
    assert claims["at_hash"] == sha256(tokens["access_token"], 16)
    assert claims["exp"] - claims["iat"] == 3600


def test_there_is_no_id_token_without_the_openid_scope(web):
    assert "id_token" not in web.tokens(scope="profile")


def test_an_unknown_scope_beside_openid_is_ignored(web):
    assert web.tokens(scope="openid address")["scope"] == "openid"


def test_a_refreshed_id_token_keeps_the_time_of_sign_in(web, later):
    tokens = web.tokens(**SIGN_IN)
    later(minutes=30)
    refreshed = ok(web.refresh(tokens["refresh_token"]))
    first, second = (
        jwt.decode(t["id_token"], options={"verify_signature": False}) for t in (tokens, refreshed)
    )
    assert (second["auth_time"], second["sid"]) == (first["auth_time"], first["sid"])
    assert second["iat"] >= first["iat"] + 1800
    assert "nonce" not in second


def test_every_advertised_response_type_returns_what_it_names(client):
    types = ok(client.get("/idp/.well-known/openid-configuration"))["response_types_supported"]
    app = App.register(response_types=types, grant_types=["authorization_code", "implicit"])
    parts = {"code": {"code"}, "id_token": {"id_token"}}
    parts["token"] = {"access_token", "token_type", "expires_in", "scope"}
    for response_type in types:
        words = response_type.split()
        asked = app.ask(response_type=" ".join(reversed(words)), **SIGN_IN)
        response = app.browser.approve(asked)
        answer = returned(response)
        assert ("#" in response["Location"]) == (response_type != "code")
        assert answer.keys() == {"state", "iss"}.union(*(parts[word] for word in words))
        if "id_token" in words:
            claims = verified(answer["id_token"], app.id)
            assert claims["nonce"] == "the-nonce"
            for claim, name in ("c_hash", "code"), ("at_hash", "access_token"):
                assert claims.get(claim) == (sha256(answer[name], 16) if name in answer else None)
        if "token" in words:
            ok(spend(answer["access_token"], "/idp/userinfo"))
        if "code" in words:
            assert verified(ok(app.redeem(answer["code"]))["id_token"], app.id)["nonce"]


def test_a_replayed_hybrid_code_revokes_the_token_that_came_with_it(web):
    answer = web.authorize(response_type="code token", **SIGN_IN)
    ok(web.redeem(answer["code"]))
    refusal(web.redeem(answer["code"]))
    assert "was revoked" in refusal(spend(answer["access_token"], "/idp/userinfo"))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"nonce": None}, "Missing 'nonce'"),
        ({"scope": "profile"}, "Missing 'openid'"),
        ({"response_mode": "query"}, "'response_mode' value is not supported"),
        ({"prompt": "none login"}, "Invalid 'prompt'"),
        ({"max_age": "soon"}, "max_age"),
    ],
)
def test_a_bad_implicit_request_is_refused_in_the_fragment(public, changes, expected):
    response = public.ask(response_type="id_token token", **SIGN_IN | changes)
    assert expected in refusal(response)
    assert "#error=" in response["Location"]


def test_form_post_needs_no_inline_script(web):
    response = web.browser.approve(web.ask(response_mode="form_post", state='"><b>'))
    fields = Page(response).fields["form-post"]
    assert (fields["state"], fields["iss"]) == ('"><b>', ISSUER)
    assert b"<script>" not in response.content
    assert "form-action" not in response["Content-Security-Policy"]
    ok(web.redeem(fields["code"]))


def test_an_authorization_request_may_be_posted_from_another_site(web):
    page = post("/idp/authorize", web.parameters(), web.browser, Origin="https://app.example.com")
    assert "code" in returned(web.browser.approve(page))


@pytest.mark.parametrize("hint", ["demo-user-2", "demo2@example.com"])
def test_a_login_hint_preselects_the_user(web, hint):
    assert Page(web.ask(login_hint=hint)).fields["consent"]["user"] == "demo-user-2"


def test_an_id_token_hint_admits_only_its_user(web):
    code = returned(web.browser.approve(web.ask(**SIGN_IN), user="demo-user-2"))["code"]
    hinted = SIGN_IN | {"id_token_hint": ok(web.redeem(code))["id_token"]}
    assert "login_required" in refusal(web.browser.approve(web.ask(**hinted), user="demo-user-1"))
    assert "login_required" in refusal(web.ask(prompt="none", **hinted))
    assert "code" in web.authorize(**hinted)


def test_prompt_none_repeats_only_what_was_approved(web, public):
    assert "login_required" in refusal(web.ask(prompt="none", **SIGN_IN))
    web.authorize(scope="openid profile")
    ok(web.redeem(returned(web.ask(prompt="none", **SIGN_IN))["code"]))
    assert "consent_required" in refusal(web.ask(prompt="none", scope="openid email"))
    assert "consent_required" in refusal(web.ask(prompt="none", resource=BILLING, **SIGN_IN))
    public.browser = web.browser
    assert "consent_required" in refusal(public.ask(prompt="none", **SIGN_IN))


def test_one_users_consent_does_not_pass_to_the_next(web, public):
    web.authorize(**SIGN_IN)
    public.browser = web.browser
    public.browser.approve(public.ask(), user="demo-user-2")
    assert "consent_required" in refusal(web.ask(prompt="none", **SIGN_IN))


def test_an_old_sign_in_fails_max_age_until_it_is_repeated(web, later):
    web.authorize(**SIGN_IN)
    later(minutes=10)
    assert "login_required" in refusal(web.ask(prompt="none", max_age=60, **SIGN_IN))
    token = web.tokens(max_age=60, **SIGN_IN)["id_token"]
    assert jwt.decode(token, options={"verify_signature": False})["auth_time"] > time.time() - 60


def test_a_session_lasts_eight_hours(web, later):
    web.authorize(**SIGN_IN)
    later(hours=8)
    assert "login_required" in refusal(web.ask(prompt="none", **SIGN_IN))


@pytest.mark.parametrize(
    ("scope", "claims"),
    [
        ("openid", {"sub"}),
        ("openid email", {"sub", "email", "email_verified"}),
        ("openid profile", {"sub", "name", "given_name", "family_name", "preferred_username"}),
    ],
)
def test_userinfo_releases_what_the_scope_allows(web, scope, claims):
    assert ok(spend(web.tokens(scope=scope)["access_token"], "/idp/userinfo")).keys() == claims


def test_userinfo_needs_the_openid_scope(web):
    assert spend(web.tokens(scope="email")["access_token"], "/idp/userinfo").status_code == 403
