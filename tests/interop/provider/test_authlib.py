"""Authlib's httpx client against `soup provider`."""

import httpx
import pytest
from authlib.integrations.httpx_client import OAuth2Client
from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.jwk import KeySet

from tests.servers import NO_ROOTS, wait_until

NONCE = "once"


def get(url, **options):
    return httpx.get(url, verify=NO_ROOTS, **options)


@pytest.fixture
def found(issuer):
    return get(f"{issuer.url}/.well-known/openid-configuration").json()


@pytest.fixture
def app(found):
    options = {"scope": "openid", "redirect_uri": "http://shop.test/callback", "verify": NO_ROOTS}
    # By default it refreshes a token that has a minute left.
    options |= {"leeway": 0, "token_endpoint": found["token_endpoint"]}
    with OAuth2Client("shop", "any-secret", code_challenge_method="S256", **options) as app:
        yield app


def sign_in(app, issuer, found):
    pkce = {"code_verifier": "v" * 43}
    url, state = app.create_authorization_url(found["authorization_endpoint"], nonce=NONCE, **pkce)
    return app.fetch_token(authorization_response=issuer.visit(url).url, state=state, **pkce)


def refreshes(issuer):
    grants = [each.get("parameters", {}).get("grant_type") for each in issuer.requests()]
    return grants.count("refresh_token")


def test_it_signs_in_as_a_user_with_groups(app, issuer, found):
    token = sign_in(app, issuer, found)
    keys = KeySet.import_key_set(get(found["jwks_uri"]).json())
    signed = jwt.decode(token["id_token"], keys, ["RS256"])
    wanted = {"iss": {"value": issuer.url}, "aud": {"value": "shop"}}
    sent = {"nonce": NONCE, "client_id": "shop", "access_token": token["access_token"]}
    claims = CodeIDToken(signed.claims, signed.header, wanted, sent)
    claims.validate()
    for user in (claims, app.get(found["userinfo_endpoint"]).json()):
        assert (user["sub"], user["groups"]) == ("ada", ["admins", "billing"])
    assert refreshes(issuer) == 0


def test_a_short_lifetime_makes_it_refresh_once(app, issuer, found):
    issuer.control(lifetime=1)
    first, userinfo = sign_in(app, issuer, found), found["userinfo_endpoint"]
    # The next token lasts, however slow this machine is.
    issuer.control(lifetime=None)
    wait_until(lambda: first.is_expired(leeway=0), "the token to expire")
    stale = get(userinfo, headers={"Authorization": f"Bearer {first['access_token']}"})
    assert (first["expires_in"], stale.status_code) == (1, 401)
    assert [app.get(userinfo).json()["groups"] for _ in range(3)] == [["admins", "billing"]] * 3
    assert refreshes(issuer) == 1
