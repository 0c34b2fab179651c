"""The site beside the official SDK and django-mcpz."""

import sys
from contextlib import ExitStack

from soup.server import THREADS
from tests.benchmarks import report
from tests.benchmarks.load import Target, compare, tool_call, tools_list
from tests.servers import free_port, listening

FLOW = {"protocolId": "oauth2", "flowId": "authorization_code_pkce"}
SDK = "tests.benchmarks.peer_sdk {port} "
COMMANDS = {
    "Official SDK": SDK + "orm",
    "django-mcpz": f"granian --interface wsgi --http 1 --no-log --blocking-threads {THREADS} "
    "--workers-kill-timeout 1 --port {port} --factory django.core.wsgi:get_wsgi_application",
    "Official SDK, from memory": SDK + "memory",
}


def run(server, rounds):
    variables = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.peer_settings"}
    env = server.env | variables | {"SHOWCASE_BASE_URL": server.url}
    with ExitStack() as stack:

        def start(name, command):
            port = free_port()
            arguments = [sys.executable, "-m", *command.format(port=port).split()]
            return Target(name, port, stack.enter_context(listening(arguments, port, env=env)).pid)

        ours = Target("Protocol Soup", server.port, server.process.pid)
        *peers, from_memory = (start(name, command) for name, command in COMMANDS.items())

        def same_as_ours(tool, **arguments):
            expected = server.call(tool, **arguments)
            return tool_call(tool, arguments, lambda got: got["structuredContent"] == expected)

        def against_best(title, call, counts, limit):
            figures = compare({target: [call] * n for target, n in counts.items()}, rounds)
            report.table(title, figures)
            best = min(figures[peer].cpu_us for peer in peers)
            report.goal("Ours over the best peer", figures[ours].cpu_us / best, limit)
            return figures

        flow = same_as_ours("describe_protocol_flow", **FLOW)
        counts = {ours: 2000, **dict.fromkeys(peers, 200), from_memory: 2000}
        figures = against_best("`describe_protocol_flow`", flow, counts, 0.25)
        ratio = figures[ours].cpu_us / figures[from_memory].cpu_us
        report.goal("Ours over the SDK from memory", ratio, 1)

        counts = dict.fromkeys([ours, *peers], 1500)
        against_best("`tools/list`", tools_list(lambda got: len(got["tools"]) == 8), counts, 1)
        token = server.run("mint_token").strip()
        against_best("`decode_jwt`", same_as_ours("decode_jwt", token=token), counts, 1)
