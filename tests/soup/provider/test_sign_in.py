"""What the site refuses, and a test's issuer takes."""

import json

import pytest

from soup.idp.grant_types import CIBA, DEVICE_CODE, JWT_BEARER, TOKEN_EXCHANGE
from soup.idp.grants.token_exchange import ACCESS_TOKEN_TYPE
from soup.sandbox.html import Page
from soup.testing import ProviderError
from tests.soup.idp.client import VERIFIER, Key, sha256
from tests.soup.provider.client import ADA, CALLBACK, OwnApp, claims_of, ok, refusal, returned


def test_a_users_claims_are_in_both_tokens_and_userinfo(issuer, app):
    issuer.control(lifetime=7)
    tokens = app.tokens(scope="openid my:scope orders.read", audience="https://api.example/")
    identity = app.verified(tokens["id_token"])
    access = app.verified(tokens["access_token"], "https://api.example/")
    for claims in (identity, access):
        assert (claims["sub"], claims["groups"]) == ("ada", ADA["groups"])
        assert claims["exp"] - claims["iat"] == tokens["expires_in"] == 7
    assert access["scope"] == "openid my:scope orders.read"
    assert ok(app.userinfo(tokens["access_token"])) == {"sub": "ada", **ADA}


def test_a_subject_that_is_not_listed_gets_a_name_and_an_email_address(issuer, app):
    for subject, email in [("Bob", "Bob@example.com"), ("eve@corp.example", "eve@corp.example")]:
        issuer.control(signIn=subject)
        about = ok(app.userinfo(app.tokens()["access_token"]))
        assert (about["sub"], about["name"], about["email"]) == (subject, subject, email)


def test_any_client_address_and_audience_is_taken_as_it_is(issuer, app):
    for client_id in ["https://app.example/client.json", "demo-web", "é 1"]:
        app.id = client_id
        assert claims_of(app.tokens()["id_token"])["aud"] == client_id
    for uri in ["http://my_app:8000/cb?a=1", "myapp://callback"]:
        assert app.ask(redirect_uri=uri).headers["Location"].startswith(uri)
    for fields, audience in [
        ({"audience": "api"}, "api"),
        ({"resource": ["urn:a", "https://b.example/"]}, ["urn:a", "https://b.example/"]),
        ({}, f"{issuer.url}/api"),
    ]:
        claims = claims_of(ok(app.own_token(**fields))["access_token"])
        assert (claims["aud"], claims.get("scope")) == (audience, None)
    assert ok(app.own_token(scope="openid jobs"))["scope"] == "openid jobs"
    late = ok(app.redeem(app.ask(), resource="urn:late"))
    assert claims_of(late["access_token"])["aud"] == "urn:late"
    details = [{"type": "files", "paths": ["/a"]}]
    assert app.tokens(authorization_details=json.dumps(details))["authorization_details"] == details


def test_an_address_that_would_run_in_the_providers_page_is_refused(app):
    for uri in ["javascript:alert(1)", "data:text/html,x", "/callback", f"{CALLBACK}#x"]:
        assert "The redirect_uri" in refusal(app.ask(redirect_uri=uri, response_mode="form_post"))


def test_pkce_is_optional_but_verified_and_a_code_works_once(app):
    app.secret = None
    assert "access_token" in app.tokens()
    answer = app.ask(code_challenge=sha256(VERIFIER), code_challenge_method="S256")
    assert "does not hash" in refusal(app.redeem(answer, code_verifier="w" * 43))
    assert "code_verifier" in refusal(app.redeem(answer))
    ok(app.redeem(answer, code_verifier=VERIFIER))
    assert "already used" in refusal(app.redeem(answer, code_verifier=VERIFIER))


def test_silent_renewal_needs_sign_in_or_a_session(issuer, app):
    assert "code" in returned(app.ask(prompt="none"))
    issuer.control(signIn=None)
    app.id = "another"
    assert claims_of(app.tokens(prompt="none", scope="openid more")["id_token"])["sub"] == "ada"
    app.cookies.clear()
    assert returned(app.ask(prompt="none"))["error"] == "login_required"


def test_the_page_lists_the_users_and_takes_a_new_one(issuer, app):
    issuer.control(signIn=None)

    def approve(**fields):
        return app.submit(app.ask(scope="openid <b>"), decision="approve", user="ada", **fields)

    def user(**fields):
        return ok(app.userinfo(ok(app.redeem(approve(**fields)))["access_token"]))

    assert user(new_user="", new_claims="") == {"sub": "ada", **ADA}
    assert user(new_user=" <i>é ", new_claims='{"role": 1}') == {"sub": "<i>é", "role": 1}
    page = app.ask(scope="openid <b>").text
    assert 'value="&lt;i&gt;é"' in page
    assert "<i>" not in page
    assert "<b>" not in page
    assert "not a JSON object" in refusal(approve(new_user="bob", new_claims="{role: 1}"))
    assert "needs a subject" in refusal(approve(new_claims="{}"))
    assert "ada is listed" in refusal(approve(new_user="ada", new_claims="{}"))
    assert user(new_user="<i>é", new_claims='{"role": 2}')["role"] == 2
    assert "claims.iss: " in refusal(approve(new_user="bob", new_claims='{"iss": "x"}'))


def test_the_page_offers_the_current_user_or_else_the_first(issuer, app):
    issuer.control(signIn=None, users={"ada": ADA, "bob": ADA, "no-email": {}})
    page = app.ask()
    assert 'value="ada" checked' in page.text
    app.submit(page, decision="approve", user="bob")
    assert 'value="bob" checked' in app.ask().text


