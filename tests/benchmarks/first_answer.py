"""From a warm `soup serve` to its first answer, beside the first release."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tests.benchmarks import report
from tests.benchmarks.load import Target
from tests.benchmarks.peers import FLOW
from tests.servers import serve, wait_until

ROOT = Path(__file__).parents[2]
RELEASE = "d662d4d"


def start(source, data_dir):
    """The seconds that pass, and those of CPU."""
    started = time.perf_counter()
    with serve(data_dir, wait=False, PYTHONPATH=str(source), PYTHONDONTWRITEBYTECODE="") as server:
        wait_until(server.is_up, "the server")
        server.call("describe_protocol_flow", **FLOW)
        passed = time.perf_counter() - started
        return passed, Target("", server.port, server.process.pid).cpu_seconds()


def run(rounds):
    with tempfile.TemporaryDirectory() as scratch:
        released = Path(scratch, "released")
        released.mkdir()
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", released], input=archive, check=True)
        sources = {"This checkout": ROOT, f"The release, {RELEASE}": released}
        # The first round makes each one's database and bytecode.
        taken = [
            [start(source, Path(scratch, name)) for name, source in sources.items()]
            for _ in range(2 * rounds + 1)
        ]
    ours, theirs = medians = [
        list(map(statistics.median, zip(*each, strict=True)))
        for each in zip(*taken[1:], strict=True)
    ]
    print("\n| From start to first answer | Elapsed ms | CPU ms |\n| --- | --- | --- |")
    for name, (passed, cpu) in zip(sources, medians, strict=True):
        print(f"| {name} | {passed * 1000:,.0f} | {cpu * 1000:,.0f} |")
    report.goal("A warm start, over the release's", ours[0] / theirs[0], 1)
