import json
import subprocess
import sys
from datetime import UTC, date, datetime
from decimal import Decimal
from types import MappingProxyType
from uuid import UUID

import pytest
from django.contrib.auth.models import Group
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy

from mcp_endpoint import Audio, EmbeddedResource, Image, ResourceLink, Text
from mcp_endpoint.functions import running
from mcp_endpoint.shared import Unchanging
from tests.mcp_endpoint.client import call, message, post, refusal, result, schema
from tests.mcp_endpoint.processes import project_environment

COUNTED = schema("count", count={"type": "integer"})


@pytest.fixture
def returning(registry):
    def send(value, **options):
        registry.tool(name="fixed", **options)(lambda call: value)
        return call("fixed")

    return send


@pytest.mark.parametrize(
    ("value", "sent"),
    [
        (Decimal("1.10"), "1.10"),
        (UUID(int=1), "00000000-0000-0000-0000-000000000001"),
        (date(2026, 7, 28), "2026-07-28"),
        (datetime(2026, 7, 28, 9, tzinfo=UTC), "2026-07-28T09:00:00Z"),
        (gettext_lazy("Lazy"), "Lazy"),
        (mark_safe("<b>"), "<b>"),
        (MappingProxyType({"a": (1, 2)}), {"a": [1, 2]}),
        ([float("nan"), float("inf")], [None, None]),
        ({"\ud800": ["a\udfffb", Decimal(1)]}, {"\ufffd": ["a\ufffdb", "1"]}),
        (2**70, 2**70),
    ],
    ids=ascii,
)
def test_dict_goes_out_whole_as_both_structure_and_text(value, sent, returning):
    found = result(returning({"value": value}))
    (block,) = found["content"]
    assert found["structuredContent"] == json.loads(block["text"]) == {"value": sent}


@pytest.mark.django_db
def test_queryset_of_values_is_a_list(returning):
    Group.objects.create(name="editors")
    found = result(returning({"groups": Group.objects.values("name")}))
    assert found["structuredContent"] == {"groups": [{"name": "editors"}]}


@pytest.mark.parametrize(
    ("value", "block"),
    [
        ("a\ud800", {"type": "text", "text": "a\ufffd"}),
        (gettext_lazy("Lazy"), {"type": "text", "text": "Lazy"}),
        (
            Text("a", annotations={"priority": 1}),
            {"type": "text", "text": "a", "annotations": {"priority": 1}},
        ),
        (
            Text(gettext_lazy("Lazy"), annotations=MappingProxyType({"audience": ("user",)})),
            {"type": "text", "text": "Lazy", "annotations": {"audience": ["user"]}},
        ),
        (Image(b"\xff", "image/png"), {"type": "image", "data": "/w==", "mimeType": "image/png"}),
        (Audio(b"\xff", "audio/wav"), {"type": "audio", "data": "/w==", "mimeType": "audio/wav"}),
        (
            ResourceLink("x:1", "one", mime_type="text/csv", size=0),
            {"type": "resource_link", "uri": "x:1", "name": "one", "mimeType": "text/csv"}
            | {"size": 0},
        ),
        (EmbeddedResource("x:1", ""), {"type": "resource", "resource": {"uri": "x:1", "text": ""}}),
        (
            EmbeddedResource("x:1", b"\xff"),
            {"type": "resource", "resource": {"uri": "x:1", "blob": "/w=="}},
        ),
    ],
    ids=ascii,
)
def test_content_takes_its_wire_form(value, block, returning):
    found = result(returning(value))
    assert found["content"] == [block]
    assert "structuredContent" not in found


def test_link_is_text_in_the_revision_that_has_no_links(registry, configure):
    configure(PROTOCOL_VERSIONS=["2025-03-26"])
    registry.tool(name="link")(lambda call: ResourceLink("x:1", "one"))
    content = result(post(message("tools/call", name="link")))["content"]
    assert content == [{"type": "text", "text": "one: x:1"}]


@pytest.mark.parametrize(
    "value", [None, 5, [{"a": 1}], {"model": Group(name="private")}, Image("text", "image/png")]
)
def test_value_that_cannot_be_sent_is_a_logged_failure(value, returning, caplog):
    text = refusal(returning(value))
    assert text.rpartition(" ")[2] in caplog.text
    assert "private" not in text


@pytest.mark.parametrize("value", ["x" * 2**22, {"both": "x" * 2**21}], ids=["text", "dict"])
def test_result_over_four_mebibytes_is_refused(value, returning):
    assert "4 MiB" in refusal(returning(value))


def test_result_under_four_mebibytes_is_sent(returning):
    assert "isError" not in result(returning("x" * (2**22 - 100)))


def test_broken_output_schema_is_caught_under_pytest_django(returning):
    text = refusal(returning({"count": "3"}, output_schema=COUNTED))
    assert "breaks its output_schema at $.count" in text


OUTSIDE_PYTEST = """
import django
django.setup()
from django.conf import settings
from django.core import mail
from django.test import RequestFactory
from django.test.runner import DiscoverRunner
from mcp_endpoint import MCPView, Registry

registry = Registry()
registry.tool(name="count", output_schema=%r)(lambda call: {"count": "3"})
settings.MCP_ENDPOINT = {"REQUIRE_HEADERS": False}

def report(situation):
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "count"}}
    request = RequestFactory().post("/mcp", body, "application/json", HTTP_HOST="localhost")
    reply = MCPView.as_view(registry=registry)(request).text
    is_sent, is_checked = "structuredContent" in reply, "breaks its output_schema" in reply
    print(situation, "sent" * is_sent + "checked" * is_checked)

report("production")
mail.get_connection("django.core.mail.backends.locmem.EmailBackend")
report("locmem")
runner = DiscoverRunner()
runner.setup_test_environment()
report("runner")
runner.teardown_test_environment()
report("afterwards")
settings.DEBUG = True
report("debug")
"""


def test_output_is_checked_under_debug_and_djangos_runner_and_never_in_production():
    command = [sys.executable, "-c", OUTSIDE_PYTEST % COUNTED]
    printed = subprocess.check_output(command, env=project_environment(), text=True)
    assert printed.splitlines() == [
        "production sent",
        "locmem sent",
        "runner checked",
        "afterwards sent",
        "debug checked",
    ]


def test_tool_with_an_output_schema_must_return_a_dict(returning):
    assert "must return a dict" in refusal(returning("three", output_schema=COUNTED))


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        (Image(b"x", None), "mime_type must be str, not NoneType"),
        (Audio("eA==", "audio/wav"), "data must be bytes, not str"),
        (Text(None), "text must be str"),
        (EmbeddedResource("x:1", {"a": 1}), "content must be str, not dict"),
        (ResourceLink("x:1", 5), "name must be str, not int"),
        (ResourceLink("x:1", "one", size="5"), "size must be int"),
        (Text("a", annotations={"audience": "user"}), "$.audience"),
        (Text("a", annotations={"priority": 5}), "$.priority"),
    ],
)
def test_block_that_a_client_would_refuse_is_a_failure_with_its_cause(block, cause, returning):
    assert cause in refusal(returning(block))


def test_an_unchanging_result_is_sent_as_any_other_and_encoded_once(registry, monkeypatch):
    monkeypatch.setattr(running, "developing", lambda: False)
    value = Unchanging(text='"café"\n')
    registry.tool(name="plain")(lambda call: dict(value))
    registry.tool(name="kept")(lambda call: value)
    expected = call("plain").content
    assert call("kept").content == expected
    value.clear()
    assert call("kept").content == expected
