import pytest
from mcp_types import CallToolResult, DiscoverResult, InitializeResult, ListToolsResult

from tests.mcp_endpoint.client import (
    CAPABILITIES,
    HANDSHAKE,
    META,
    MODERN,
    VERSION,
    call,
    error,
    handshake,
    initialize,
    message,
    modern,
    post,
    reason,
    refusal,
    result,
)

SERVER = {"name": "com.example.shop/orders", "title": "Orders", "version": "2.1"}
MODERN_MEMBERS = {
    "resultType": "complete",
    "_meta": {"io.modelcontextprotocol/serverInfo": SERVER},
}
CALL = {"name": "test_simple_text"}


@pytest.fixture(autouse=True)
def _identity(configure):
    configure(BASE_URL="https://shop.example.com", NAME="orders", TITLE="Orders", VERSION="2.1")
    configure(INSTRUCTIONS="Ask nicely.")


def test_discover_describes_the_server():
    assert result(modern("server/discover")) == MODERN_MEMBERS | {
        "supportedVersions": [MODERN, HANDSHAKE, "2025-06-18"],
        "capabilities": {"tools": {}},
        "instructions": "Ask nicely.",
        "ttlMs": 300_000,
        "cacheScope": "public",
    }


@pytest.mark.parametrize("header", [None, MODERN, "2024-11-05"])
@pytest.mark.parametrize(
    ("asked", "offered"),
    [("2025-06-18", "2025-06-18"), ("2024-11-05", HANDSHAKE), (MODERN, HANDSHAKE), ([], HANDSHAKE)],
)
def test_initialize_offers_a_handshake_revision(asked, offered, header):
    assert result(initialize(asked, {"MCP-Protocol-Version": header})) == {
        "protocolVersion": offered,
        "capabilities": {"tools": {}},
        "serverInfo": SERVER,
        "instructions": "Ask nicely.",
    }


def test_only_modern_results_carry_the_modern_members(configure):
    configure(LIST_TTL_MS=5)
    caching = {"ttlMs": 5, "cacheScope": "public"}
    listed, called = result(handshake("tools/list")), result(handshake("tools/call", CALL))
    assert (listed.keys(), called.keys()) == ({"tools"}, {"content"})
    assert result(modern("tools/list")) == listed | caching | MODERN_MEMBERS
    assert result(modern("tools/call", CALL)) == called | MODERN_MEMBERS
    assert result(handshake("ping")) == {}


def test_official_types_read_every_result():
    assert DiscoverResult.model_validate(result(modern("server/discover"))).instructions
    assert InitializeResult.model_validate(result(initialize(HANDSHAKE))).server_info.title
    assert ListToolsResult.model_validate(result(modern("tools/list"))).tools
    mixed = CallToolResult.model_validate(result(call("test_multiple_content_types")))
    assert [block.type for block in mixed.content] == ["text", "image", "resource"]


@pytest.mark.parametrize(
    ("era", "method", "status"),
    [
        *[(modern, method, 404) for method in ("initialize", "ping", "prompts/list", "")],
        *[(handshake, method, 200) for method in ("server/discover", "resources/list")],
    ],
)
def test_method_of_another_era_is_not_found(era, method, status):
    assert error(era(method)) == (status, -32601)


@pytest.mark.parametrize("era", [modern, handshake])
def test_any_cursor_but_null_is_invalid(era):
    assert result(era("tools/list", {"cursor": None}))
    for cursor in ("", "2", 0):
        assert error(era("tools/list", {"cursor": cursor})) == (200, -32602)


def test_unknown_revision_is_refused_with_those_supported():
    meta = {"_meta": META | {VERSION: "2099-01-01"}}
    response = modern("tools/list", meta, {"MCP-Protocol-Version": "2099-01-01"})
    assert error(response) == (400, -32022)
    supported = [MODERN, HANDSHAKE, "2025-06-18"]
    assert response.json()["error"]["data"] == {"supported": supported, "requested": "2099-01-01"}


@pytest.mark.parametrize("in_body", ["2099-01-01", HANDSHAKE, 7])
def test_version_mismatch_comes_before_an_unknown_revision(in_body):
    assert error(modern("tools/list", {"_meta": META | {VERSION: in_body}})) == (400, -32020)


@pytest.mark.parametrize(
    "meta", [None, [], {VERSION: MODERN}, {CAPABILITIES: {}}, META | {CAPABILITIES: []}]
)
def test_modern_request_needs_its_meta_unless_lenient(meta, configure):
    assert error(modern("tools/list", {"_meta": meta})) == (400, -32602)
    configure(REQUIRE_HEADERS=False)
    assert result(modern("tools/list", {"_meta": meta}))["resultType"] == "complete"


def test_other_meta_keys_decide_nothing():
    assert "resultType" not in result(handshake("tools/list", {"_meta": {CAPABILITIES: {}}}))


def test_request_that_names_no_revision_is_refused():
    assert error(post(message("tools/list"))) == (400, -32020)


def test_request_that_names_no_revision_is_2025_03_26_when_that_is_enabled(configure):
    configure(PROTOCOL_VERSIONS=["2025-03-26", MODERN])
    assert result(post(message("tools/list"))).keys() == {"tools"}
    assert result(initialize("2025-03-26"))["protocolVersion"] == "2025-03-26"
    assert error(post([message("ping")])) == (400, -32600)


def test_lenient_request_that_names_no_revision_is_modern_but_for_the_handshake(configure):
    configure(REQUIRE_HEADERS=False)
    assert result(post(message("tools/call", **CALL)))["resultType"] == "complete"
    assert result(post(message("ping"))) == {}
    assert result(initialize(HANDSHAKE))["protocolVersion"] == HANDSHAKE


def test_modern_only_server_names_its_revision_to_old_clients(configure):
    configure(PROTOCOL_VERSIONS=[MODERN])
    for response in (initialize(HANDSHAKE), handshake("tools/list")):
        assert error(response) == (400, -32022)
        assert MODERN in reason(response)


def test_undeclared_capability_is_an_error_in_each_eras_own_way():
    response = call("test_missing_capability")
    assert error(response) == (400, -32021)
    assert response.json()["error"]["data"] == {"requiredCapabilities": {"sampling": {}}}
    assert "sampling" in refusal(call("test_missing_capability", era=handshake))
    able = {"name": "test_missing_capability", "_meta": META | {CAPABILITIES: {"sampling": {}}}}
    assert "isError" not in result(modern("tools/call", able))


@pytest.mark.parametrize("wanted", [MODERN, None])
def test_modern_only_blames_the_handshake_whatever_revision_it_asks_for(wanted, configure):
    configure(PROTOCOL_VERSIONS=[MODERN])
    assert reason(initialize(wanted)) == (
        f"Protocol versions that use initialize are unsupported. This server supports {MODERN}."
    )
