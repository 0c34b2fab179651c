import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from django.test import Client

from soup.idp.grant_types import CIBA
from soup.idp.models import Registration
from tests.soup.idp.client import BASE, ELSEWHERE, FORM, MCP, App, Key, ok, refusal, returned, spend

ALL = "openid profile email offline_access orders.read invoices.read"
WEAK = Key(rsa.generate_private_key(65537, 1024), "RS256")


def register(**metadata):
    return Client().post(
        "/idp/register", {"redirect_uris": [ELSEWHERE]} | metadata, "application/json"
    )


def manage(app, method, body="", token=None):
    headers = {"Authorization": f"Bearer {token or app.registration['registration_access_token']}"}
    send = getattr(Client(), method)
    address = app.registration["registration_client_uri"]
    return send(address, data=body, content_type="application/json", headers=headers)


def test_the_answer_holds_the_defaults_and_nothing_unknown():
    answer = ok(register(colour="red", client_name=None, jwks_uri=""), 201)
    assert answer["token_endpoint_auth_method"] == "client_secret_basic"
    assert (answer["grant_types"], answer["response_types"]) == (["authorization_code"], ["code"])
    assert answer["client_secret_expires_at"] - answer["client_id_issued_at"] == 7 * 24 * 3600
    assert not {"colour", "client_name", "jwks_uri"} & answer.keys()


def test_json_is_read_as_curl_labels_it_and_a_real_form_is_refused(client):
    ok(client.post("/idp/register", f'{{"redirect_uris": ["{ELSEWHERE}"]}}', FORM), 201)
    form = client.post("/idp/register", f"redirect_uris={ELSEWHERE}", FORM)
    assert "must be a JSON object" in refusal(form)


def test_a_client_can_register_the_scope_that_it_can_ask_for():
    scope = "openid email address phone"
    app = App.register(scope=scope)
    assert app.registration["scope"] == app.tokens(scope=scope)["scope"] == "openid email"


@pytest.mark.parametrize(
    ("scope", "registered", "granted"),
    [("mcp:read offline_access", "offline_access", "offline_access"), ("mcp:read", ALL, None)],
)
def test_an_mcp_clients_own_scope_is_left_out_from_start_to_end(scope, registered, granted):
    app = App.register(scope=scope, grant_types=["authorization_code", "refresh_token"])
    assert app.registration["scope"] == registered
    tokens = app.tokens(scope=scope, resource=MCP)
    assert tokens.get("scope") == granted
    assert ok(app.refresh(tokens["refresh_token"], scope=scope)).get("scope") == granted
    assert "invalid_scope" in refusal(app.ask(scope="mcp:write"))
    assert app.tokens(scope=f"{scope} orders.read")["scope"].endswith("orders.read")


@pytest.mark.parametrize(
    "other",
    [
        {"kty": "OKP", "crv": "X25519", "x": "A" * 43},
        {"kty": "EC", "crv": "P-384", "x": "A" * 64, "y": "A" * 64},
        WEAK.jwk | {"use": "enc"},
        WEAK.jwk | {"alg": "RSA-OAEP-256"},
    ],
)
def test_a_key_that_cannot_sign_here_is_left_out(key, other):
    (kept,) = ok(register(jwks={"keys": [other, key.jwk]}), 201)["jwks"]["keys"]
    assert kept["x"] == key.jwk["x"]
    assert "cannot be used" in refusal(register(jwks={"keys": [other]}))
    assert "must be public" in refusal(
        register(jwks={"keys": [key.jwk, key.jwk | {"d": "A", "use": "enc"}]})
    )


def test_what_the_provider_would_have_to_call_is_left_out():
    asked = {
        "backchannel_logout_uri": f"{BASE}/demo/apps/a/backchannel-logout",
        "frontchannel_logout_uri": "https://elsewhere.example.com/logout",
        "backchannel_token_delivery_mode": "ping",
        "fapi2_security_profile": True,
        "tls_client_certificate_bound_access_tokens": True,
    }
    assert not asked.keys() & ok(register(**asked), 201).keys()


def test_one_address_cannot_push_out_the_clients_of_others(monkeypatch):
    monkeypatch.setattr(Registration, "MAX_ROWS", 3)
    monkeypatch.setattr(Registration, "MAX_PER_ADDRESS", 2)
    first = App.register(grant_types=["client_credentials"])
    flood = Client(REMOTE_ADDR="192.0.2.7")
    answers = [
        flood.post("/idp/register", {"redirect_uris": [ELSEWHERE]}, "application/json")
        for _ in range(5)
    ]
    assert [answer.status_code for answer in answers] == [201, 201, 429, 429, 429]
    assert "already has 2 registrations" in refusal(answers[-1])
    ok(first.own_token())


def test_a_public_client_gets_no_secret():
    app = App.register(token_endpoint_auth_method="none")
    assert app.secret is None
    ok(spend(app.tokens()["access_token"]))


@pytest.mark.parametrize(
    "uri", ["com.example.app:/callback", "cursor://anysphere.cursor-mcp/oauth/callback"]
)
def test_a_native_app_is_returned_to_by_its_own_scheme(uri):
    app = App.register(redirect_uris=[uri], token_endpoint_auth_method="none")
    response = app.browser.approve(app.ask())
    assert response["Location"].startswith(f"{uri}?code=")
    ok(app.redeem(returned(response)["code"]))


