"""Sends requests to a server on loopback, checks every reply, and measures what they cost."""

import gzip
import http.client
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass

import msgspec
import psutil

from tests.servers import tool_request

CONNECTIONS = 4
BROWSER = {
    "Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,image/webp,*/*;q=0.8",
    "Accept-Encoding": "gzip, deflate, br, zstd",
}


@dataclass(frozen=True)
class Call:
    path: str
    body: bytes | None
    headers: dict
    # Takes the response's status and body.
    is_right: Callable[[int, bytes], bool]


@dataclass(frozen=True)
class Target:
    name: str
    port: int
    pid: int

    def processes(self):
        parent = psutil.Process(self.pid)
        return [parent, *parent.children(recursive=True)]

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.processes())

    def worker_megabytes(self):
        return self.processes()[-1].memory_info().rss / 1e6


@dataclass(frozen=True)
class Figures:
    cpu_us: float
    per_second: float
    p99_ms: float


def tool_call(name, arguments, is_right):
    return _call(*tool_request(name, arguments), is_right)


def tools_list(is_right):
    message, headers = tool_request("", {})
    message |= {"method": "tools/list", "params": {"_meta": message["params"]["_meta"]}}
    del headers["Mcp-Name"]
    return _call(message, headers | {"Mcp-Method": "tools/list"}, is_right)


def _call(message, headers, is_right):
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}

    def has_right_result(status, reply):
        result = msgspec.json.decode(reply).get("result")
        return result and is_right(result)

    return Call("/mcp", msgspec.json.encode(message), usual | headers, has_right_result)


def visit(path):
    """A browser's first request for a page."""
    return Call(path, None, BROWSER, lambda status, page: status == 200 and gzip.decompress(page))


def measure(target, calls):
    def send(share):
        latencies = []
        with closing(http.client.HTTPConnection("127.0.0.1", target.port)) as connection:
            for call in share:
                started = time.perf_counter()
                method = "POST" if call.body else "GET"
                connection.request(method, call.path, call.body, call.headers)
                response = connection.getresponse()
                reply = response.read()
                latencies.append(time.perf_counter() - started)
                assert call.is_right(response.status, reply), f"{target.name}: {reply[:300]}"
        return latencies

    cpu, started = target.cpu_seconds(), time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        shares = pool.map(send, (calls[start::CONNECTIONS] for start in range(CONNECTIONS)))
        latencies = [latency for share in shares for latency in share]
    return Figures(
        cpu_us=(target.cpu_seconds() - cpu) / len(calls) * 1e6,
        per_second=len(calls) / (time.perf_counter() - started),
        p99_ms=statistics.quantiles(latencies, n=100)[-1] * 1000,
    )


def compare(calls_by_target, rounds):
    """Each target's median figures, over interleaved rounds after one that warms up."""
    taken = {target: [] for target in calls_by_target}
    for _ in range(rounds + 1):
        for target, calls in calls_by_target.items():
            taken[target].append(vars(measure(target, calls)).values())
    return {
        target: Figures(*map(statistics.median, zip(*each[1:], strict=True)))
        for target, each in taken.items()
    }
