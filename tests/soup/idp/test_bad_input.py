import base64
import json
from urllib.parse import urlencode

import jwt
import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from soup.idp.clients.metadata import RESPONSE_TYPES, ClientMetadata
from soup.idp.grant_types import GRANT_TYPES
from soup.idp.models import ConsentRequest, PushedRequest
from tests.soup.idp.client import (
    ELSEWHERE,
    FORM,
    ISSUER,
    JWT_BEARER,
    App,
    post,
    refusal,
    returned,
    spend,
)

ODD = ["", "\0", "\ud800", '"\\', "é\n", "9" * 400, "-1", "none", "http://[", "a.b.c", "openid"]
TEXT = st.sampled_from(ODD) | st.text(max_size=8)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.just(10**400) | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)
FORM_NAMES = """client_id redirect_uri response_type response_mode scope state nonce prompt max_age
    id_token_hint login_hint code_challenge code_challenge_method code_verifier resource audience
    request request_uri code refresh_token device_code assertion client_assertion token user_code
    subject_token subject_token_type post_logout_redirect_uri dpop_jkt acr_values
    authorization_details auth_req_id binding_message requested_expiry username password"""
CLAIM_NAMES = "iss sub aud exp nbf iat jti htm htu nonce max_age resource state scope"
HEADER_NAMES = "alg typ kid jwk crit b64 x5c jku"
KEY_NAMES = "kty crv x y n e d kid use alg"
METADATA_NAMES = " ".join(ClientMetadata.__struct_fields__)


def changes(names, values=JSON):
    return st.dictionaries(st.sampled_from(names.split()), values, max_size=2)


def segment(data):
    return base64.urlsafe_b64encode(data.encode()).rstrip(b"=").decode()


def everywhere_a_jwt_goes(app, token):
    return [
        app.ask(request=token),
        app.ask(scope="openid", id_token_hint=token),
        app.browser.get("/idp/logout", {"id_token_hint": token}),
        app.call("token", grant_type=JWT_BEARER, assertion=token),
        app.own_token(dpop=token),
        app.call("introspect", token=token),
        spend(token),
    ]


@pytest.fixture
def app(key):
    return App.register(grant_types=GRANT_TYPES, response_types=RESPONSE_TYPES, jwks=key.jwks)


@pytest.mark.parametrize(
    ("body", "content_type", "status", "expected"),
    [
        ("scope=a&scope=b", FORM, 400, "'scope' is repeated"),
        ("scope=%00", FORM, 400, "NUL"),
        ("scope=%ED%A0%80", FORM, 400, "not UTF-8"),
        ("scope=" + "a" * 2049, FORM, 400, "over 2048"),
        ("code=" + "a" * 8193, FORM, 400, "over 8192"),
        ("resource=a&" * 9, FORM, 400, "at most 8"),
        ("a" * 32769, FORM, 413, "over 32768 bytes"),
        ("&" * 32768, FORM, 400, "is missing"),
        ("{}", "application/json", 400, "Content-Type must be"),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.parametrize("path", ["/idp/token", "/idp/authorize"])
def test_a_bad_form_is_refused_with_its_cause(client, path, body, content_type, status, expected):
    response = client.post(path, body, content_type)
    assert response.status_code == status
    assert expected in refusal(response)


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"\xff", b'{"a": "\xff"}', b'{"a":' + b"[" * 30000, b'{"a":' + b"9" * 9000 + b"}"],
    ids=lambda body: str(body[:8]),
)
def test_a_registration_must_be_a_json_object(client, body):
    response = client.generic("POST", "/idp/register", body, "application/json")
    assert "invalid_client_metadata" in refusal(response)


@pytest.mark.parametrize("part", ["[]", "1", '"alg"', '["alg"]', "{}", "[" * 2900], ids=len)
def test_a_jwt_whose_parts_are_not_objects_is_refused(app, part):
    good = segment('{"alg": "ES256", "typ": "at+jwt"}')
    for token in f"{segment(part)}.{good}.AA", f"{good}.{segment(part)}.AA":
        statuses = [response.status_code for response in everywhere_a_jwt_goes(app, token)]
        assert statuses == [400, 400, 400, 400, 400, 200, 401]


@pytest.mark.parametrize("value", ["Basic", "Basic é", "Basic AA==", "Basic ADp4", "Bearer é.é.é"])
def test_a_garbled_authorization_header_is_a_401(client, value):
    fields = {"grant_type": "client_credentials"}
    assert post("/idp/token", fields, Authorization=value).status_code == 401
    assert client.get("/idp/api", headers={"Authorization": value}).status_code == 401


@settings(max_examples=60)
@given(fields=changes(FORM_NAMES, TEXT), grant_type=st.sampled_from(GRANT_TYPES))
def test_no_parameter_causes_a_server_error(app, fields, grant_type):
    usual = app.parameters(scope="openid", grant_type=grant_type, client_secret=app.secret)
    encoded = urlencode(usual | fields, errors="surrogatepass")
    for name in "token", "par", "device_authorization", "revoke", "logout", "bc-authorize":
        assert Client().post(f"/idp/{name}", encoded, FORM).status_code < 500
    page = app.browser.get(f"/idp/authorize?{encoded}")
    if page.status_code == 200:
        assert app.browser.approve(page).status_code in (200, 303)


@settings(max_examples=50)
@given(header=changes(HEADER_NAMES), claims=changes(CLAIM_NAMES), jwk=changes(KEY_NAMES))
def test_no_signed_jwt_causes_a_server_error(app, key, header, claims, jwk):
    usual = jwt.decode(key.assertion(app.id), options={"verify_signature": False})
    usual |= app.parameters(htm="POST", htu=f"{ISSUER}/token", iat=usual["exp"] - 60)
    for typ in "JWT", "dpop+jwt":
        head = {"alg": "ES256", "typ": typ, "jwk": key.jwk | jwk} | header
        signed = f"{segment(json.dumps(head))}.{segment(json.dumps(usual | claims))}"
        signature = jwt.get_algorithm_by_name("ES256").sign(signed.encode(), key.private)
        token = f"{signed}.{jwt.utils.base64url_encode(signature).decode()}"
        assert max(r.status_code for r in everywhere_a_jwt_goes(app, token)) < 500


@settings(max_examples=150)
@given(members=changes(METADATA_NAMES), jwk=changes(KEY_NAMES))
def test_no_metadata_causes_a_server_error(key, members, jwk):
    metadata = {"redirect_uris": [ELSEWHERE], "jwks": {"keys": [key.jwk | jwk]}} | members
    response = Client().post("/idp/register", json.dumps(metadata), "application/json")
    assert response.status_code in (201, 400)
    if response.status_code == 201:
        assert App(response.json()["client_id"], None, ELSEWHERE).ask().status_code in (200, 400)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("\x01" * 2048, "holds a control character"), ("é" * 1500, "over 12288 bytes as JSON")],
    ids=["controls", "accents"],
)
def test_what_would_make_a_large_row_is_not_stored(app, text, cause):
    large = {"state": text, "nonce": text}
    assert cause in refusal(app.ask(**large))
    assert cause in refusal(app.call("par", **app.parameters(**large)))
    assert not ConsentRequest.objects.exists()
    assert not PushedRequest.objects.exists()


def test_parameters_of_the_longest_length_are_stored(app):
    longest = dict.fromkeys(["state", "nonce", "login_hint"], "a" * 2048)
    assert returned(app.browser.approve(app.ask(**longest)))["state"] == longest["state"]
