import asyncio
import logging
import re

import pytest
from django.contrib.auth.models import Group, User
from django.db import InterfaceError, OperationalError, connection

from mcp_endpoint import ToolError
from tests.mcp_endpoint.client import META, call, error, handshake, modern, reason, refusal, result


@pytest.fixture
def raising(registry):
    def declare(exception):
        @registry.tool()
        def fail(call):
            raise exception

    return declare


@pytest.fixture
def atomic_requests(monkeypatch):
    monkeypatch.setitem(connection.settings_dict, "ATOMIC_REQUESTS", True)


def test_tool_error_reaches_the_model(raising):
    raising(ToolError("No order 7."))
    assert refusal(call("fail")) == "No order 7."


@pytest.mark.parametrize("kind", [RuntimeError, SystemExit])
def test_other_exception_reaches_only_the_log(kind, raising, caplog, settings):
    settings.DEBUG = True
    raising(kind("private detail"))
    text = refusal(call("fail"))
    reference = re.fullmatch(r"The tool failed unexpectedly\. Reference: (\w+)", text)[1]
    (record,) = caplog.records
    assert reference in record.message
    assert str(record.exc_info[1]) == "private detail"


@pytest.mark.parametrize("kind", [OperationalError, InterfaceError])
@pytest.mark.parametrize(("era", "status"), [(modern, 500), (handshake, 200)])
def test_lost_database_is_an_internal_error_logged_once(kind, era, status, raising, caplog):
    raising(kind("db.internal refused\nthe connection"))
    response = call("fail", era=era)
    assert (error(response), response.json()["id"]) == ((status, -32603), 1)
    assert reason(response).startswith("The database is unavailable.")
    assert b"db.internal" not in response.content
    (line,) = caplog.text.splitlines()
    assert "db.internal refused the connection" in line


@pytest.mark.django_db
def test_missing_table_is_the_tools_failure_and_not_an_outage(registry, caplog):
    @registry.tool()
    def unmigrated(call):
        return {"groups": list(Group.objects.raw("SELECT id FROM never_migrated"))}

    assert refusal(call("unmigrated")).startswith("The tool failed unexpectedly.")
    assert "in unmigrated" in caplog.text


@pytest.mark.parametrize(("era", "status"), [(modern, 500), (handshake, 200)])
def test_failing_permission_function_permits_nothing(era, status, echo, caplog):
    echo(permission=lambda call: 1 / 0)
    assert error(era("tools/list")) == error(call("echo", era=era)) == (status, -32603)
    assert len(caplog.records) == 2


def test_permission_that_was_not_awaited_permits_nothing(echo):
    pending = asyncio.sleep(0, False)
    echo(permission=lambda call: pending)
    assert error(call("echo")) == (500, -32603)
    pending.close()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("atomic", [True, False])
@pytest.mark.parametrize("failure", [None, ToolError("no"), RuntimeError("no")])
def test_failure_rolls_back_where_requests_are_atomic(atomic, failure, registry, monkeypatch):
    monkeypatch.setitem(connection.settings_dict, "ATOMIC_REQUESTS", atomic)

    @registry.tool()
    def write(call):
        Group.objects.create(name="editors")
        if failure:
            raise failure
        return "written"

    assert result(call("write")).get("isError", False) == bool(failure)
    assert Group.objects.exists() == (not (atomic and failure))


@pytest.mark.django_db(transaction=True)
def test_commit_that_fails_is_a_tool_failure(registry, atomic_requests):
    @registry.tool()
    def dangle(call):
        User.groups.through.objects.create(user_id=404, group_id=404)
        return "written"

    assert "failed unexpectedly" in refusal(call("dangle"))


def test_transaction_that_cannot_begin_fails_only_tool_calls(atomic_requests, monkeypatch, client):
    def refuse():
        raise OperationalError("down")

    monkeypatch.setattr(connection, "ensure_connection", refuse)
    assert error(call("test_simple_text")) == (500, -32603)
    assert result(modern("tools/list"))["tools"]
    assert client.get("/mcp/server-card").status_code == 200


def test_each_call_is_one_log_line_without_its_arguments(echo, caplog):
    echo()
    caplog.set_level(logging.INFO)
    meta = META | {"io.modelcontextprotocol/clientInfo": {"name": "agent\nforged"}}
    modern("tools/call", {"name": "echo", "arguments": {"token": "secret"}, "_meta": meta})
    call("no\nsuch", {"token": "secret"}, {"User-Agent": "curl"}, era=handshake)
    assert [re.sub(r"[\d.]+ms", "_", line) for line in caplog.messages] == [
        r"tool='echo' client='agent\nforged' revision=2026-07-28 duration=_ outcome=ok",
        r"tool='no\nsuch' client='curl' revision=2025-11-25 duration=_ outcome=refused code=-32602",
    ]
