"""The benchmark. docs/performance.md has its method and its figures."""

import argparse
from functools import partial

from tests.benchmarks import (
    costliest,
    first_answer,
    first_token,
    growth,
    pages,
    peers,
    report,
    traces,
)
from tests.servers import serve

# Every request is still counted against the limit.
VARIABLES = {"SHOWCASE_RATE_LIMIT": "100000000/minute"}


def on_a_site(part, **variables):
    def run(rounds):
        with serve(**VARIABLES, **variables) as server:
            part(server, rounds)

    return run


PARTS = {
    "peers": on_a_site(peers.run, **peers.WITH_ADD),
    "pages": on_a_site(pages.run),
    "scale": on_a_site(partial(growth.scale, **VARIABLES)),
    "memory": on_a_site(lambda server, rounds: growth.memory(server)),
    "costliest": on_a_site(costliest.run),
    "traces": on_a_site(traces.run),
    "start": first_answer.run,
    "provider": first_token.run,
}
parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("--rounds", type=int, default=7)
parser.add_argument("--only", choices=PARTS)
options = parser.parse_args()
for name, part in PARTS.items():
    if options.only in (None, name):
        part(options.rounds)
report.summary()
