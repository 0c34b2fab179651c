"""The protected MCP endpoint, and the client ID metadata document that signs in to it."""

import pytest

from soup.sandbox import in_process
from tests.servers import tool_request
from tests.soup.idp.client import BASE, App, ok, refusal

pytestmark = pytest.mark.django_db
URL, DOCUMENT = f"{BASE}/demo/mcp", f"{BASE}/demo/mcp-client.json"


@pytest.fixture
def call(client):
    def call(tokens=None, path="/demo/mcp"):
        body, headers = tool_request("list_my_orders", {})
        headers |= {"Authorization": f"Bearer {tokens['access_token']}"} if tokens else {}
        return client.post(path, body, "application/json", headers=headers)

    return call


@pytest.mark.parametrize("path", ["/demo/mcp", "/demo/mcp/"])
def test_the_challenge_leads_to_metadata_for_the_very_address(call, client, path):
    challenge = call(path=path)["WWW-Authenticate"]
    url = challenge.partition('resource_metadata="')[2].rstrip('"')
    assert ok(client.get(url))["resource"] == BASE + path


def test_a_documents_client_reads_its_users_orders_and_needs_the_scope(call):
    app = App(DOCUMENT, redirect_uri="http://localhost:5000/callback")
    tokens = ok(app.refresh(app.tokens(resource=URL)["refresh_token"]))
    assert len(ok(call(tokens))["result"]["structuredContent"]["orders"]) == 2
    narrow = call(app.tokens(resource=URL, scope="email"))
    assert narrow.status_code == 403
    assert 'scope="orders.read"' in narrow["WWW-Authenticate"]
    app.call("revoke", token=tokens["access_token"])
    assert call(tokens).status_code == 401


@pytest.mark.parametrize(
    "url",
    [
        "https://app.example.com/demo/mcp-client.json",
        f"{BASE}.example.com/demo/mcp-client.json",
        f"{BASE}@example.com/demo/mcp-client.json",
        f"{BASE}/demo/../healthz",
        f"{BASE}/demo/%2e%2e/healthz",
        f"{DOCUMENT}?again",
        f"{BASE}/idp/jwks.json",
    ],
)
def test_no_other_address_is_fetched(url, monkeypatch):
    monkeypatch.setattr(in_process, "deliver", None)
    assert "fetches no URL but its own" in refusal(App(url).ask())


@pytest.mark.parametrize("path", ["sector.json", "mcp", "nothing", "apps/a/ping"])
def test_another_of_the_sites_files_is_no_client(path):
    assert "no usable document" in refusal(App(f"{BASE}/demo/{path}").ask())
