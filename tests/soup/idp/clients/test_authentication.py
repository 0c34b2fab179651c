import time

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ed25519, rsa
from joserfc import jwk, jws

from tests.soup.idp.client import ISSUER, JWT_BEARER, App, Key, ok, post, refusal, spend

ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
FAULTS = [
    ({"aud": "https://other.example.com"}, "another audience"),
    ({"aud": None}, "has no 'aud'"),
    ({"aud": {"a": 1}}, "is malformed"),
    ({"exp": 1}, "has expired"),
    ({"exp": None}, "has no 'exp'"),
    ({"exp": 10**12}, "expires more than"),
    ({"exp": "soon"}, "is malformed"),
    ({"nbf": 10**12}, "not valid yet"),
    ({"iss": "someone"}, "as its 'iss'"),
    ({"sub": None}, "has no 'sub'"),
    ({"typ": "oauth-authz-req+jwt"}, "another kind of JWT"),
]


def signer(*keys, **metadata):
    return App.register(
        grant_types=["client_credentials", JWT_BEARER],
        token_endpoint_auth_method="private_key_jwt",
        jwks={"keys": list(keys)},
        **metadata,
    )


def authenticate(app, assertion, **fields):
    usual = {"client_assertion_type": ASSERTION_TYPE, "client_id": None}
    return app.own_token(client_assertion=assertion, **usual | fields)


def trade(assertion, **fields):
    return post("/idp/token", {"grant_type": JWT_BEARER, "assertion": assertion} | fields)


def test_a_secret_may_be_in_the_header_or_the_body_but_not_both(service):
    ok(service.own_token())
    ok(App(service.id).own_token(client_secret=service.secret))
    assert "invalid_request" in refusal(service.own_token(client_secret=service.secret))


@pytest.mark.parametrize(
    ("app", "fields", "expected"),
    [
        (App("demo-service", "wrong"), {}, "secret is wrong"),
        (App("demo-service"), {}, "but it used none"),
        (App("demo-public", "any"), {}, "method is none"),
        (App("nobody", "any"), {}, "client is unknown"),
        (App(None), {}, "no client authentication"),
        (App("demo-service", "demo-service-secret"), {"client_id": "demo-api"}, "differs"),
    ],
)
def test_failed_authentication_is_a_401_that_says_why(app, fields, expected):
    response = app.own_token(**fields)
    assert (response.status_code, response.json()["error"]) == (401, "invalid_client")
    assert response["WWW-Authenticate"] == 'Basic realm="sandbox"'
    assert expected in refusal(response)


def test_credentials_in_the_query_are_not_read(service):
    query = f"client_id={service.id}&client_secret={service.secret}"
    assert post(f"/idp/token?{query}", {"grant_type": "client_credentials"}).status_code == 401


def test_every_advertised_algorithm_authenticates(client, key):
    big = rsa.generate_private_key(65537, 2048)
    edwards = ed25519.Ed25519PrivateKey.generate()
    keys = {
        "RS256": jwk.RSAKey.import_key(big),
        "PS256": jwk.RSAKey.import_key(big),
        "ES256": jwk.ECKey.import_key(key.private),
        "Ed25519": jwk.OKPKey.import_key(edwards),
    }
    app = signer(*(k.as_dict(private=False) for k in keys.values()))
    keys["EdDSA"] = keys["Ed25519"]
    metadata = ok(client.get("/idp/.well-known/openid-configuration"))
    for alg in metadata["token_endpoint_auth_signing_alg_values_supported"]:
        payload = jwt.utils.base64url_decode(key.assertion(app.id).split(".")[1])
        ok(authenticate(app, jws.serialize_compact({"alg": alg}, payload, keys[alg], [alg])))


@pytest.mark.parametrize("aud", [ISSUER, f"{ISSUER}/token", ["other", ISSUER]])
def test_a_client_assertion_works_once(key, aud):
    app = signer(key.jwk)
    assertion = key.assertion(app.id, aud=aud)
    ok(authenticate(app, assertion))
    assert "invalid_client: The client assertion is a replay" in refusal(
        authenticate(app, assertion)
    )


