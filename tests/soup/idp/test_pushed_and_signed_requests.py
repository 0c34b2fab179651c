import jwt
import pytest

from tests.soup.idp.client import API, BILLING, ISSUER, App, Key, ok, refusal, returned


def visit(app, **parameters):
    return app.browser.get("/idp/authorize", {"client_id": app.id} | parameters)


def push(app, **changes):
    return app.call("par", **app.parameters(**changes))


def sign(key, app, typ="oauth-authz-req+jwt", **changes):
    return key.sign(app.parameters(**{"iss": app.id, "aud": ISSUER} | changes), typ=typ)


@pytest.fixture
def signer(key):
    return App.register(jwks=key.jwks)


def test_only_the_pushed_parameters_count_and_only_once(web):
    uri = ok(push(web, scope="email"), 201)["request_uri"]
    answer = returned(web.browser.approve(visit(web, request_uri=uri, scope="profile", state="x")))
    assert answer["state"] == "the-state"
    assert ok(web.redeem(answer["code"]))["scope"] == "email"
    assert "invalid_request_uri" in refusal(visit(web, request_uri=uri))


def test_a_request_uri_is_for_one_client_and_a_short_time(web, public, later):
    first, second = ok(push(web), 201), ok(push(web), 201)
    assert "invalid_request_uri" in refusal(visit(public, request_uri=first["request_uri"]))
    assert visit(web, request_uri=first["request_uri"]).status_code == 200
    later(seconds=second["expires_in"])
    assert "invalid_request_uri" in refusal(visit(web, request_uri=second["request_uri"]))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"redirect_uri": "https://other.example.com"}, "not one that the client registered"),
        ({"scope": "everything"}, "invalid_scope"),
        ({"code_challenge": None}, "Missing 'code_challenge'"),
        ({"request_uri": "urn:x"}, "must not have a 'request_uri'"),
        ({"client_id": "demo-public"}, "invalid_client"),
    ],
)
def test_a_push_is_checked_at_once(web, changes, expected):
    response = push(web, **changes)
    assert response["Content-Type"] == "application/json"
    assert expected in refusal(response)


def test_no_request_uri_is_fetched(web):
    response = visit(web, request_uri="https://app.example.com/request.jwt")
    assert "request_uri_not_supported" in refusal(response)


def test_only_the_signed_parameters_count(signer, key):
    signed = sign(key, signer, scope="openid", max_age=60, resource=[API, BILLING])
    answer = returned(signer.browser.approve(visit(signer, request=signed, scope="email")))
    assert ok(signer.redeem(answer["code"], resource=BILLING))["scope"] == "openid"


@pytest.mark.parametrize("decision", ["approve", "deny"])
@pytest.mark.parametrize("is_pushed", [True, False])
def test_only_the_first_browser_may_reload_and_only_until_it_answers(
    signer, key, is_pushed, decision
):
    if is_pushed:
        link, error = {"request_uri": ok(push(signer), 201)["request_uri"]}, "already used"
    else:
        link, error = {"request": sign(key, signer, jti="1")}, "is a replay"
    first = visit(signer, **link)
    assert error in refusal(visit(App(signer.id), **link))
    answer = returned(signer.browser.submit(visit(signer, **link), decision=decision))
    assert ("code" in answer) == (decision == "approve")
    assert "already sent" in refusal(signer.browser.approve(first, user="demo-user-2"))
    assert error in refusal(visit(signer, **link))


def test_a_reload_does_not_revive_an_expired_request_uri(web, later):
    pushed = ok(push(web), 201)
    assert visit(web, request_uri=pushed["request_uri"]).status_code == 200
    later(seconds=pushed["expires_in"])
    assert "invalid_request_uri" in refusal(visit(web, request_uri=pushed["request_uri"]))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"aud": "https://other.example.com"}, "another audience"),
        ({"exp": 1}, "has expired"),
        ({"client_id": "demo-web"}, "names another client"),
        ({"iss": "demo-web"}, "names another client"),
        ({"client_id": None}, "has no 'client_id'"),
        ({"request_uri": "urn:x"}, "must not hold"),
        ({"scope": ["openid"]}, "'scope' of the wrong type"),
        ({"state": "\0"}, "NUL"),
        ({"typ": "dpop+jwt"}, "another kind of JWT"),
        ({"redirect_uri": "https://other.example.com"}, "not one that the client registered"),
    ],
)
def test_a_faulty_request_object_is_refused(signer, key, changes, expected):
    assert expected in refusal(visit(signer, request=sign(key, signer, **changes)))


def test_a_request_object_needs_the_clients_signature(signer):
    for forged in sign(Key(), signer), jwt.encode(signer.parameters(), None, "none"):
        assert "invalid_request_object" in refusal(visit(signer, request=forged))


def test_a_client_can_make_pushing_and_signing_compulsory(key):
    app = App.register(
        jwks=key.jwks,
        require_pushed_authorization_requests=True,
        require_signed_request_object=True,
    )
    assert "always push" in refusal(visit(app, request=sign(key, app)))
    assert "always sign" in refusal(push(app))
    uri = ok(app.call("par", request=sign(key, app)), 201)["request_uri"]
    ok(app.redeem(returned(app.browser.approve(visit(app, request_uri=uri)))["code"]))


def test_a_registered_signing_algorithm_is_enforced(key):
    app = App.register(jwks=key.jwks, request_object_signing_alg="PS256")
    assert "must be signed with PS256" in refusal(visit(app, request=sign(key, app)))


@pytest.mark.parametrize(
    "fault", [{"prompt": "none login"}, {"max_age": "soon"}, {"response_mode": "post"}]
)
def test_a_push_gets_every_check_of_the_authorization_endpoint(web, fault):
    asked = web.parameters(scope="openid", **fault)
    assert refusal(web.call("par", **asked)) == refusal(web.ask(**asked))


def test_a_silent_request_can_be_pushed(web):
    web.authorize(scope="openid")
    pushed = ok(web.call("par", **web.parameters(scope="openid", prompt="none")), 201)
    assert "code" in returned(visit(web, request_uri=pushed["request_uri"]))
