"""What a token is good for: its scope and its audience."""

import jwt
import pytest

from tests.soup.idp.client import API, BASE, BILLING, MCP, ok, refusal, returned, spend

INVOICES = "/idp/billing/invoices"


def access(tokens):
    claims = jwt.decode(tokens["access_token"], options={"verify_signature": False})
    assert tokens.get("scope", "") == claims.get("scope", "")
    return claims.get("scope"), claims["aud"]


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({}, ("orders.read", API)),
        ({"scope": "invoices.read"}, ("invoices.read", [API, BILLING])),
        ({"resource": BILLING}, ("invoices.read", BILLING)),
        ({"resource": [API, BILLING]}, ("orders.read invoices.read", [API, BILLING])),
        ({"resource": MCP}, (None, MCP)),
        ({"resource": f"{BASE}/demo/mcp"}, ("orders.read", f"{BASE}/demo/mcp")),
    ],
)
def test_the_scope_and_the_audience_default_to_each_other(service, web, asked, expected):
    assert access(ok(service.own_token(**asked))) == access(web.tokens(**asked)) == expected


def test_the_invoices_scope_reads_invoices(service):
    token = ok(service.own_token(scope="invoices.read"))["access_token"]
    assert ok(spend(token, INVOICES))["invoices"][0]["id"] == "invoice-3"


def test_a_scope_that_the_named_api_has_no_use_for_is_not_granted_and_the_answer_says_so(service):
    tokens = ok(service.own_token(scope="orders.read", resource=MCP))
    assert (tokens["scope"], access(tokens)) == ("", (None, MCP))


@pytest.mark.parametrize("audience", ["billing", BILLING])
def test_audience_names_an_api_for_client_credentials(service, audience):
    assert access(ok(service.own_token(audience=audience))) == ("invoices.read", BILLING)
    assert f"invalid_target: The resource must be one of: {API}" in refusal(
        service.own_token(audience="shop")
    )


@pytest.mark.parametrize("resource", [BILLING, MCP])
def test_userinfo_takes_an_openid_token_for_any_api(web, resource):
    code = web.authorize(scope="openid email", resource=resource)["code"]
    token = ok(web.redeem(code, resource=resource))["access_token"]
    assert ok(spend(token, "/idp/userinfo"))["email"] == "demo1@example.com"
    assert "another audience" in refusal(spend(token, "/idp/api"))


def test_a_silent_sign_in_remembers_every_approval(web):
    web.authorize(scope="openid email")
    web.authorize(scope="openid profile")
    assert "code" in returned(web.ask(scope="openid email profile", prompt="none"))
    assert "consent_required" in refusal(web.ask(scope="openid orders.read", prompt="none"))


def test_a_refresh_may_repeat_a_scope_that_was_ignored(web):
    scope = "openid email phone"
    tokens = ok(web.refresh(web.tokens(scope=scope)["refresh_token"], scope=scope))
    assert tokens["scope"] == "openid email"
    assert "invalid_scope" in refusal(web.refresh(tokens["refresh_token"], scope="openid profile"))
