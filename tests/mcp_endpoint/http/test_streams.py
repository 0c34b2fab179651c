import asyncio
import json
import threading
from contextlib import contextmanager

import httpx
import pytest
from django.utils import timezone

from mcp_endpoint import Progress, ToolError
from mcp_endpoint.http import streams
from tests.mcp_endpoint.client import META, error, handshake, message, mirrored, modern, result
from tests.mcp_endpoint.processes import serve_project
from tests.servers import tool_request, wait_until

ACCEPT = {"Accept": "application/json, text/event-stream"}


def ask(name, headers=ACCEPT, token="t", era=modern, method="tools/call", **params):
    meta = (META if era is modern else {}) | {"progressToken": token}
    return era(method, {"name": name, "_meta": meta, **params}, headers)


def events(lines):
    return (json.loads(line[6:]) for line in lines if line.startswith("data: "))


def received(response):
    assert response["Content-Type"] == "text/event-stream"
    return list(events(response.getvalue().decode().split("\n")))


@pytest.fixture
def counting(registry):
    @registry.tool()
    def count(progress: Progress, upto: int = 2) -> str:
        for done in range(1, upto + 1):
            progress(done, upto, "line\n\ndata: one")
            progress(done - 1)
        return timezone.get_current_timezone_name()


@pytest.fixture
def gate(registry):
    """A tool that reports, waits for this event, and reports again."""
    gate = threading.Event()
    gate.ended = []

    @registry.tool()
    def wait(progress: Progress) -> str:
        progress(1)
        assert gate.wait(60)
        try:
            progress(2)
        except BaseException as stop:
            gate.ended.append(type(stop).__name__)
            raise
        gate.ended.append("finished")
        return "Done."

    yield gate
    gate.set()
    wait_until(lambda: not streams._open, "the streams to end")


@pytest.mark.parametrize(("era", "token"), [(modern, "t"), (handshake, 0)])
def test_reports_that_grow_come_before_the_reply(era, token, counting):
    with timezone.override("Asia/Tokyo"):
        *reports, reply = received(ask("count", token=token, era=era))
    report = {"progressToken": token, "total": 2, "message": "line\n\ndata: one"}
    assert [each["params"] for each in reports] == [report | {"progress": n} for n in (1, 2)]
    assert reply["result"]["content"][0]["text"] == "Asia/Tokyo"


@pytest.mark.parametrize(
    "options",
    [
        {"token": None},
        {"token": True},
        {"headers": {"Accept": "application/json"}},
        {"headers": {"Accept": "*/*"}},
        {"headers": {"Accept": "application/json, text/event-stream;q=0"}},
        {"arguments": {"upto": 0}},
        {"arguments": {"upto": "many"}},
    ],
)
def test_reply_is_json_unless_progress_is_wanted_accepted_and_reported(options, counting):
    assert result(ask("count", **options))["content"]


def test_tool_that_takes_no_progress_stays_in_the_requests_thread(registry):
    registry.tool(name="where")(lambda call: threading.current_thread().name)
    assert result(ask("where"))["content"][0]["text"] == threading.current_thread().name


def test_refusal_keeps_its_status(counting, configure):
    configure(RATE_LIMIT="1/hour")
    assert received(ask("count"))
    assert error(ask("count")) == (429, 429)


@pytest.mark.parametrize("failure", [ToolError("No."), ValueError("secret"), KeyboardInterrupt()])
def test_failure_after_a_report_ends_the_stream_with_a_reply(failure, registry):
    @registry.tool()
    def fail(progress: Progress) -> str:
        progress(1)
        raise failure

    _, reply = received(ask("fail"))
    assert "error" in reply or reply["result"]["isError"]
    assert "secret" not in str(reply)


def test_flood_of_reports_is_thinned_and_keeps_the_last(counting):
    *reports, _ = received(ask("count", arguments={"upto": 20_000}))
    assert (len(reports) < 1000, reports[-1]["params"]["progress"]) == (True, 20_000)


def test_call_past_the_bound_is_answered_without_progress(counting, gate, configure):
    configure(MAX_STREAMS=1)
    held = ask("wait")
    assert result(ask("count"))["content"]
    gate.set()
    assert len(received(held)) == len(received(ask("count"))) == 3


def test_quiet_stream_gets_comments(gate, monkeypatch):
    monkeypatch.setattr(streams, "KEEP_ALIVE_SECONDS", 0.01)
    content = iter(ask("wait").streaming_content)
    assert [next(content)[:1] for _ in range(2)] == [b"e", b":"]


@pytest.mark.django_db
@pytest.mark.parametrize(("era", "ending"), [(modern, "Cancelled"), (handshake, "finished")])
def test_closing_the_stream_cancels_only_a_modern_call(era, ending, gate):
    response = ask("wait", era=era)
    next(iter(response.streaming_content))
    response.close()
    gate.set()
    assert wait_until(lambda: gate.ended, "the tool") == [ending]


def test_asgi_disconnect_cancels_a_call_that_is_between_reports(gate):
    async def disconnect(events):
        content = streams._asynchronous(events)
        await anext(content)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(anext(content), 0.05)
        gate.set()

    assert ask("wait").streaming
    asyncio.run(disconnect(*streams._open))
    assert wait_until(lambda: gate.ended, "the tool") == ["Cancelled"]


def test_gzip_middleware_does_not_hold_events_back(counting, settings):
    settings.MIDDLEWARE = ["django.middleware.gzip.GZipMiddleware"]
    assert len(received(ask("count", ACCEPT | {"Accept-Encoding": "gzip"}))) == 3


def test_prompt_and_resource_can_report_too(registry, tools):
    @registry.resource("test://slow")
    @registry.prompt()
    def slow(progress: Progress) -> str:
        progress(1, 2, "Half.")
        return "Done."

    assert len(received(ask("slow", method="prompts/get"))) == 2
    assert tools.read_resource("test://slow")["text"] == "Done."
    assert tools.progress == [(1, 2, "Half.")]


@contextmanager
def streaming(url, name):
    body = message("tools/call", name=name, _meta=META | {"progressToken": 1})
    headers = mirrored("tools/call", name) | ACCEPT
    with httpx.stream("POST", url, json=body, headers=headers, timeout=60) as response:
        yield events(response.iter_lines())


@pytest.mark.slow
@pytest.mark.parametrize("interface", ["wsgi", "asgi"])
def test_real_server_sends_reports_as_they_come_and_hears_a_disconnect(interface):
    def endings():
        body, headers = tool_request("how_they_ended", {})
        reply = httpx.post(f"{url}/streaming", json=body, headers=headers, timeout=60).json()
        return reply["result"]["structuredContent"]["endings"]

    with serve_project(interface) as url:
        with streaming(url, "test_tool_with_progress") as sent:
            assert ["result" in each for each in sent] == [False, False, False, True]
        with streaming(f"{url}/streaming", "endless") as sent:
            assert [next(sent)["params"]["progress"] for _ in range(2)] == [0, 1]
        assert wait_until(endings, "the tool to be cancelled", 30) == ["Cancelled"]
