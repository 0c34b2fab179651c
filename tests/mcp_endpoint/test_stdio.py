import json
import subprocess
import sys

import pytest

from tests import databases
from tests.mcp_endpoint.client import HANDSHAKE, META, message
from tests.mcp_endpoint.processes import EVERYTHING, PROJECT, project_environment

UNRULY = ("--registry", f"{PROJECT}.unruly.registry")


def converse(*lines, options=(), **variables):
    """The replies and the log of a process that is sent these lines, and then end of input."""
    sent = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
    command = [sys.executable, "-m", "django", "mcp_stdio", *options]
    env = project_environment(**variables)
    done = subprocess.run(
        command, input=b"\n".join(sent), env=env, capture_output=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr.decode()


def calling(name):
    return message("tools/call", name=name, _meta=META)


def test_both_eras_share_a_process_and_a_handshake_is_remembered():
    replies, _ = converse(
        message("tools/list"),
        message("ping"),
        message("initialize", protocolVersion=HANDSHAKE, capabilities={"sampling": {}}),
        {"jsonrpc": "2.0", "method": "notifications/initialized"},
        message("tools/call", name="test_missing_capability"),
        calling("test_missing_capability"),
        message("tools/call", name="test_custom_headers", arguments={"region": "eu"}, _meta=META),
    )
    unintroduced, ping, opened, remembered, modern, mirrored = replies
    assert unintroduced["error"]["code"] == -32602
    assert ping["result"] == {}
    assert opened["result"]["protocolVersion"] == HANDSHAKE
    assert remembered["result"] == {"content": [{"type": "text", "text": "The client can sample."}]}
    assert modern["error"]["code"] == -32021
    assert mirrored["result"]["structuredContent"] == {"region": "eu"}


def test_bad_line_gets_one_error_and_the_process_goes_on():
    ping = json.dumps(message("ping")).encode()
    lines = [b"{", b"\xff", b"", b" \r", b"[]", b"[" * 50_000, b"x" * 5 * 2**20]
    at_the_limit = [ping.ljust(2**20) + b"\r", ping.ljust(2**20 + 1), ping]
    replies, _ = converse(*lines, *at_the_limit)
    codes = [reply.get("error", {}).get("code") for reply in replies]
    assert codes == [-32700, -32700, -32600, -32700, -32600, None, -32600, None]


@pytest.mark.database
def test_tools_cannot_reach_the_protocol_streams_or_outlive_their_connection(tmp_path):
    replies, log = converse(
        calling("noisy"),
        b" " * 100_000,
        calling("query_then_lose_connection"),
        calling("query_then_lose_connection"),
        calling("web_only"),
        message("tools/list", _meta=META),
        options=UNRULY,
        DATABASE_URL=databases.url(tmp_path),
    )
    noisy, first, second, forbidden, listed = replies
    assert noisy["result"]["structuredContent"] == {"read": "", "hasRequest": False}
    for text in ("at import", "by the tool", "to the descriptor", "by a child"):
        assert text in log
    assert first == second
    assert second["result"]["structuredContent"] == {"value": 7}
    assert forbidden["error"]["message"] == "Unknown tool: 'web_only'"
    assert "web_only" not in [tool["name"] for tool in listed["result"]["tools"]]


@pytest.mark.slow
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_nothing_that_apps_print_as_they_load_reaches_the_client(unbuffered, tmp_path):
    (tmp_path / "loud").mkdir()
    for module in ("models", "mcp_tools"):
        (tmp_path / f"loud/{module}.py").write_text(f"print('from {module}', flush=True)")
    (tmp_path / "loud/__init__.py").write_text("")
    (tmp_path / "loud_settings.py").write_text(
        f"import mcp_endpoint\nprint('from settings')\nfrom {PROJECT}.settings import *\n"
        "INSTALLED_APPS = ['loud', *INSTALLED_APPS]"
    )
    options = ("--pythonpath", str(tmp_path), "--settings", "loud_settings")
    replies, log = converse(message("ping"), options=options, PYTHONUNBUFFERED=unbuffered)
    assert [reply["result"] for reply in replies] == [{}]
    assert log.splitlines() == ["from settings", "from models", "from mcp_tools"]


def test_progress_comes_before_the_reply_of_an_async_tool():
    asking = message(
        "tools/call", name="test_tool_with_progress", _meta=META | {"progressToken": 1}
    )
    (*reports, reply, alone), _ = converse(asking, calling("test_tool_with_progress"), **EVERYTHING)
    assert [report["params"]["progress"] for report in reports] == [0, 50, 100]
    assert reply == alone
