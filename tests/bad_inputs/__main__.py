"""Sends seeded bad inputs to each route of a `soup serve` and a `soup provider` that it starts.

It fails on a 5xx, an internal error, a traceback, a request with no answer or a route with none.
"""

import argparse
import logging
import os
import re
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import django
import psutil

from tests.servers import free_port, listening, serve

VARIABLES = dict.fromkeys(["SHOWCASE_RATE_LIMIT", "SHOWCASE_SITE_RATE_LIMIT"], "100000000/minute")
VARIABLES |= {"SHOWCASE_TRUSTED_PROXIES": "1"}


def main(options, stack):
    capped = [sys.executable, "-m", "tests.bad_inputs.capped", str(options.memory)]
    search_path = [str(Path(__file__).parents[2]), *os.environ.get("PYTHONPATH", "").split(":")]
    os.environ["PYTHONPATH"] = ":".join(filter(None, search_path))
    site = stack.enter_context(serve(command=capped, **VARIABLES))
    port, log_path = free_port(), site.log_path.with_name("provider")
    log = stack.enter_context(log_path.open("w"))
    command = [*capped, "provider", "--port", str(port)]
    provider = stack.enter_context(listening(command, port, stdout=log, stderr=log, env=site.env))

    os.environ.clear()
    os.environ.update(site.env, SHOWCASE_BASE_URL=site.url, DJANGO_SETTINGS_MODULE="soup.settings")
    django.setup()
    logging.disable(logging.WARNING)
    # They import models.
    from tests.bad_inputs.sending import Connection
    from tests.bad_inputs.sweep import OutOfTime, Sweep

    def connect(port, log_path):
        log = stack.enter_context(log_path.open(errors="replace"))
        return stack.enter_context(closing(Connection(port, log, options.timeout)))

    sweep = Sweep(connect(site.port, site.log_path), connect(port, log_path), options)
    try:
        sweep.run()
    except OutOfTime:
        sweep.fail("", f"The sweep took over {options.minutes} minutes.", b"")
    unreached = sweep.unreached()

    print(f"{sweep.statuses.total():,} bad inputs, and {sweep.failures.total():,} failures")
    print("Statuses:", ", ".join(f"{s}: {n:,}" for s, n in sorted(sweep.statuses.items())))
    print(f"Routes: {sum(map(len, sweep.routes.values()))}. Not reached: {unreached[:20]}")
    print("Slowest: {:.2f} s, {}".format(*sweep.slowest))
    for name, pid in (("Site", site.process.pid), ("Provider", provider.pid)):
        processes = [psutil.Process(pid), *psutil.Process(pid).children()]
        statuses = "".join(Path(f"/proc/{each.pid}/status").read_text() for each in processes)
        peak = max(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) // 1024
        seconds = sum(sum(each.cpu_times()[:2]) for each in processes)
        print(f"{name}: {peak} MiB at most, {seconds:.0f} s of CPU")
    print(f"Sender: {sum(os.times()[:2]):.0f} s of CPU")
    return bool(sweep.failures or (unreached and not options.only))


parser = argparse.ArgumentParser(prog="python -m tests.bad_inputs", description=__doc__)
parser.add_argument("--count", type=int, default=5000)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--only", default="", help="the cases whose names match this expression")
parser.add_argument("--forms", type=int, default=3, help="how many to post in a row, from a page")
parser.add_argument("--memory", type=int, default=1024, help="MiB for each server's process")
parser.add_argument("--timeout", type=float, default=60, help="seconds for a request")
parser.add_argument("--minutes", type=float, default=60, help="for the whole sweep")
with ExitStack() as stack:
    sys.exit(main(parser.parse_args(), stack))