def test_a_jti_is_remembered_as_long_as_its_assertion_could_be_used(key, later):
    app = signer(key.jwk)
    assertion = key.assertion(app.id, exp=int(time.time()) + 3600)
    ok(authenticate(app, assertion))
    later(minutes=59)
    assert "is a replay" in refusal(authenticate(app, assertion))


def test_one_clients_jti_does_not_block_anothers(key):
    for app in signer(key.jwk), signer(key.jwk):
        ok(authenticate(app, key.assertion(app.id, jti="1")))


@pytest.mark.parametrize(("changes", "expected"), [*FAULTS, ({"jti": None}, "has no 'jti'")])
def test_a_faulty_client_assertion_is_refused(key, changes, expected):
    app = signer(key.jwk)
    answer = refusal(authenticate(app, key.assertion(app.id, **changes)))
    assert answer.startswith("invalid_client")
    assert expected in answer


def test_an_assertion_needs_the_clients_key_and_algorithm(key):
    app = signer(key.jwk)
    assert "does not verify" in refusal(authenticate(app, Key().assertion(app.id)))
    claims = jwt.decode(key.assertion(app.id), options={"verify_signature": False})
    for secret, alg in (None, "none"), ("x" * 32, "HS256"):
        assert "must be signed with" in refusal(authenticate(app, jwt.encode(claims, secret, alg)))
    app = signer(key.jwk, token_endpoint_auth_signing_alg="PS256")
    assert "must be signed with PS256" in refusal(authenticate(app, key.assertion(app.id)))


@pytest.mark.parametrize("jti", ["1", None])
def test_a_jwt_bearer_assertion_buys_one_token_for_a_demo_user(key, jti):
    assertion = key.assertion(signer(key.jwk).id, sub="demo-user-2", jti=jti)
    tokens = ok(trade(assertion))
    assert "refresh_token" not in tokens
    assert ok(spend(tokens["access_token"]))["sub"] == "demo-user-2"
    assert "invalid_grant: The assertion is a replay" in refusal(trade(assertion))


@pytest.mark.parametrize(("changes", "expected"), [*FAULTS, ({"sub": "admin"}, "as its 'sub'")])
def test_a_faulty_jwt_bearer_assertion_is_refused(key, changes, expected):
    answer = refusal(trade(key.assertion(signer(key.jwk).id, **changes)))
    assert answer.startswith("invalid_grant")
    assert expected in answer


def test_credentials_beside_a_jwt_bearer_assertion_are_checked(key):
    app = App.register(grant_types=[JWT_BEARER], jwks=key.jwks)
    wrong = trade(key.assertion(app.id), client_id=app.id, client_secret="wrong")
    assert "secret is wrong" in refusal(wrong)
    ok(trade(key.assertion(app.id), client_id=app.id, client_secret=app.secret))


def test_the_jwt_bearer_grant_must_be_registered(key):
    assert "unauthorized_client" in refusal(trade(key.assertion(App.register(jwks=key.jwks).id)))


@pytest.mark.parametrize("credentials", ["demo-service:demo-service-secret", "/w==", "\xe9"])
def test_basic_credentials_that_are_not_base64_are_named_as_the_cause(credentials):
    form = {"grant_type": "client_credentials"}
    response = post("/idp/token", form, Authorization=f"Basic {credentials}")
    assert "invalid_client: The Basic credentials must be the Base64" in refusal(response)


@pytest.mark.parametrize("registered", ["EdDSA", "Ed25519"])
def test_eddsa_and_ed25519_are_one_algorithm(registered):
    key = Key(ed25519.Ed25519PrivateKey.generate(), "EdDSA")
    app = App.register(
        grant_types=["client_credentials"],
        token_endpoint_auth_method="private_key_jwt",
        token_endpoint_auth_signing_alg=registered,
        jwks={"keys": [key.jwk | {"alg": registered}]},
    )
    ok(authenticate(app, key.assertion(app.id)))
    assert ok(App("demo-service", "demo-service-secret").own_token(dpop=key.token_proof()))
