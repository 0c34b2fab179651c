import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import RequestFactory

from mcp_endpoint.http import ratelimit
from tests.mcp_endpoint.client import call, error, handshake, modern, result


def hit(address="192.0.2.1", bucket="tests", rate=None, **environ):
    return ratelimit.retry_after(
        RequestFactory().get("/", REMOTE_ADDR=address, **environ), bucket, rate
    )


@pytest.mark.parametrize(("era", "status"), [(modern, 429), (handshake, 200)])
def test_only_tool_calls_are_limited(era, status, configure, caplog):
    configure(RATE_LIMIT="2/hour")
    for _ in range(2):
        assert result(era("tools/list"))
        assert result(call("test_simple_text", era=era))
    response = call("test_simple_text", era=era)
    assert error(response) == (status, 429)
    assert 3000 < int(response["Retry-After"]) <= 3600
    assert result(era("tools/list"))
    assert not caplog.records


def test_buckets_and_rates_count_apart(configure):
    configure(RATE_LIMIT="1/hour")
    assert [hit(), hit(bucket="other"), hit(rate="2/hour"), hit(rate="2/hour")] == [None] * 4
    assert hit()
    assert hit(rate="2/hour")


def test_unmetered_request_is_never_counted(configure):
    configure(RATE_LIMIT="1/hour")
    inner = {ratelimit.UNMETERED: True}
    assert [hit(**inner), hit(), hit(**inner)] == [None] * 3


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("", "a socket", True),
    ],
)
def test_one_subscriber_has_one_limit(first, second, shared, configure):
    configure(RATE_LIMIT="1/hour")
    assert hit(first) is None
    assert bool(hit(second)) == shared


@pytest.mark.parametrize(
    ("proxies", "forwarded", "counted"),
    [
        (0, "192.0.2.9", "10.0.0.1"),
        (1, "192.0.2.66, 192.0.2.9", "192.0.2.9"),
        (2, "192.0.2.66,192.0.2.9, 10.0.0.2", "192.0.2.9"),
        (1, "192.0.2.9:4711", "192.0.2.9"),
        (1, "[2001:db8::1]:4711", "2001:db8::1"),
        (1, "192.0.2.66, unknown", "10.0.0.1"),
        (1, "", "10.0.0.1"),
    ],
)
def test_only_trusted_proxies_name_the_client(proxies, forwarded, counted, configure):
    configure(RATE_LIMIT="1/hour", TRUSTED_PROXIES=proxies)
    assert hit("10.0.0.1", HTTP_X_FORWARDED_FOR=forwarded) is None
    assert hit(counted)


def test_threads_share_one_exact_count(configure):
    configure(RATE_LIMIT="100/hour")
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(lambda _: hit(), range(400))).count(None) == 100


def test_redis_that_never_answers_is_tried_once_and_the_limit_holds(configure, caplog):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        uri = f"redis://:hunter2@127.0.0.1:{silent.getsockname()[1]}"
        configure(RATE_LIMIT="2/hour", RATE_LIMIT_STORAGE=uri)
        assert [bool(hit()) for _ in range(4)] == [False, False, True, True]
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
    (warning,) = caplog.messages
    assert "Redis is unavailable" in warning
    assert "hunter2" not in warning


def test_a_window_ends_on_time_and_is_then_forgotten(configure, monkeypatch, rf):
    def wait_at(second, address="192.0.2.1"):
        monkeypatch.setattr(ratelimit.time, "monotonic", lambda: second)
        return ratelimit.retry_after(rf.get("/", REMOTE_ADDR=address), "any")

    configure(RATE_LIMIT="1/minute")
    assert [wait_at(second) for second in (0, 15, 59.5, 60, 61)] == [None, 45, 1, None, 59]
    wait_at(500, "192.0.2.2")
    assert len(ratelimit._counters().local.windows) == 1


@pytest.mark.parametrize(("era", "status"), [(modern, 429), (handshake, 200)])
def test_other_methods_can_have_a_limit_with_its_own_count(era, status, configure):
    configure(RATE_LIMIT="2/hour", OTHER_RATE_LIMIT="2/hour")
    for _ in range(2):
        assert result(call("test_simple_text", era=era))
        assert result(era("tools/list"))
    response = era("tools/list")
    assert error(response) == (status, 429)
    assert 3000 < int(response["Retry-After"]) <= 3600
