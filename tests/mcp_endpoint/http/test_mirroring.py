from base64 import b64encode

import pytest

from tests.mcp_endpoint.client import (
    call,
    error,
    handshake,
    modern,
    reason,
    refusal,
    result,
    schema,
)

MISMATCH = (400, -32020)


def wrapped(text):
    return f"=?base64?{b64encode(text.encode()).decode()}?="


@pytest.fixture(autouse=True)
def _tool(echo):
    echo(
        schema(
            region={"type": "string", "x-mcp-header": "Region"},
            count={"type": "integer", "x-mcp-header": "Count"},
            options=schema(dry={"type": "boolean", "x-mcp-header": "Dry-Run"}),
        )
    )


@pytest.mark.parametrize(
    "name", ["MCP-Protocol-Version", "Mcp-Method", "Mcp-Name", "Mcp-Param-Region"]
)
def test_header_is_required_of_modern_requests_unless_lenient(name, configure):
    headers = {"Mcp-Param-Region": "eu"} | {name: None}
    response = call("echo", {"region": "eu"}, headers)
    assert error(response) == MISMATCH
    assert name in reason(response)
    assert result(call("echo", {"region": "eu"}, era=handshake))
    configure(REQUIRE_HEADERS=False)
    assert result(call("echo", {"region": "eu"}, headers))


@pytest.mark.parametrize("name", ["Mcp-Method", "Mcp-Name", "Mcp-Param-Region"])
@pytest.mark.parametrize("era", [modern, handshake])
def test_header_that_is_present_must_match_even_when_lenient(name, era, configure):
    configure(REQUIRE_HEADERS=False)
    assert error(call("echo", {"region": "eu"}, {name: "other"}, era=era)) == MISMATCH


def test_mismatch_names_both_values():
    wording = "Header mismatch: Mcp-Name header value 'a' does not match body value 'b'"
    assert reason(call("b", headers={"Mcp-Name": "a"})) == wording


def test_method_header_has_no_base64_form():
    assert error(call("echo", headers={"Mcp-Method": wrapped("tools/call")})) == MISMATCH


@pytest.mark.parametrize(
    ("arguments", "headers"),
    [
        ({}, {"Mcp-Name": wrapped("echo")}),
        ({}, {"Mcp-Name": " echo\t"}),
        ({}, {"Mcp-Param-Unknown": "ignored"}),
        ({"region": None}, {}),
        ({"region": ""}, {"Mcp-Param-Region": ""}),
        ({"region": " 世界\n"}, {"Mcp-Param-Region": wrapped(" 世界\n")}),
        ({"region": "=?BASE64?ZXU=?="}, {"Mcp-Param-Region": "=?BASE64?ZXU=?="}),
        ({"count": -42}, {"Mcp-Param-Count": "-42"}),
        ({"count": 42}, {"Mcp-Param-Count": "42.0"}),
        ({"count": 42.0}, {"Mcp-Param-Count": "42"}),
        ({"options": {"dry": False}}, {"Mcp-Param-Dry-Run": "false"}),
    ],
)
def test_header_that_agrees_is_accepted(arguments, headers):
    assert "isError" not in result(call("echo", arguments, headers))


@pytest.mark.parametrize(
    ("arguments", "headers"),
    [
        ({}, {"Mcp-Name": "Echo"}),
        ({}, {"Mcp-Param-Region": "eu"}),
        ({"region": "eu"}, {"Mcp-Param-Region": "=?base64?ZXU?="}),
        ({"region": "eu"}, {"Mcp-Param-Region": "=?base64?ZXV=?="}),
        ({"region": "eu"}, {"Mcp-Param-Region": "=?base64?Z!XU=?="}),
        ({"region": "\N{REPLACEMENT CHARACTER}"}, {"Mcp-Param-Region": "=?base64?/w==?="}),
        ({"region": "café"}, {"Mcp-Param-Region": "café"}),
        ({"region": "a\x7fb"}, {"Mcp-Param-Region": "a\x7fb"}),
        ({"count": 42}, {"Mcp-Param-Count": "42.5"}),
        ({"count": 42}, {"Mcp-Param-Count": "4_2"}),
        ({"count": 0}, {}),
        ({"options": {"dry": True}}, {"Mcp-Param-Dry-Run": "True"}),
        ({"options": {"dry": False}}, {}),
    ],
)
def test_header_that_differs_or_is_malformed_is_refused(arguments, headers):
    assert error(call("echo", arguments, headers)) == MISMATCH


def test_value_with_no_header_form_is_left_to_the_schema():
    assert "'region' must be of type string" in refusal(call("echo", {"region": ["eu"]}))
