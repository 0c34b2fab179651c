"""Each official client lists the site's tools and calls every one."""

import asyncio
import json
import os

import jwt
import pytest
from mcp import Client, StdioServerParameters

from tests.interop.prerequisites import HERE, mcp1_python, node, npm_program, output_of
from tests.servers import MODERN, SOUP, environment

HANDSHAKE = "2025-11-25"
FLOW = {"protocolId": "oauth2", "flowId": "authorization_code_pkce"}
TOOLS = {
    "list_protocols": {},
    "list_protocol_flows": {"protocolId": "oauth2"},
    "describe_protocol_flow": FLOW,
    "search_catalog": {"query": "pkce", "limit": 5},
    "decode_jwt": {"token": jwt.encode({"sub": "démo"}, None, "none")},
    "look_up_term": {"name": "azp"},
    "describe_spec": {"specId": "RFC 9700", "section": "4.1.3"},
    "inspect_message": {"text": "https://app.example/cb?error=access_denied&state=s"},
}
CALLS = [{"name": name, "arguments": arguments} for name, arguments in TOOLS.items()]
CALLS.append({"name": "list_protocol_flows", "arguments": {"protocolId": "oauth3"}})


@pytest.fixture(scope="module")
def url(site):
    return f"{site.url}/mcp"


def assert_served(seen, revision):
    assert (seen["revision"], seen["tools"]) == (revision, list(TOOLS))
    *answers, refusal = seen["results"]
    data = (item["structuredContent"] for item in answers)
    protocols, flows, described, found, decoded, looked_up, cited, inspected = data
    assert inspected["findings"][0]["code"] == "oauth_error"
    assert looked_up["terms"][0]["kind"] == "claim"
    assert cited["sections"][0]["steps"][0]["description"]
    assert "oauth2" in [protocol["id"] for protocol in protocols["protocols"]]
    assert FLOW["flowId"] in [flow["id"] for flow in flows["flows"]]
    assert any("code_verifier" in step["parameters"] for step in described["flow"]["steps"])
    assert FLOW["flowId"] in [result.get("flowId") for result in found["results"]]
    assert decoded["payload"] == {"sub": "démo"}
    assert refusal["isError"] is True
    assert "oauth2" in refusal["content"][0]["text"]


async def with_python_2(server, mode):
    async with Client(server, mode=mode) as client:
        tools = [tool.name for tool in (await client.list_tools()).tools]
        results = [await client.call_tool(**call) for call in CALLS]
        dumped = [result.model_dump(mode="json", by_alias=True) for result in results]
        return {"revision": client.protocol_version, "tools": tools, "results": dumped}


@pytest.mark.parametrize(("mode", "revision"), [("auto", MODERN), ("legacy", HANDSHAKE)])
def test_python_2_over_http(mode, revision, url):
    assert_served(asyncio.run(with_python_2(url, mode)), revision)


def test_python_2_over_stdio_from_a_new_data_directory(tmp_path):
    program, *options = SOUP
    env = environment(tmp_path / "data")
    server = StdioServerParameters(command=program, args=[*options, "mcp_stdio"], env=env)
    assert_served(asyncio.run(with_python_2(server, "legacy")), HANDSHAKE)
    assert_served(asyncio.run(with_python_2(server, "auto")), MODERN)


def test_python_1(url):
    printed = output_of(mcp1_python(), HERE / "clients/python_1.py", url, json.dumps(CALLS))
    assert_served(json.loads(printed), HANDSHAKE)


@pytest.mark.parametrize(
    ("client", "revision"), [("1.x", HANDSHAKE), ("2.x", HANDSHAKE), ("2.x-modern", MODERN)]
)
def test_typescript(client, revision, url):
    printed = output_of(node(), HERE / "clients/typescript.js", client, url, json.dumps(CALLS))
    assert_served(json.loads(printed), revision)


@pytest.mark.parametrize("era", ["legacy", "modern"])
def test_inspector(era, url, tmp_path):
    def inspect(*options, at=url):
        command = [*npm_program("mcp-inspector"), "--cli", at, "--protocol-era", era, *options]
        # It keeps a catalog of servers in the home directory.
        return json.loads(output_of(*command, env=os.environ | {"HOME": str(tmp_path)}))

    # --strict fails on a schema that some client or model would refuse.
    listed = inspect("--method", "tools/list", "--strict")
    assert [tool["name"] for tool in listed["tools"]] == list(TOOLS)
    sandbox = inspect(
        "--method", "tools/list", "--strict", "--transport", "http", at=f"{url}/sandbox"
    )
    assert len(sandbox["tools"]) == len(TOOLS) + 2
    tool = ("--tool-name", "describe_protocol_flow", "--tool-args-json", json.dumps(FLOW))
    called = inspect("--method", "tools/call", *tool)
    assert called["structuredContent"]["flow"]["id"] == FLOW["flowId"]
