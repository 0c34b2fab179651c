"""MCP endpoints that need a token, with the site's own sandbox as the issuer."""

import asyncio
import html
import re

import httpx
import pytest
from mcp import Client
from mcp.client.oauth import BrowserAuth

from tests.servers import free_port, serve, tool_request


@pytest.fixture(scope="module")
def server():
    port = free_port()
    with serve(port=port, SHOWCASE_MCP_AUTH_ISSUER=f"http://localhost:{port}/idp") as server:
        yield server


async def approve(url):
    """Does what a person does in the browser that the client opens."""
    async with httpx.AsyncClient(follow_redirects=True, timeout=30) as browser:
        page = (await browser.get(url)).raise_for_status()
        hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text)
        form = {name: html.unescape(value) for name, value in hidden}
        form |= {"user": "demo-user-1", "decision": "approve"}
        (await browser.post(page.url.join("/idp/consent"), data=form)).raise_for_status()


async def signed_in_call(url, mode, tool, arguments, **options):
    visits = []

    async def open_url(url):
        visits.append(browsers.create_task(approve(url)))

    auth = BrowserAuth("Interop tests", open_url=open_url, **options)
    async with (
        asyncio.timeout(90),
        asyncio.TaskGroup() as browsers,
        Client(url, auth=auth, mode=mode) as client,
    ):
        result = await client.call_tool(tool, arguments)
    assert len(visits) == 1
    return result.structured_content


@pytest.mark.parametrize(
    ("mode", "path"),
    [("auto", "/mcp"), ("legacy", "/mcp"), ("auto", "/mcp/"), ("auto", "/mcp/sandbox")],
)
def test_python_2_discovers_registers_signs_in_and_calls(mode, path, server):
    call = "list_protocol_flows", {"protocolId": "oauth2"}
    assert asyncio.run(signed_in_call(server.url + path, mode, *call))["protocolId"] == "oauth2"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_python_2_signs_in_to_the_demo_endpoint_of_a_site_that_is_open(mode, site):
    """It has a metadata document, as many clients do, and must register all the same."""
    options = {
        "client_metadata_url": "https://app.example.com/client.json",
        "registration_params": {"scope": "orders.read mcp:read offline_access"},
    }
    call = signed_in_call(f"{site.url}/demo/mcp", mode, "list_my_orders", {}, **options)
    assert asyncio.run(call)["orders"][0]["item"] == "Tomato soup"


@pytest.mark.parametrize(
    ("path", "status"), [("/mcp", 200), ("/mcp/sandbox", 401), ("/idp/api", 401)]
)
def test_minted_token_works_only_for_its_audience(path, status, server):
    token = server.run("mint_token", "--aud", server.url + path).strip()
    body, headers = tool_request("list_protocols", {})
    headers["Authorization"] = f"Bearer {token}"
    assert httpx.post(f"{server.url}/mcp", json=body, headers=headers).status_code == status
    assert token not in server.log


@pytest.mark.parametrize("path", ["/mcp", "/mcp/sandbox"])
def test_token_stops_working_when_it_is_revoked(path, server):
    client = ("demo-service", "demo-service-secret")
    form = {"grant_type": "client_credentials", "resource": server.url + path}
    token = httpx.post(f"{server.url}/idp/token", data=form, auth=client).json()["access_token"]
    body, headers = tool_request("list_protocols", {})
    headers["Authorization"] = f"Bearer {token}"
    assert httpx.post(server.url + path, json=body, headers=headers).status_code == 200
    httpx.post(f"{server.url}/idp/revoke", data={"token": token}, auth=client).raise_for_status()
    refused = httpx.post(server.url + path, json=body, headers=headers)
    assert (refused.status_code, "was revoked" in refused.text) == (401, True)
