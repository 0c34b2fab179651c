"""The APIs that call the provider, asked from outside a run."""

from tests.soup.idp.client import API, BILLING, ok, refusal, spend

ORDERS = "/idp/api/introspected/orders"


def test_an_api_that_introspects_takes_only_a_live_access_token_that_is_meant_for_it(web):
    tokens = web.tokens()
    assert ok(spend(tokens["access_token"], ORDERS)) == ok(spend(tokens["access_token"]))
    assert spend(web.tokens(scope="email")["access_token"], ORDERS).status_code == 403
    web.call("revoke", token=tokens["access_token"])
    for token in (
        *map(tokens.get, ("access_token", "refresh_token")),
        web.tokens(resource=BILLING)["access_token"],
        "",
        "a\0",
        "é" * 8000,
    ):
        assert "not active" in refusal(spend(token, ORDERS))


def test_the_statement_comes_from_the_billing_api_by_an_exchange(service):
    token = ok(service.own_token(scope="invoices.read", resource=API))["access_token"]
    assert "another audience" in refusal(spend(token, "/idp/billing/invoices"))
    assert ok(spend(token, "/idp/api/statement"))["invoices"][0]["id"] == "invoice-3"
