import pytest

from soup.idp.site_issuer import site_issuer
from soup.idp.tokens import access_tokens
from soup.keys import keyring
from tests.soup.idp.client import API, BILLING, ISSUER, MCP, App, ok, post, refusal, spend, verified

BOTH = "orders.read invoices.read"


def test_a_refresh_token_is_rotated(web):
    first = web.tokens()
    second = ok(web.refresh(first["refresh_token"]))
    assert second["refresh_token"] != first["refresh_token"]
    ok(spend(second["access_token"]))


def test_a_reused_refresh_token_revokes_its_grant_and_no_other(web):
    first, other = web.tokens(), web.tokens()
    second = ok(web.refresh(first["refresh_token"]))
    assert "refresh token was already used" in refusal(web.refresh(first["refresh_token"]))
    assert "was revoked" in refusal(web.refresh(second["refresh_token"]))
    assert "was revoked" in refusal(spend(second["access_token"]))
    ok(web.refresh(other["refresh_token"]))


def test_a_refresh_token_is_for_one_client(web, public):
    token = web.tokens()["refresh_token"]
    assert "issued to another client" in refusal(public.refresh(token))
    ok(web.refresh(token))


def test_a_refresh_narrows_the_access_token_but_not_the_grant(web):
    narrow = ok(web.refresh(web.tokens(scope=BOTH)["refresh_token"], scope="invoices.read"))
    assert "insufficient_scope" in refusal(spend(narrow["access_token"]))
    assert "invalid_scope" in refusal(web.refresh(narrow["refresh_token"], scope="email"))
    assert ok(web.refresh(narrow["refresh_token"]))["scope"] == BOTH


def test_rotation_does_not_extend_a_grant(web, later):
    token = web.tokens()["refresh_token"]
    later(hours=23)
    token = ok(web.refresh(token))["refresh_token"]
    later(hours=1)
    assert "has expired" in refusal(web.refresh(token))


def test_only_a_client_that_can_refresh_gets_a_refresh_token():
    assert "refresh_token" not in App.register().tokens()


def test_a_service_gets_a_token_for_itself(service):
    tokens = ok(service.own_token())
    assert tokens.keys() == {"access_token", "token_type", "expires_in", "scope"}
    assert ok(spend(tokens["access_token"]))["sub"] == "demo-service"
    assert "invalid_scope" in refusal(service.own_token(scope="openid"))


def test_a_client_is_held_to_its_grant_types_and_scope(web):
    assert "unauthorized_client" in refusal(web.own_token())
    app = App.register(grant_types=["client_credentials"], scope="invoices.read")
    assert "invalid_scope: The scope 'orders.read'" in refusal(app.own_token(scope="orders.read"))
    assert "scope" not in ok(app.own_token())


def test_one_grant_gives_each_api_its_own_token(web):
    code = web.authorize(scope=BOTH, resource=[API, BILLING])["code"]
    first = ok(web.redeem(code, resource=API))
    second = ok(web.refresh(first["refresh_token"], resource=BILLING))
    assert (first["scope"], second["scope"]) == ("orders.read", "invoices.read")
    ok(spend(first["access_token"]))
    ok(spend(second["access_token"], "/idp/billing/invoices"))
    assert "another audience" in refusal(spend(first["access_token"], "/idp/billing/invoices"))
    assert "another audience" in refusal(spend(second["access_token"]))


def test_a_resource_that_was_not_granted_is_refused_and_leaves_the_code(web):
    code = web.authorize()["code"]
    assert "invalid_target: The user did not grant" in refusal(web.redeem(code, resource=BILLING))
    ok(web.redeem(code))


@pytest.mark.parametrize("resource", [MCP, f"{MCP}/"])
def test_the_mcp_endpoint_is_a_resource(public, resource):
    tokens = ok(public.redeem(public.authorize(resource=resource)["code"], resource=resource))
    assert verified(tokens["access_token"], MCP)["aud"] == MCP


