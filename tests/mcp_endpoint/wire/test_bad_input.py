"""Whatever arrives, the answer is JSON-RPC, and nothing fails inside."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mcp_endpoint.client import (
    CAPABILITIES,
    HANDSHAKE,
    META,
    MODERN,
    VERSION,
    call,
    message,
    mirrored,
    post,
)

TEXT = st.text(st.characters(exclude_categories=()), max_size=12)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
METHODS = ("tools/call", "tools/list", "initialize", "server/discover", "ping")
TOOLS = ("json_schema_2020_12_tool", "test_custom_headers", "test_missing_capability")
PROPERTIES = ("name", "address", "contactMethod", "phone", "email", "region")
ARGUMENTS = st.dictionaries(st.sampled_from(PROPERTIES) | TEXT, JSON, max_size=4)


def often(*values, otherwise=JSON):
    """Mostly a plausible value, so that examples get past the first check."""
    return st.integers(0, 3).flatmap(lambda n: st.sampled_from(values) if n else otherwise)


PARAMS = st.fixed_dictionaries(
    {"name": often(*TOOLS)},
    optional={
        "arguments": ARGUMENTS | JSON,
        "_meta": st.fixed_dictionaries(
            {VERSION: often(MODERN, HANDSHAKE), CAPABILITIES: often({})},
            optional={"io.modelcontextprotocol/clientInfo": st.fixed_dictionaries({"name": JSON})},
        ),
        **dict.fromkeys(("cursor", "protocolVersion", "capabilities", "clientInfo"), JSON),
    },
)
HEADER_VALUE = st.text(st.characters(max_codepoint=255), max_size=20)
HEADERS = st.dictionaries(
    st.sampled_from(
        [*mirrored(""), "Mcp-Param-Region", "Origin", "X-Forwarded-For", "Authorization"]
    ),
    HEADER_VALUE | HEADER_VALUE.map("=?base64?{}?=".format) | HEADER_VALUE.map("http://{}".format),
    max_size=2,
)


@pytest.fixture(autouse=True)
def _no_incidents(configure, caplog):
    configure(RATE_LIMIT="1000000/hour", TRUSTED_PROXIES=1)
    caplog.set_level("INFO", "mcp_endpoint")
    yield
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


def assert_well_formed(response):
    if response.status_code == 202:
        assert response.content == b""
        return
    assert response.status_code < 500
    assert response["Content-Type"] == "application/json"
    reply = json.loads(response.content.decode(), parse_constant=pytest.fail)
    assert reply["jsonrpc"] == "2.0"
    assert ("result" in reply) != ("error" in reply)
    if "error" in reply:
        assert reply["error"]["code"] != -32603
        assert len(reply["error"]["message"]) < 1000


@given(st.binary(max_size=40) | JSON)
def test_any_body(body):
    assert_well_formed(post(body))


@given(st.dictionaries(st.sampled_from(["jsonrpc", "id", "method", "params"]), JSON, max_size=2))
def test_any_envelope(members):
    assert_well_formed(post(message("tools/list", _meta=META) | members, mirrored("tools/list")))


@pytest.mark.parametrize("strict", [True, False])
@settings(max_examples=200)
@given(method=st.sampled_from(METHODS), params=PARAMS, version=st.sampled_from([None, HANDSHAKE]))
def test_any_params(strict, configure, method, params, version):
    configure(REQUIRE_HEADERS=strict)
    assert_well_formed(post(message(method, **params), {"MCP-Protocol-Version": version}))


@given(st.sampled_from(TOOLS), ARGUMENTS)
def test_any_arguments(name, arguments):
    assert_well_formed(call(name, arguments))


@given(HEADERS)
def test_any_headers(headers):
    assert_well_formed(call("test_custom_headers", {"region": "eu"}, headers))
