import time

import pytest

from tests.soup.idp.client import API, ISSUER, App, Key, ok, refusal, returned, sha256, spend

ORDERS = f"{API}/orders"


@pytest.fixture
def token(service, key):
    return ok(service.own_token(dpop=key.token_proof()))["access_token"]


def call(token, key, **changes):
    usual = {"htm": "GET", "htu": ORDERS, "ath": sha256(token)}
    return spend(token, scheme="DPoP", DPoP=key.proof(**usual | changes))


def test_the_token_endpoint_demands_a_fresh_nonce_and_leaves_the_code(public, key, later):
    code = public.authorize()["code"]
    demand = public.redeem(code, dpop=key.proof("POST", f"{ISSUER}/token"))
    assert (demand.status_code, demand.json()["error"]) == (400, "use_dpop_nonce")
    assert "DPoP-Nonce" in demand["Access-Control-Expose-Headers"]
    nonce = demand["DPoP-Nonce"]
    tokens = ok(public.redeem(code, dpop=key.token_proof(nonce=nonce)))
    assert tokens["token_type"] == "DPoP"
    later(seconds=301)
    for stale in nonce, "invented":
        response = public.refresh(tokens["refresh_token"], dpop=key.token_proof(nonce=stale))
        assert "use_dpop_nonce" in refusal(response)


def test_a_bound_token_works_with_its_key(token, key, api):
    ok(call(token, key))
    ok(call(token, key, htu="HTTP://LOCALHOST:8000/idp/api/orders?page=2"))
    about = ok(api.call("introspect", token=token))
    assert (about["cnf"], about["token_type"]) == ({"jkt": key.thumbprint}, "DPoP")


def test_a_stolen_token_is_useless(token):
    assert "cannot be used as a bearer token" in refusal(spend(token))
    assert "no proof was sent" in refusal(spend(token, scheme="DPoP"))
    response = call(token, Key())
    assert "invalid_token" in refusal(response)
    assert "signed by another key" in refusal(response)
    assert response["WWW-Authenticate"].startswith('DPoP error="invalid_token"')


def test_a_proof_works_once(token, key, service):
    ok(call(token, key, jti="1"))
    assert "is a replay" in refusal(call(token, key, jti="1"))
    proof = key.token_proof()
    ok(service.own_token(dpop=proof))
    assert "invalid_dpop_proof: The DPoP proof is a replay" in refusal(
        service.own_token(dpop=proof)
    )


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"htm": "POST"}, "another method"),
        ({"htu": API}, "another URL"),
        ({"htu": "http://[:x"}, "another URL"),
        ({"ath": sha256("other")}, "not for this access token"),
        ({"ath": None}, "not for this access token"),
        ({"jti": None}, "has no 'jti'"),
        ({"iat": 1}, "seconds old"),
        ({"iat": time.time() + 86400}, "not valid yet"),
        ({"header": {"typ": "JWT"}}, "'typ' header"),
        ({"header": {"jwk": Key().jwk}}, "does not verify"),
        ({"header": {"jwk": Key().jwk | {"d": "AQ"}}}, "must be public"),
        ({"header": {"jwk": {"kty": "oct", "k": "AQ"}}}, "unusable 'jwk'"),
    ],
)
def test_a_faulty_proof_is_refused(token, key, changes, expected):
    response = call(token, key, **changes)
    assert (response.status_code, response.json()["error"]) == (401, "invalid_dpop_proof")
    assert expected in refusal(response)


def test_two_proofs_are_refused(service, key):
    twice = f"{key.token_proof()},{key.token_proof()}"
    assert "Send one DPoP header" in refusal(service.own_token(dpop=twice))


def test_a_bearer_token_cannot_pass_as_a_bound_one(service, key):
    assert "has no DPoP key" in refusal(call(ok(service.own_token())["access_token"], key))


def test_dpop_jkt_binds_the_code(public, key):
    code = public.authorize(dpop_jkt=key.thumbprint)["code"]
    assert "no proof was sent" in refusal(public.redeem(code))
    assert "another key" in refusal(public.redeem(code, dpop=Key().token_proof()))
    ok(public.redeem(code, dpop=key.token_proof()))


def test_a_proof_on_a_pushed_request_binds_the_code(web, key):
    def push(**changes):
        return web.call("par", dpop=key.proof("POST", f"{ISSUER}/par"), **web.parameters(**changes))

    assert "not the one in 'dpop_jkt'" in refusal(push(dpop_jkt=Key().thumbprint))
    page = web.ask(request_uri=ok(push(), 201)["request_uri"])
    code = returned(web.browser.approve(page))["code"]
    assert "another key" in refusal(web.redeem(code, dpop=Key().token_proof()))


def test_only_a_public_clients_refresh_token_is_bound(web, public, key):
    def refresh_token(app):
        return ok(app.redeem(app.authorize()["code"], dpop=key.token_proof()))["refresh_token"]

    ok(web.refresh(refresh_token(web), dpop=Key().token_proof()))
    bound = refresh_token(public)
    assert "another key" in refusal(public.refresh(bound, dpop=Key().token_proof()))
    rotated = ok(public.refresh(bound, dpop=key.token_proof()))["refresh_token"]
    assert "no proof was sent" in refusal(public.refresh(rotated))


def test_a_client_can_make_dpop_compulsory(key):
    app = App.register(grant_types=["client_credentials"], dpop_bound_access_tokens=True)
    assert "always send a DPoP proof" in refusal(app.own_token())
    ok(app.own_token(dpop=key.token_proof()))


@pytest.mark.parametrize("thief", [None, Key()])
def test_a_used_refresh_token_revokes_its_grant_only_with_its_proof(public, key, thief):
    used = ok(public.redeem(public.authorize()["code"], dpop=key.token_proof()))["refresh_token"]
    current = ok(public.refresh(used, dpop=key.token_proof()))["refresh_token"]
    assert "bound to a DPoP key" in refusal(
        public.refresh(used, dpop=thief and thief.token_proof())
    )
    current = ok(public.refresh(current, dpop=key.token_proof()))["refresh_token"]
    assert "already used" in refusal(public.refresh(used, dpop=key.token_proof()))
    assert "was revoked" in refusal(public.refresh(current, dpop=key.token_proof()))
