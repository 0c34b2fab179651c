from html import unescape

import pytest
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata
from authlib.oidc.discovery import OpenIDProviderMetadata
from django.apps import apps
from django.test import Client

from mcp_endpoint.http.ratelimit import UNMETERED
from soup.idp.site_issuer import site_issuer
from soup.sandbox.rows import FROM_RUN
from tests.soup.idp.client import (
    BASE,
    ELSEWHERE,
    ISSUER,
    App,
    Browser,
    Page,
    ok,
    post,
    refusal,
    returned,
)

METADATA = "/idp/.well-known/openid-configuration"
FOR_PROGRAMS = [
    METADATA,
    "/.well-known/oauth-authorization-server/idp",
    *(f"/idp/{name}" for name in ("token", "userinfo", "register", "revoke", "par", "api/orders")),
]


def test_both_metadata_documents_are_valid_and_the_same(client):
    document = ok(client.get(METADATA))
    assert ok(client.get(FOR_PROGRAMS[1])) == document
    assert document["issuer"] == ISSUER
    AuthorizationServerMetadata(document).validate()
    OpenIDProviderMetadata(document).validate()


def test_every_advertised_address_and_grant_type_is_served(client, service):
    document = ok(client.get(METADATA))
    for name, address in document.items():
        if name.endswith(("_endpoint", "_uri", "_documentation")):
            assert client.get(address).status_code != 404, name
    for grant_type in {*document["grant_types_supported"], "password"}:
        error = service.call("token", grant_type=grant_type).json().get("error")
        assert (error == "unsupported_grant_type") == (grant_type in ("implicit", "password"))


@pytest.mark.parametrize("base", ["https://soup.example.com", "http://192.0.2.7:8000"])
def test_everything_follows_the_base_url_and_not_the_request(settings, client, base):
    settings.BASE_URL, settings.IDP_ISSUER = base, f"{base}/idp"
    assert ok(client.get(METADATA))["token_endpoint"] == f"{base}/idp/token"
    app = App.register(redirect_uris=[f"{base}/idp/callback"])
    response = app.browser.approve(app.ask())
    assert returned(response)["iss"] == f"{base}/idp"
    assert bool(response.cookies["idp_session"]["secure"]) == base.startswith("https")
    ok(app.redeem(returned(response)["code"]))


def test_the_front_page_lists_the_demos_and_its_example_works(web):
    response = web.browser.get("/idp/")
    html = unescape(response.content.decode())
    assert Page(response).text["issuer"] == ISSUER
    assert all(name in html for name in [*site_issuer().users, *site_issuer().clients, web.secret])
    code = returned(web.browser.approve(web.browser.get(response.context["example"])))["code"]
    ok(web.redeem(code, code_verifier=None))


@pytest.mark.parametrize("path", FOR_PROGRAMS)
def test_any_origin_may_call_without_credentials(client, path):
    headers = {"Origin": "https://app.example.com", "Access-Control-Request-Method": "POST"}
    preflight, call = client.options(path, headers=headers), client.post(path, headers=headers)
    assert preflight.status_code == 204
    assert "Authorization" in preflight["Access-Control-Allow-Headers"]
    for response in preflight, call:
        assert response["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response


def test_pages_are_closed_to_other_origins(web):
    response = web.browser.get(
        "/idp/authorize", web.parameters(), headers={"Origin": "https://a.b"}
    )
    assert "Access-Control-Allow-Origin" not in response


def test_the_wrong_method_is_a_405_that_names_the_right_one(client):
    response = client.get("/idp/token")
    assert (response.status_code, response["Allow"]) == (405, "POST")


@pytest.mark.parametrize(
    "path", ["/idp/token/", "/idp/register/", "/idp/.well-known/oauth-authorization-server"]
)
def test_a_wrong_address_is_a_404_in_json_unless_a_browser_asks(client, path):
    for response in client.get(path), post(path, {}, Browser()):
        assert METADATA in ok(response, 404)["error_description"]
    page = client.get(path, headers={"Accept": "text/html,*/*;q=0.8"})
    assert (page.status_code, page["Content-Type"]) == (404, "text/html; charset=utf-8")


def test_the_rate_limit_is_shared_and_spares_a_runs_requests(settings, client):
    settings.MCP_ENDPOINT = settings.MCP_ENDPOINT | {"RATE_LIMIT": "2/hour"}
    App.register().ask()
    for response in post("/idp/register", {}), client.get("/idp/device"):
        assert response.status_code == 429
        assert int(response["Retry-After"]) > 0
        assert "Too many requests" in refusal(response)
    assert client.get("/idp/device", **{UNMETERED: True}).status_code == 200


def test_no_token_is_logged_even_when_debugging(caplog, service):
    caplog.set_level("DEBUG")
    assert ok(service.own_token())["access_token"] not in caplog.text


def test_the_log_says_why_a_request_was_refused(caplog, web):
    App("demo-service", "wrong").own_token()
    web.ask(scope="nothing")
    assert [record.getMessage()[:67] for record in caplog.records] == [
        "Refused /idp/token by client.secret: The client secret is wrong.",
        "Refused /idp/authorize by scope.client: The scope 'nothing' is beyo",
    ]


def use_everything():
    app = App.register(grant_types=["authorization_code", "refresh_token"])
    app.call("revoke", token=app.tokens()["refresh_token"])
    app.call("par", **app.parameters())
    App(f"{BASE}/demo/mcp-client.json").ask(code_challenge=None)
    App("demo-ciba", "demo-ciba-secret").call(
        "bc-authorize", scope="openid", login_hint="demo-user-1"
    )
    App("demo-device").call("device_authorization")
    Client(**{FROM_RUN: True}).post(
        "/idp/register", {"redirect_uris": [ELSEWHERE]}, "application/json"
    )
    return {m.__name__: m.objects.count() for m in apps.get_app_config("idp").get_models()}


def test_old_rows_of_every_kind_go_as_new_ones_come(later):
    use_everything()
    later(days=8)
    counts = use_everything()
    assert set(counts.values()) == {1}, counts


def test_every_table_makes_room_but_no_revocation_is_forgotten(monkeypatch):
    for model in apps.get_app_config("idp").get_models():
        monkeypatch.setattr(model, "MAX_ROWS", model.MAX_ROWS and 1)
    use_everything()
    counts = use_everything()
    assert counts.pop("Tombstone") == 2
    assert set(counts.values()) == {1}, counts