@pytest.mark.parametrize("alg", keyring.ALGORITHMS)
def test_a_minted_token_is_spendable_even_after_rotation(alg):
    token = access_tokens.mint(site_issuer(), subject="someone", client_id="cli", alg=alg)
    keyring.rotate()
    assert ok(spend(token, "/idp/api"))["sub"] == "someone"


def test_an_api_challenges_as_rfc_6750_says(client, service):
    bare = client.get("/idp/api")
    assert bare.status_code == 401
    assert bare["WWW-Authenticate"].startswith('Bearer realm="sandbox", DPoP algs=')
    bad = spend("nonsense")
    assert bad.status_code == 401
    assert bad["WWW-Authenticate"].startswith('Bearer error="invalid_token"')
    narrow = spend(ok(service.own_token(scope="invoices.read"))["access_token"])
    assert narrow.status_code == 403
    assert narrow["WWW-Authenticate"].endswith('scope="orders.read"')


def test_an_api_refuses_whatever_is_not_a_live_access_token(web, later):
    tokens = web.tokens(scope="openid orders.read")
    head, _, signature = tokens["access_token"].split(".")
    forged = f"{head}.{tokens['id_token'].split('.')[1]}.{signature}"
    foreign = access_tokens.mint(
        site_issuer(), subject="s", client_id="c", extra={"iss": "https://example.com"}
    )
    assert "another kind of token" in refusal(spend(tokens["id_token"]))
    assert "Signature verification failed" in refusal(spend(forged))
    assert f"'iss' is https://example.com, and this is {ISSUER}" in refusal(spend(foreign))
    later(hours=1)
    assert "has expired" in refusal(spend(tokens["access_token"]))


def test_a_token_is_described_to_its_client_and_its_api_only(web, api, service):
    tokens = web.tokens()
    for caller in web, api:
        about = ok(caller.call("introspect", token=tokens["access_token"]))
        expected = {"active": True, "iss": ISSUER, "sub": "demo-user-1", "token_type": "Bearer"}
        assert expected.items() <= about.items()
    assert ok(service.call("introspect", token=tokens["access_token"])) == {"active": False}
    assert ok(web.call("introspect", token=tokens["refresh_token"]))["active"] is True
    assert ok(api.call("introspect", token=tokens["refresh_token"])) == {"active": False}


def test_a_rotated_refresh_token_is_inactive(web):
    token = web.tokens()["refresh_token"]
    ok(web.refresh(token))
    assert ok(web.call("introspect", token=token)) == {"active": False}


def test_introspection_needs_client_authentication(public):
    token = public.tokens()["access_token"]
    assert public.call("introspect", token=token).status_code == 401
    assert post("/idp/introspect", {"token": token}).status_code == 401


def test_revoking_a_refresh_token_ends_its_grant_whatever_the_hint(web):
    tokens = web.tokens()
    done = web.call("revoke", token=tokens["refresh_token"], token_type_hint="access_token")
    assert done.status_code == 200
    assert "was revoked" in refusal(web.refresh(tokens["refresh_token"]))
    for name in "access_token", "refresh_token":
        assert ok(web.call("introspect", token=tokens[name])) == {"active": False}


def test_revoking_an_access_token_leaves_its_grant(public):
    tokens = public.tokens()
    assert public.call("revoke", token=tokens["access_token"]).status_code == 200
    assert "was revoked" in refusal(spend(tokens["access_token"]))
    ok(spend(ok(public.refresh(tokens["refresh_token"]))["access_token"]))


@pytest.mark.parametrize("name", ["access_token", "refresh_token"])
def test_only_its_client_can_revoke_a_token(web, public, name):
    tokens = web.tokens()
    assert "another client" in refusal(public.call("revoke", token=tokens[name]))
    ok(spend(tokens["access_token"]))


def test_revoking_an_unknown_token_succeeds(web):
    assert web.call("revoke", token="unknown").status_code == 200
