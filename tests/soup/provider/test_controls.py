import jwt
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soup.provider.clients import MEMBERS
from soup.provider.controls import MAX_BYTES, Controls
from soup.sandbox.refusals import Refusal
from soup.testing import ProviderError
from tests.soup.provider.client import ADA, claims_of, ok, refusal, returned

PING = {"backchannel_token_delivery_mode": "ping"}
MISTAKES = [
    ({"signin": "ada"}, "signin: There is no such key. Did you mean signIn?"),
    ({"signIn": 7}, "signIn: Expected `str`, got `int`. Put it in quotes."),
    ({"signIn": " "}, "signIn: A subject is printable text"),
    ({"fault": "bad-signature"}, "fault: There is no 'bad-signature'. Did you mean bad_signature?"),
    ({"fault": "x"}, "fault: There is no 'x'. Use one of: bad_signature, "),
    *(({"lifetime": value}, "lifetime: Expected `int`") for value in (0, "60", True, 10**9)),
    *(({"url": url}, "url: It must be") for url in ("idp:9400", "http://a/?b", "app://x", "")),
    ({"users": ["ada"]}, "users: Expected `object`, got `array`."),
    ({"users": {"ada": "admin"}}, "users.ada: Expected `object`"),
    ({"users": {"ada": {"sub": "bob"}}}, "users.ada.sub: The provider sets this claim."),
    ({"users": {"a\nb": {}}}, "users.a\ufffdb: A subject is printable text"),
    *(
        ({"clients": {"app": members}}, f"clients.app.{problem}")
        for members, problem in [
            (
                {"redirect_uri": "x"},
                "redirect_uri: There is no such key. Did you mean redirect_uris",
            ),
            ({"redirect_uris": "http://a/"}, "redirect_uris: Expected `array`"),
            ({"redirect_uris": ["javascript:x"]}, "redirect_uris: It must use https, http, or"),
            ({"grant_types": ["password"]}, "grant_types: There is no 'password'."),
            ({"client_secret": 1}, "client_secret: Expected `str`"),
            ({"client_id": "other"}, "client_id: It differs"),
            ({"claims": {"scope": ["a"]}}, "claims.scope: Expected `str`"),
            ({"backchannel_logout_uri": "app://x"}, "backchannel_logout_uri: It must be an http"),
            (PING, "backchannel_token_delivery_mode: The mode ping and"),
            ({"saml_metadata": "<a"}, "saml_metadata: The XML is not well-formed"),
        ]
    ),
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.just("http://a.example/"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@pytest.mark.parametrize(("controls", "problem"), MISTAKES)
def test_a_mistake_is_refused_by_its_key(controls, problem):
    with pytest.raises(Refusal) as refused:
        Controls().changed(controls)
    assert refused.value.description.startswith(problem)


@settings(max_examples=150)
@given(st.sampled_from([*vars(Controls()), *MEMBERS]), JSON)
def test_any_value_is_taken_or_refused_by_its_key(key, value):
    is_member = key in MEMBERS
    problem = key
    try:
        Controls().changed({"clients": {"app": {key: value}}} if is_member else {key: value})
    except Refusal as refused:
        problem = refused.description
    assert key in problem


def test_space_around_a_subject_does_not_count():
    controls = Controls().changed({"users": {"ada ": ADA}, "signIn": " ada"})
    assert controls.users[controls.signIn].claims == ADA


def test_a_put_changes_its_own_keys_or_nothing(issuer, app):
    expected = {"users": {"ada": ADA}, "signIn": "ada", "clients": None, "url": None}
    expected |= {"lifetime": 5, "fault": None}
    assert ok(app.put("control", json={"lifetime": 5})) == expected
    with pytest.raises(ProviderError, match="400: fault: "):
        issuer.control(signIn="bob", users={}, fault="none")
    assert ok(app.put("control")) == expected
    nulls = dict.fromkeys(expected)
    assert ok(app.put("control", json=nulls)) == nulls | {"users": {}}


def test_a_body_is_json_of_a_bounded_size_however_it_is_sent(app):
    chunks = iter([b'\xef\xbb\xbf{"life', b'time": 9}\r\n'])
    assert ok(app.put("control", content=chunks))["lifetime"] == 9
    assert "not a JSON object" in refusal(app.put("control", content="signIn=ada"))
    assert "nested" in refusal(app.put("control", content="[" * 5000))
    assert f"over {MAX_BYTES} bytes" in refusal(app.put("control", content=" " * (MAX_BYTES + 1)))


def test_no_request_with_an_origin_reaches_the_controls(provider, issuer, app):
    keys = ok(app.get("jwks.json"))
    for method, path in [
        *((method, "control") for method in ("PUT", "DELETE", "OPTIONS")),
        ("GET", "control/requests"),
        ("POST", "control/token"),
        ("POST", "control/rotate"),
        ("POST", f"{issuer.url}//%63ontrol/token"),
    ]:
        for origin in ("https://elsewhere.example", provider.url, "null", ""):
            answer = app.request(method, path, json={"lifetime": 1}, headers={"Origin": origin})
            assert "has an Origin" in refusal(answer)
            assert "Access-Control-Allow-Origin" not in answer.headers
    assert (ok(app.get("jwks.json")), app.tokens()["expires_in"]) == (keys, 3600)
    in_a_page = app.own_token(headers={"Origin": "http://localhost:3000"})
    assert in_a_page.headers["Access-Control-Allow-Origin"] == "*"


def test_a_minted_token_has_any_claims_and_its_users(issuer, app):
    claims = app.verified(issuer.token(aud=["a", "b"], email="other@example.com", tier=2), "b")
    assert claims.items() > {"sub": "ada", "groups": ADA["groups"], "tier": 2}.items()
    assert claims["email"] == "other@example.com"
    assert "groups" not in claims_of(issuer.token(sub="bob"))
    assert "has expired" in refusal(app.userinfo(issuer.token(scope="openid", exp=1.5)))
    assert "has no 'aud'" in refusal(app.userinfo(issuer.token(aud=None)))
    with pytest.raises(ProviderError, match="exp: Expected `float`"):
        issuer.token(exp="tomorrow")


def test_a_rotation_signs_with_a_new_key_and_keeps_the_old(issuer, app):
    before, old = ok(app.get("jwks.json"))["keys"], issuer.token(aud="app", scope="openid")
    issuer.rotate()
    after = ok(app.get("jwks.json"))["keys"]
    assert (len(after), after[2:]) == (4, before)
    assert app.verified(old)["sub"] == ok(app.userinfo(old))["sub"] == "ada"
    new = app.tokens()["id_token"]
    assert app.verified(new)
    assert jwt.get_unverified_header(new)["kid"] == after[0]["kid"]


def test_the_latest_requests_have_their_reasons_and_no_secret(issuer, app):
    app.secret = "the-secret"
    answer = app.ask()
    ok(app.redeem(answer))
    app.auth = ("app", app.secret)
    app.redeem(answer, client_id=None, client_secret=None)
    app.get("oauth2/token")
    asked, redeemed, again, lost = listed = issuer.requests()
    assert (asked["status"], asked["parameters"]["nonce"]) == (303, "the-nonce")
    assert "reason" not in redeemed
    assert (again["check"], again["status"]) == ("authorization_code.reused", 400)
    assert asked["client"] == again["client"] == "app"
    assert "was already used" in again["reason"]
    assert "no such endpoint" in lost["reason"]
    assert "the-secret" not in str(listed)
    assert returned(answer)["code"] not in str(listed)
    for number in range(101):
        app.get("missing", params={"n": number})
    assert [int(each["parameters"]["n"]) for each in issuer.requests()] == list(range(1, 101))
