import json
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from mcp_endpoint.inprocess import list_tools
from mcp_endpoint.testing import RequestRefused, ToolClient
from tests.mcp_endpoint.client import modern, result, schema


def shell(*words, **options):
    output = StringIO()
    call_command("mcp_tools", *words, stdout=output, **options)
    return output.getvalue()


def test_client_and_pages_list_what_the_endpoint_lists(rf):
    served = result(modern("tools/list"))["tools"]
    assert ToolClient().list_tools() == list_tools(rf.get("/")) == served


def test_client_returns_data_text_and_refusals():
    client = ToolClient(client_capabilities={"sampling": {}})
    assert client.call("test_custom_headers", region="eu").data == {"region": "eu"}
    assert client.call("test_missing_capability").text == "The client can sample."
    assert client.call("test_image_content").content[0]["type"] == "image"
    refused = client.call("test_error_handling")
    assert (refused.is_error, refused.text, refused.data) == (True, "This tool always fails.", None)


def test_client_acts_as_a_user_with_claims(registry, echo, configure):
    configure(BASE_URL="https://shop.example", AUTH_ISSUER="https://login.invalid")
    echo(permission=lambda call: call.request.user.is_staff, scopes=["read"])
    staff = {"registry": registry, "user": User(is_staff=True)}
    assert ToolClient(**staff, claims={"scope": "read"}).call("echo", name=1).data == {"name": 1}
    with pytest.raises(RequestRefused, match="scope: read"):
        ToolClient(**staff, claims={}).call("echo")
    with pytest.raises(RequestRefused, match="Unknown tool") as refusal:
        ToolClient(registry=registry).call("echo")
    assert refusal.value.code == -32602


def test_client_raises_a_tools_own_faults(registry, echo):
    echo(output_schema=schema("count"))
    registry.tool(name="divide")(lambda call: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ToolClient(registry=registry).call("divide")
    with pytest.raises(Exception, match=r"breaks its output_schema .* 'count' is a required"):
        ToolClient(registry=registry).call("echo")


def test_command_lists_each_tool_with_its_arguments():
    assert "test_custom_headers(region)\n    Has a mirrored parameter.\n" in shell()


def test_command_prints_text_as_text():
    assert shell("test_logging_tool") == "Nothing to report.\n"


@pytest.mark.parametrize(
    "words",
    [
        ["number=1042", "limit=5", "tags=[1]", "note=a=b"],
        ['{"number": "1042", "limit": 5, "tags": [1], "note": "a=b"}'],
    ],
)
def test_command_reads_pairs_by_the_schema_or_one_object(words, registry, echo):
    echo(schema(number={"type": "string"}, limit={"type": "integer"}, tags={}, note={}))
    printed = json.loads(shell("echo", *words, registry=registry))
    assert printed == {"number": "1042", "limit": 5, "tags": [1], "note": "a=b"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nothing"], "The tools are: test_simple_text"),
        (["test_error_handling"], "always fails"),
        (["test_missing_capability"], "sampling"),
        (["test_custom_headers"], "'region' is required"),
        (["test_custom_headers", "eu"], "neither name=value nor"),
        (["test_custom_headers", "{region}"], "Not valid UTF-8 JSON"),
        (["--registry", "os.path"], "not a Registry"),
    ],
)
def test_command_fails_with_the_cause(words, cause):
    with pytest.raises(CommandError, match=cause):
        shell(*words)


@pytest.mark.parametrize(
    "member",
    [
        {"enum": ["2025", "2026"]},
        {"anyOf": [{"type": "string"}, {"type": "null"}]},
        {"$ref": "#/$defs/text"},
    ],
)
def test_command_sees_a_string_however_the_schema_asks_for_one(member, registry, echo):
    echo(schema(year=member) | {"$defs": {"text": {"type": "string"}}})
    assert json.loads(shell("echo", "year=2026", registry=registry)) == {"year": "2026"}
