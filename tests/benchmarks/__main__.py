"""The benchmark. docs/performance.md has its method and its figures."""

import argparse

from tests.benchmarks import costliest, first_token, growth, peers
from tests.servers import serve

# Every call is still counted against the limit.
VARIABLES = {"SHOWCASE_RATE_LIMIT": "100000000/minute"}

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("--rounds", type=int, default=7)
parser.add_argument("--only", choices=["peers", "scale", "memory", "costliest", "provider"])
options = parser.parse_args()
parts = {
    "peers": lambda server: peers.run(server, options.rounds),
    "scale": lambda server: growth.scale(server, options.rounds, **VARIABLES),
    "memory": growth.memory,
    "costliest": lambda server: costliest.run(server, options.rounds),
}
for name, part in parts.items():
    if options.only in (None, name):
        with serve(**VARIABLES) as server:
            part(server)
if options.only in (None, "provider"):
    first_token.run(options.rounds)