@pytest.mark.parametrize(
    "uri",
    [
        "javascript:alert(1)",
        "JavaScript://example.com/%0aalert(1)",
        " javascript:alert(1)",
        "java\nscript:alert(1)",
        "data:text/html,hello",
        "data://text/html,hello",
        "vbscript://example.com/",
        "blob://example.com/",
        "file:///etc/passwd",
        "ftp://app.example.com/",
        "https:/callback",
        "://callback",
        "/a:/callback",
        "localhost:8000/callback",
        "http://app.example.com/",
        "http://localhost.example.com/",
        "http://localhost:80@example.com/",
        "https://trusted.example.com@example.com/",
        "https://example.com\\.trusted.example.com/",
        "https://app.example.com/#fragment",
        "https://app.example.com:port/",
        "https://[/",
        "https:callback",
        "//app.example.com/",
        "app.example.com/callback",
        "app.example.com:8443/callback",
        "",
    ],
)
def test_an_unsafe_address_cannot_be_registered(uri):
    assert "invalid_redirect_uri" in refusal(register(redirect_uris=[uri]))
    assert "invalid_client_metadata" in refusal(register(post_logout_redirect_uris=[uri]))


@pytest.mark.filterwarnings("ignore:Key size should be")
@pytest.mark.parametrize(
    ("metadata", "expected"),
    [
        ({"redirect_uris": []}, "needs 'redirect_uris'"),
        ({"redirect_uris": ELSEWHERE}, "$.redirect_uris"),
        ({"redirect_uris": [ELSEWHERE] * 11}, "<= 10"),
        ({"redirect_uris": [ELSEWHERE + "a" * 500]}, "<= 500"),
        ({"client_name": "a" * 201}, "<= 200"),
        ({"client_name": "a\0"}, "$.client_name"),
        ({"client_name": "\ud800"}, "must be a JSON object"),
        ({"grant_types": ["password"]}, "'grant_types' has 'password'"),
        ({"response_types": ["id_token"]}, "needs the grant type 'implicit'"),
        ({"grant_types": ["implicit"], "response_types": ["token"]}, "has 'token'"),
        ({"token_endpoint_auth_method": "self_signed_tls_client_auth"}, "Choose from"),
        ({"grant_types": [CIBA], "backchannel_token_delivery_mode": "ping"}, "Choose from: poll"),
        ({"sector_identifier_uri": "https://app.example.com/sector"}, "fetches no URL but its own"),
        ({"id_token_signed_response_alg": "none"}, "has 'none'"),
        ({"token_endpoint_auth_method": "private_key_jwt"}, "must register its public keys"),
        ({"token_endpoint_auth_method": "none", "grant_types": ["client_credentials"]}, "public"),
        ({"jwks_uri": "https://app.example.com/jwks"}, "fetches no URL"),
        ({"jwks": {"keys": [Key().jwk] * 6}}, "<= 5"),
        ({"jwks": {"keys": [Key().jwk | {"d": "AQ"}]}}, "must be public"),
        ({"jwks": {"keys": [Key().jwk | {"x": "AQ"}]}}, "valid EC key"),
        ({"jwks": WEAK.jwks}, "2048 to 4096 bits"),
        ({"jwks": {"keys": [WEAK.jwk | {"n": "_" * 1400}]}}, "<= 700"),
    ],
)
def test_unusable_metadata_is_refused_with_its_cause(metadata, expected):
    assert expected in refusal(register(**metadata))


def test_a_registration_lasts_a_week(later):
    app = App.register(grant_types=["client_credentials"])
    later(days=6)
    ok(app.own_token())
    later(days=1)
    assert "invalid_client" in refusal(app.own_token())


def test_the_oldest_clients_make_room(monkeypatch):
    monkeypatch.setattr(Registration, "MAX_ROWS", 2)
    apps = [App.register(grant_types=["client_credentials"]) for _ in range(3)]
    assert [app.own_token().status_code for app in apps] == [401, 200, 200]


def test_a_client_can_read_and_replace_its_registration():
    app = App.register(client_name="Before", scope="openid")
    assert ok(manage(app, "get")) | {"client_secret": app.secret} == app.registration
    body = {"client_id": app.id, "client_secret": app.secret, "grant_types": ["client_credentials"]}
    updated = ok(manage(app, "put", body))
    assert "client_name" not in updated
    assert ok(manage(app, "get")) == updated
    ok(app.own_token())


@pytest.mark.parametrize(
    "changes",
    [{"client_id": "demo-web"}, {"client_secret": "mine"}, {"redirect_uris": ["data:,"]}],
)
def test_an_update_is_checked_like_a_registration(changes):
    app = App.register()
    body = {"client_id": app.id, "redirect_uris": [ELSEWHERE]} | changes
    assert manage(app, "put", body).status_code == 400


def test_a_client_that_becomes_confidential_is_given_a_secret():
    app = App.register(token_endpoint_auth_method="none")
    body = {"client_id": app.id, "grant_types": ["client_credentials"]}
    app.secret = ok(manage(app, "put", body))["client_secret"]
    ok(app.own_token())


@pytest.mark.parametrize("method", ["get", "put", "delete"])
def test_management_needs_that_clients_token(method):
    app, other = App.register(), App.register()
    response = manage(app, method, token=other.registration["registration_access_token"])
    assert response.status_code == 401
    assert response["WWW-Authenticate"] == 'Bearer error="invalid_token"'


def test_deletion_ends_the_client_and_its_tokens():
    app = App.register(grant_types=["client_credentials"])
    token = ok(app.own_token())["access_token"]
    assert manage(app, "delete").status_code == 204
    assert manage(app, "get").status_code == 401
    assert "invalid_client" in refusal(app.own_token())
    assert "was revoked" in refusal(spend(token))
