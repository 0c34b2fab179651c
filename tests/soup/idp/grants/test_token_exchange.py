import pytest

from tests.soup.idp.client import BILLING, TOKEN_EXCHANGE, App, ok, refusal, spend, verified

TYPE = "urn:ietf:params:oauth:token-type:access_token"


@pytest.fixture
def tokens(web):
    return web.tokens(scope="orders.read invoices.read")


def exchange(app, token, **fields):
    usual = {"subject_token": token, "subject_token_type": TYPE}
    return app.call("token", grant_type=TOKEN_EXCHANGE, **usual | fields)


def acting(app):
    return {"actor_token": ok(app.own_token())["access_token"], "actor_token_type": TYPE}


@pytest.mark.parametrize("target", [{"resource": BILLING}, {"audience": "billing"}])
def test_an_api_trades_a_users_token_for_one_to_its_backend(api, tokens, target):
    answer = ok(exchange(api, tokens["access_token"], **target, **acting(api)))
    assert (answer["issued_token_type"], answer["scope"]) == (TYPE, "invoices.read")
    claims = verified(answer["access_token"], BILLING)
    assert (claims["sub"], claims["act"]) == ("demo-user-1", {"sub": "demo-api"})
    ok(spend(answer["access_token"], "/idp/billing/invoices"))
    ok(spend(tokens["access_token"]))


def test_earlier_actors_are_nested_and_never_shed(api, tokens):
    token = tokens["access_token"]
    for actor in acting(api), acting(api), {}:
        token = ok(exchange(api, token, **actor))["access_token"]
    assert ok(spend(token, "/idp/api"))["act"] == {"sub": "demo-api", "act": {"sub": "demo-api"}}


def test_the_new_token_does_not_outlive_the_old_or_its_grant(web, api, tokens, later):
    later(minutes=50)
    answer = ok(exchange(api, tokens["access_token"]))
    assert answer["expires_in"] <= 600
    web.call("revoke", token=tokens["refresh_token"])
    assert "was revoked" in refusal(spend(answer["access_token"]))


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"scope": "email"}, "invalid_scope"),
        ({"audience": "elsewhere"}, "invalid_target"),
        ({"subject_token": "nonsense"}, "invalid_request: The subject_token is not a JWT"),
        ({"subject_token_type": None}, "'subject_token_type' is missing"),
        ({"subject_token_type": "urn:other"}, "The subject_token_type must be"),
        ({"requested_token_type": "urn:other"}, "can be requested"),
        ({"actor_token_type": TYPE}, "'actor_token' is missing"),
    ],
)
def test_a_faulty_exchange_is_refused(api, tokens, fields, expected):
    assert expected in refusal(exchange(api, tokens["access_token"], **fields))


def test_a_blank_scope_gains_nothing(web, api):
    token = web.tokens(scope="email")["access_token"]
    assert ok(exchange(api, token, scope=" "))["scope"] == "email"


def test_a_client_cannot_exchange_or_act_with_a_token_that_it_found(api, service, tokens):
    token = tokens["access_token"]
    assert "neither issued to" in refusal(
        exchange(App.register(grant_types=[TOKEN_EXCHANGE]), token)
    )
    assert "actor_token was issued to another" in refusal(exchange(api, token, **acting(service)))
    assert "unauthorized_client" in refusal(exchange(service, token))


def test_an_exchange_cannot_strip_a_dpop_binding(api, service, key):
    bound = ok(service.own_token(dpop=key.token_proof()))["access_token"]
    assert "bound to a DPoP key" in refusal(exchange(api, bound))
    assert ok(exchange(api, bound, dpop=key.token_proof()))["token_type"] == "DPoP"