def test_another_site_cannot_send_the_form(issuer, app):
    issuer.control(signIn=None)
    page = app.ask()
    app.headers["Origin"] = "https://elsewhere.example"
    assert app.submit(page, decision="approve", new_user="mallory").status_code == 403


def test_a_form_post_is_given_as_json(issuer, app):
    page = app.ask(response_mode="form_post")
    assert Page(page.text).action == CALLBACK
    url, form = issuer.visit(str(page.url))
    assert (url, form["state"], form["iss"]) == (CALLBACK, "the-state", issuer.url)
    with pytest.raises(ProviderError, match="400: The parameter 'client_id' is missing"):
        issuer.visit(f"{issuer.url}/authorize")
    issuer.control(signIn=None)
    with pytest.raises(ProviderError, match="A sign-in needs signIn"):
        issuer.visit(str(page.url))
    for url in (f"{issuer.url}/jwks.json", "/oidc/authenticate/"):
        with pytest.raises(ProviderError):
            issuer.visit(url)


def test_sign_in_approves_devices_and_ciba(issuer, app):
    issuer.control(users={"ada": ADA, "Bob": {}})

    def subject(grant_type, name, started):
        assert started["interval"] == 1
        tokens = ok(app.call("token", grant_type=grant_type, **{name: started[name]}))
        return claims_of(tokens["id_token"])["sub"]

    device = ok(app.call("device_authorization", scope="openid"))
    assert subject(DEVICE_CODE, "device_code", device) == "ada"
    for hint, expected in [("Bob", "Bob"), ("+15550100", "ada")]:
        started = ok(app.call("bc-authorize", scope="openid", login_hint=hint))
        assert subject(CIBA, "auth_req_id", started) == expected


def test_any_client_can_introspect_and_exchange_a_token(issuer, app):
    token = app.tokens()["access_token"]
    app.id = "api"
    assert ok(app.call("introspect", token=token))["groups"] == ADA["groups"]
    subject = {"subject_token": token, "subject_token_type": ACCESS_TOKEN_TYPE}
    answer = app.call("token", grant_type=TOKEN_EXCHANGE, audience="b", scope="b.read", **subject)
    claims = app.verified(ok(answer)["access_token"], "b")
    assert (claims["sub"], claims["groups"], claims["scope"]) == ("ada", ADA["groups"], "b.read")


def test_an_unlisted_client_may_sign_with_any_key(issuer, app):
    assertion = Key().assertion("app", aud=issuer.url, sub="ada")
    answer = app.post("token", data={"grant_type": JWT_BEARER, "assertion": assertion})
    assert claims_of(ok(answer)["access_token"])["groups"] == ADA["groups"]


def test_a_client_registers_with_any_address_and_is_held_to_it(issuer, app):
    answer = ok(app.post("register", json={"redirect_uris": [CALLBACK]}), 201)
    with OwnApp(issuer.url, answer["client_id"], answer["client_secret"]) as own:
        assert own.tokens(scope="openid mine")["scope"] == "openid mine"
        assert "not one that" in refusal(own.ask(redirect_uri=f"{CALLBACK}2"))
        assert "secret is wrong" in refusal(own.redeem(own.ask(), client_secret="other"))


def test_a_listed_client_is_held_to_what_is_listed_and_others_are_refused(issuer, app):
    key = Key()
    issuer.control(
        clients={
            "app": {"client_secret": "any", "redirect_uris": [CALLBACK], "scope": "openid mine"},
            "job": {"claims": {"roles": ["billing"]}, "grant_types": ["client_credentials"]},
            "signer": {"jwks": key.jwks},
        }
    )
    assert "roles" not in claims_of(app.tokens()["access_token"])
    assert "secret is wrong" in refusal(app.own_token(client_secret="other"))
    assert "it used none" in refusal(app.own_token(client_secret=None))
    assert "not one that" in refusal(app.ask(redirect_uri=f"{CALLBACK}2"))
    assert returned(app.ask(scope="openid other"))["error"] == "invalid_scope"
    assert claims_of(ok(app.own_token(client_id="job"))["access_token"])["roles"] == ["billing"]
    assert returned(app.ask(client_id="job"))["error"] == "unauthorized_client"

    def signed_by(signer):
        kind = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
        proof = {"client_assertion": signer.assertion("signer", aud=issuer.url)}
        return app.own_token(
            client_id=None, client_secret=None, client_assertion_type=kind, **proof
        )

    ok(signed_by(key))
    assert "does not verify" in refusal(signed_by(Key()))
    assert "invalid_client" in refusal(app.own_token(client_id="signer"))
    assert "not among them" in refusal(app.own_token(client_id="other"))
    assert "not among them" in refusal(app.ask(client_id="other"))
    assert "no other can register" in refusal(app.post("register", json={}))
    assert "registration_endpoint" not in ok(app.get(".well-known/openid-configuration"))


def test_only_a_native_client_may_change_its_port(issuer, app):
    listed = {"redirect_uris": ["http://localhost:8000/callback"]}
    issuer.control(clients={"app": listed, "cli": listed | {"application_type": "native"}})
    other = "http://localhost:9999/callback"
    assert "not one that" in refusal(app.ask(redirect_uri=other))
    assert "code" in returned(app.ask(client_id="cli", redirect_uri=other))


def test_userinfo_serves_a_sign_in_with_plain_oauth(app):
    assert ok(app.userinfo(app.tokens(scope=None)["access_token"])) == {"sub": "ada", **ADA}
