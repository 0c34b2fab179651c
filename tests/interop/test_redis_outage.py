"""The rate limiter against a real Redis that stops and starts."""

import redis

from mcp_endpoint.http import ratelimit
from tests import services
from tests.servers import free_port


def test_each_outage_is_one_warning_and_counting_returns_to_redis(
    settings, rf, caplog, monkeypatch
):
    port = free_port()
    uri = f"redis://127.0.0.1:{port}"
    settings.MCP_ENDPOINT = {"RATE_LIMIT": "2/hour", "RATE_LIMIT_STORAGE": uri}
    monkeypatch.setattr(ratelimit, "REDIS_RETRY_SECONDS", 0)

    def limited(bucket):
        return [ratelimit.retry_after(rf.get("/"), bucket) is not None for _ in range(3)]

    for outage in (1, 2):
        with services.redis(port), redis.from_url(uri) as store:
            assert limited("shared") == [False, False, True]
            assert store.mget(store.keys()) == [b"3"]
        assert limited(f"outage-{outage}") == [False, False, True]
        assert caplog.text.count("Redis is unavailable") == outage
