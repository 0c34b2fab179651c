"""The site beside the official SDK and django-mcpz."""

import sys
from contextlib import contextmanager
from pathlib import Path

from soup.server import THREADS
from tests.benchmarks import report
from tests.benchmarks.load import Target, compare, tool_call, tools_list
from tests.servers import free_port, listening

FLOW = {"protocolId": "oauth2", "flowId": "authorization_code_pkce"}
# For the site that `run` is given.
WITH_ADD = {
    "DJANGO_SETTINGS_MODULE": "tests.benchmarks.site_settings",
    "PYTHONPATH": str(Path(__file__).parents[2]),
}
SDK, MCPZ, FROM_MEMORY = "Official SDK", "django-mcpz", "Official SDK, from memory"
COMMANDS = {
    SDK: "tests.benchmarks.peer_sdk {port} orm",
    MCPZ: f"granian --interface wsgi --http 1 --no-log --blocking-threads {THREADS} "
    "--workers-kill-timeout 1 --port {port} --factory django.core.wsgi:get_wsgi_application",
    FROM_MEMORY: "tests.benchmarks.peer_sdk {port} memory",
}


@contextmanager
def peer(name, server):
    """On the server's database."""
    variables = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.peer_settings"}
    env, port = server.env | variables | {"SHOWCASE_BASE_URL": server.url}, free_port()
    command = [sys.executable, "-m", *COMMANDS[name].format(port=port).split()]
    with listening(command, port, env=env) as process:
        yield Target(name, port, process.pid)


def same_as(server, tool, **arguments):
    expected = server.call(tool, **arguments)
    return tool_call(tool, arguments, lambda got: got["structuredContent"] == expected)


def flow_reads(server):
    """Calls enough to measure the SDK's flow read, which pages and runs are counted in."""
    return [same_as(server, "describe_protocol_flow", **FLOW)] * 2000


def run(server, rounds):
    ours = Target("Protocol Soup", server.port, server.process.pid)
    with peer(SDK, server) as sdk, peer(MCPZ, server) as mcpz, peer(FROM_MEMORY, server) as kept:

        def against_best(title, calls, limit):
            figures = compare(calls, rounds)
            report.table(title, figures)
            best = min(figures[sdk].cpu_us, figures[mcpz].cpu_us)
            report.goal(f"{title}, over the best peer's", figures[ours].cpu_us / best, limit)
            return figures

        reads = flow_reads(server)
        calls = {ours: reads, sdk: reads[:100], mcpz: reads[:100], kept: reads}
        figures = against_best("A flow read", calls, 0.25)
        ratio = figures[ours].cpu_us / figures[kept].cpu_us
        report.goal("A flow read, over the SDK's from memory", ratio, 0.5)

        token = server.run("mint_token").strip()
        for title, call, limit in [
            ("`tools/list`", tools_list(lambda got: len(got["tools"]) == 9), 0.6),
            ("A small typed tool", same_as(server, "add", a=2, b=3), 0.6),
            ("`decode_jwt`", same_as(server, "decode_jwt", token=token), 1),
        ]:
            against_best(title, {target: [call] * 2000 for target in (ours, sdk, mcpz)}, limit)
