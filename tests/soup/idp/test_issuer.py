"""A second issuer, served by the same views, shares nothing with the site's."""

from dataclasses import replace
from functools import partial

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from django.apps import apps
from django.test import Client
from django.utils import timezone

from soup.idp.issuer import DemoClient, Issuer, Lifetimes
from soup.idp.models import RefreshToken, Registration, Tombstone
from soup.idp.site_issuer import ISSUER_KEY, site_issuer
from soup.keys.keyring import SigningKey
from soup.sandbox.users import DemoUser, UserDirectory
from tests.soup.idp.client import App, ok, refusal, spend

URL = "https://other.example/idp"


class OneKey:
    def __init__(self):
        self.key = SigningKey("own", "RS256", rsa.generate_private_key(65537, 2048))
        self.jwk = jwt.get_algorithm_by_name("RS256").to_jwk(
            self.key.private_key.public_key(), True
        )

    def signing_key(self, alg="RS256"):
        return self.key

    def verification_keys(self, kid=None):
        return [jwt.PyJWK(self.jwk, "RS256")] if kid in (None, "own") else []

    def jwks(self):
        return {"keys": [self.jwk | {"kid": "own"}]}


OTHER = Issuer(
    name="other",
    url=URL,
    users=UserDirectory(ada=DemoUser("ada", "Ada", "Test", "ada@example.com", email_verified=True)),
    clients={
        "demo-web": replace(site_issuer().clients["demo-web"], secret="other-secret"),
        "job": DemoClient("job", "Job", "", "job-secret", ("client_credentials",)),
    },
    keys=OneKey(),
    lifetimes=Lifetimes(access_token=30, id_token=40, refresh_token=500),
)


@pytest.fixture
def serving(monkeypatch):
    """Makes the requests that follow go to an issuer, or with None to the site's."""
    plain, served = Client.request, {}
    monkeypatch.setattr(Client, "request", lambda self, **meta: plain(self, **meta | served))
    return lambda issuer: served.update({ISSUER_KEY: issuer})


@pytest.fixture
def other_web():
    return App("demo-web", "other-secret", f"{URL}/callback")


def test_its_url_users_keys_and_lifetimes_are_in_what_it_issues(serving, other_web):
    serving(OTHER)
    response = other_web.authorize(scope="openid email orders.read")
    tokens = ok(other_web.redeem(response["code"]))
    (key,) = jwt.PyJWKSet.from_dict(ok(other_web.browser.get("/idp/jwks.json"))).keys
    read = partial(jwt.decode, key=key.key, algorithms=["RS256"], issuer=URL)
    access = read(tokens["access_token"], audience=f"{URL}/api")
    identity = read(tokens["id_token"], audience="demo-web")

    assert (response["iss"], access["sub"], identity["email"]) == (URL, "ada", "ada@example.com")
    assert [claims["exp"] - claims["iat"] for claims in (access, identity)] == [30, 40]
    assert 400 < (RefreshToken.objects.get().expires_at - timezone.now()).total_seconds() <= 500
    assert ok(spend(tokens["access_token"], "/idp/userinfo"))["sub"] == "ada"
    assert other_web.browser.cookies["idp_session"]["secure"]
    rows = (row for model in apps.get_app_config("idp").get_models() for row in model.objects.all())
    assert {row.issuer for row in rows} == {"other"}


@pytest.mark.parametrize("path", ["/idp/.well-known/openid-configuration", "/idp/"])
def test_it_describes_itself_and_never_the_site(serving, other_web, path):
    serving(OTHER)
    text = other_web.browser.get(path).text.rpartition("<main")[2].partition("</main")[0]
    assert f"{URL}/token" in text
    assert "localhost:8000" not in text
    assert "demo-user" not in text


def test_nothing_of_the_sites_works_there(serving, web, service, other_web):
    registered = App.register(grant_types=["client_credentials"])
    tokens, code = web.tokens(), web.authorize()["code"]
    device = ok(App("demo-device").call("device_authorization"))
    other_web.browser = web.browser

    serving(OTHER)
    assert "is unknown" in refusal(other_web.redeem(code))
    assert "is unknown" in refusal(other_web.refresh(tokens["refresh_token"]))
    assert "is unknown" in refusal(registered.own_token())
    assert "is unknown" in refusal(service.own_token())
    assert "key of this issuer" in refusal(spend(tokens["access_token"]))
    assert "login_required" in refusal(other_web.ask(prompt="none", scope="openid"))
    assert web.browser.get("/idp/device", {"user_code": device["user_code"]}).status_code == 400

    serving(None)
    ok(web.redeem(code))


def test_a_name_is_spent_at_each_issuer_apart():
    at = [site_issuer(), OTHER, site_issuer(), OTHER]
    assert [Tombstone.of(each).store_once("jti", 60) for each in at] == [True, True, False, False]


def test_one_issuers_clients_make_no_room_in_anothers(serving, monkeypatch):
    monkeypatch.setattr(Registration, "MAX_ROWS", 2)
    register = partial(App.register, grant_types=["client_credentials"])
    first = register()
    serving(OTHER)
    others = [register() for _ in range(3)]
    assert [app.own_token().status_code for app in others] == [401, 200, 200]
    serving(None)
    register()
    ok(first.own_token())
