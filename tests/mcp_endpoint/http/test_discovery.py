from importlib.util import find_spec, module_from_spec

import pytest
from django.test import Client

from tests.mcp_endpoint.client import modern, result

CARD_TYPE = "application/mcp-server-card+json"
DOCUMENTS = {
    "/mcp/server-card": CARD_TYPE,
    "/.well-known/mcp/server-card.json": CARD_TYPE,
    "/.well-known/ai-catalog.json": "application/ai-catalog+json",
}
STRANGER = {"Origin": "https://stranger.example"}


def test_catalog_leads_to_a_card_that_agrees_with_the_server(configure, client):
    configure(BASE_URL="https://shop.example.com", NAME="orders", TITLE="Orders", DESCRIPTION="D.")
    entry = {
        "identifier": "urn:air:shop.example.com:mcp:orders",
        "type": CARD_TYPE,
        "url": "https://shop.example.com/mcp/server-card",
    }
    catalog = client.get("/.well-known/ai-catalog.json").json()
    assert catalog == {"specVersion": "1.0", "entries": [entry]}
    live = result(modern("server/discover"))
    remote = {"type": "streamable-http", "url": "https://shop.example.com/mcp"}
    assert client.get("/mcp/server-card").json() == {
        "$schema": "https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json",
        **live["_meta"]["io.modelcontextprotocol/serverInfo"],
        "name": "com.example.shop/orders",
        "description": "D.",
        "websiteUrl": "https://shop.example.com",
        "remotes": [remote | {"supportedProtocolVersions": live["supportedVersions"]}],
    }


def test_without_a_base_url_the_card_uses_the_requests_host(client):
    card = client.get("/mcp/server-card", headers={"Host": "localhost:8000"}).json()
    assert card["name"] == "localhost/mcp-server"
    assert card["remotes"][0]["url"] == "http://localhost:8000/mcp"


def test_path_setting_moves_the_endpoint_and_its_card(configure, settings, client):
    configure(PATH="/api/agents/")
    # The URLs read the setting when they are imported, so this imports a second copy.
    spec = find_spec("mcp_endpoint.urls")
    settings.ROOT_URLCONF = module_from_spec(spec)
    spec.loader.exec_module(settings.ROOT_URLCONF)
    (entry,) = client.get("/.well-known/ai-catalog.json").json()["entries"]
    assert entry["url"] == "http://testserver/api/agents/server-card"
    url = client.get(entry["url"]).json()["remotes"][0]["url"]
    assert url == "http://testserver/api/agents"
    assert result(modern("tools/list", path=url))["tools"]


@pytest.mark.parametrize(("url", "media_type"), DOCUMENTS.items())
def test_any_origin_may_read_and_cache_a_document(url, media_type, client):
    fresh = client.get(url, headers=STRANGER)
    assert (fresh.status_code, fresh["Content-Type"]) == (200, media_type)
    again = client.get(url, headers=STRANGER | {"If-None-Match": f"W/{fresh['ETag']}"})
    assert (again.status_code, again.content, again["ETag"]) == (304, b"", fresh["ETag"])
    for response in (fresh, again):
        assert response["Access-Control-Allow-Origin"] == "*"
        assert response["Access-Control-Expose-Headers"] == "ETag"
        assert "GET" in response["Access-Control-Allow-Methods"]
        assert "Content-Type, If-None-Match" in response["Access-Control-Allow-Headers"]
        assert response["Cache-Control"] == "public, max-age=3600"
    preflight = client.options(url, headers=STRANGER | {"Access-Control-Request-Method": "GET"})
    assert (preflight.status_code, preflight["Access-Control-Allow-Origin"]) == (204, "*")
    assert "If-None-Match" in preflight["Access-Control-Allow-Headers"]


def test_etag_changes_with_the_document(configure, client):
    etag = client.get("/mcp/server-card")["ETag"]
    configure(VERSION="2.0.0")
    assert client.get("/mcp/server-card", headers={"If-None-Match": etag}).status_code == 200


@pytest.mark.parametrize("url", DOCUMENTS)
def test_refusals_are_json(url, settings):
    client = Client(enforce_csrf_checks=True)
    assert (client.post(url).status_code, client.post(url).json()) == (405, {"detail": "Use GET."})
    settings.MIDDLEWARE = []
    foreign = Client().get(url, headers={"Host": "stranger.example"})
    assert (foreign.status_code, foreign["Content-Type"]) == (400, "application/json")
