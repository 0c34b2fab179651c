"""Fixed-window rate limits for each client address, in this process or shared through Redis."""

import logging
import math
import threading
import time
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

import limits
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.http import HttpRequest
from limits.errors import StorageError
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter

from mcp_endpoint.conf import config
from mcp_endpoint.parsers import parse_rate

# A request with this key in META is never counted. No header can become a key of this form.
UNMETERED = "mcp_endpoint.unmetered"

REDIS_TIMEOUT_SECONDS = 0.25
REDIS_RETRY_SECONDS = 2.0
SWEEP_SECONDS = 60

logger = logging.getLogger("mcp_endpoint.ratelimit")


def retry_after(request: HttpRequest, bucket: str, rate: str | None = None) -> int | None:
    """Counts one hit by this client, and returns the seconds to wait if it is over the limit."""
    rate = rate or config().rate_limit
    if rate is None or UNMETERED in request.META:
        return None
    return _counters().hit(parse_rate(rate), bucket, client_address(request))


def client_address(request: HttpRequest) -> str:
    proxies = config().trusted_proxies
    if proxies and (forwarded := request.META.get("HTTP_X_FORWARDED_FOR")):
        # Each proxy appends its peer. Whatever is further left came from the client.
        hop = forwarded.rsplit(",", proxies)[-proxies:][0]
        if address := _subscriber(hop.strip()[:64]):
            return address
    return _subscriber(request.META.get("REMOTE_ADDR") or "") or "unknown"


@lru_cache(maxsize=4096)
def _subscriber(text: str) -> str | None:
    """An IPv4 address, or the /64 of an IPv6 address, since one subscriber has all of that."""
    # Some proxies append the port.
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)


class _Windows:
    """Counts in this process. The library's MemoryStorage starts a thread every 10 ms."""

    def __init__(self) -> None:
        self.windows: dict[tuple[object, ...], tuple[float, int]] = {}
        self.sweep_at = 0.0

    def hit(self, limit: limits.RateLimitItem, key: tuple[str, ...]) -> int | None:
        now = time.monotonic()
        if now >= self.sweep_at:
            self.windows = {name: each for name, each in self.windows.items() if each[0] > now}
            self.sweep_at = now + SWEEP_SECONDS
        ends, hits = self.windows.get((limit, key), (now, 0))
        if ends <= now:
            ends, hits = now + limit.get_expiry(), 0
        self.windows[limit, key] = ends, hits + 1
        return None if hits < limit.amount else math.ceil(ends - now)


class _Counters:
    """Counts in Redis while there is one that answers, and otherwise in this process."""

    def __init__(self, uri: str) -> None:
        self.lock = threading.Lock()
        self.local = _Windows()
        self.shared: FixedWindowRateLimiter | None = None
        self.retry_at: float | None = None
        if not uri.startswith("memory:"):
            storage = RedisStorage(
                uri,
                wrap_exceptions=True,
                socket_timeout=REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
            )
            self.shared = FixedWindowRateLimiter(storage)

    def hit(self, limit: limits.RateLimitItem, *key: str) -> int | None:
        if self.shared and self._worth_trying():
            try:
                wait = _count(self.shared, limit, key)
            except StorageError as error:
                self._failed(error)
            else:
                self._answered()
                return wait
        with self.lock:
            return self.local.hit(limit, key)

    def _worth_trying(self) -> bool:
        """During an outage, one request in each interval waits on Redis."""
        with self.lock:
            if self.retry_at is None:
                return True
            if time.monotonic() < self.retry_at:
                return False
            self.retry_at = time.monotonic() + REDIS_RETRY_SECONDS
            return True

    def _failed(self, error: StorageError) -> None:
        with self.lock:
            if self.retry_at is None:
                cause = error.storage_error
                logger.warning("Redis is unavailable, so each process limits on its own: %s", cause)
            self.retry_at = time.monotonic() + REDIS_RETRY_SECONDS

    def _answered(self) -> None:
        with self.lock:
            if self.retry_at is not None:
                logger.info("Redis is back, and rate limits are shared again.")
            self.retry_at = None


def _count(
    limiter: FixedWindowRateLimiter, limit: limits.RateLimitItem, key: tuple[str, ...]
) -> int | None:
    if limiter.hit(limit, *key):
        return None
    return max(1, math.ceil(limiter.get_window_stats(limit, *key).reset_time - time.time()))


_made: list[_Counters] = []
_making = threading.Lock()


def _counters() -> _Counters:
    # functools.cache would let the first few threads each make their own.
    with _making:
        if not _made:
            _made.append(_Counters(config().rate_limit_storage))
        return _made[0]


@receiver(setting_changed)
def _forget(*, setting: str, **kwargs: Any) -> None:
    if setting == "MCP_ENDPOINT":
        _made.clear()
