"""What a catalog ten times as large costs, and whether memory stays level."""

import base64
import itertools
import json
import re
import statistics
import tempfile
from pathlib import Path
from string import ascii_lowercase

from tests.benchmarks import costliest, pages, report
from tests.benchmarks.load import Target, compare, measure, tool_call, visit
from tests.servers import serve

QUERIES = [
    *("code_challenge", "RFC 7636", "PAR", "/.well-known/openid-configuration", "passkey"),
    *("log out everywhere", "refresh token rotation", "provision users", "stolen token", "dpop"),
]
# Times an import into an empty catalog, and leaves the catalog as the files have it.
TIMED_IMPORT = """
import io, os, time
from django.core.management import call_command
for model in (Term, Flow, Protocol, Specification): model.objects.all().delete()
started = time.process_time()
call_command("catalog_import", os.environ["FOLDER"], stdout=io.StringIO())
print(time.process_time() - started)
"""
EDIT = """
import os
steps = Step.objects.filter(flow__protocol__slug="oauth2", flow__slug="dpop", position=0)
assert steps.update(description=os.environ["WORD"]) == 1
"""


def multiply(folder, times):
    """Adds copies of every protocol, flow and term of an export, under other ids."""
    files = [folder / "protocols.yaml", folder / "terms.yaml", *(folder / "flows").rglob("*.yaml")]
    for copy, file in itertools.product(range(1, times), files):
        text = re.sub(r"(?m)^- (id|protocol): .*", rf"\g<0>_{copy}", file.read_text())
        file.with_stem(f"{file.stem}-copy{copy}").write_text(text)


def import_seconds(server, folder):
    return float(server.run("shell", "-v0", "-c", TIMED_IMPORT, FOLDER=str(folder)))


def flow_reads(server):
    def read(protocol_id, flow):
        def is_right(result):
            return len(result["structuredContent"]["flow"]["steps"]) == flow["steps"]

        ids = {"protocolId": protocol_id, "flowId": flow["id"]}
        return tool_call("describe_protocol_flow", ids, is_right)

    return [
        read(protocol["id"], flow)
        for protocol in server.call("list_protocols")["protocols"]
        for flow in server.call("list_protocol_flows", protocolId=protocol["id"])["flows"]
    ]


def search(query):
    return tool_call("search_catalog", {"query": query}, lambda r: r["structuredContent"]["count"])


def repeated(calls, count):
    return list(itertools.islice(itertools.cycle(calls), count))


def search_seconds(server, query, flow_id):
    target = Target("ours", server.port, server.process.pid)
    before = target.cpu_seconds()
    assert server.call("search_catalog", query=query)["results"][0]["flowId"] == flow_id
    return target.cpu_seconds() - before


def edited(server, rounds):
    """A new worker's first search builds the whole index. Then a step gains a word."""
    taken = []
    for letter in ascii_lowercase[:rounds]:
        with serve(Path(server.env["SHOWCASE_DATA_DIR"])) as new:
            whole = search_seconds(new, "log out everywhere", "backchannel_logout")
            new.run("shell", "-v0", "-c", EDIT, WORD=(word := f"zeppelin{letter * 4}"))
            taken.append((whole, search_seconds(new, word, "dpop")))
    whole, again = map(statistics.median, zip(*taken, strict=True))
    print(
        f"\nThe whole index takes {whole:.2f} s of CPU, and a search after an edit {again:.2f} s."
    )
    report.goal("The first search after an edit, over the whole index", again / whole, 0.2)


def scale(small, rounds, **variables):
    with serve(**variables) as large, tempfile.TemporaryDirectory() as scratch:
        folders = {small: Path(scratch, "small"), large: Path(scratch, "large")}
        for folder in folders.values():
            small.run("catalog_export", str(folder))
        multiply(folders[large], 10)
        seconds = [[import_seconds(*pair) for pair in folders.items()] for _ in range(3)]
        short, long = map(statistics.median, zip(*seconds, strict=True))
        print(f"\nAn import takes {short:.1f} s of CPU, and {long:.1f} s at ten times the size.")
        report.goal("Importing a catalog ten times as large", long / short, 12)
        edited(large, rounds)

        reads = {}
        for server in folders:
            calls = flow_reads(server)
            reads[Target(f"{len(calls)} flows", server.port, server.process.pid)] = calls
        searches = {target: list(map(search, QUERIES)) for target in reads}
        for title, work, limit in (("Reading", reads, 1.2), ("Searching", searches, 3)):
            figures = compare({t: repeated(calls, 1500) for t, calls in work.items()}, rounds)
            report.table(title, figures)
            before, after = figures.values()
            report.goal(
                f"{title} a catalog ten times as large", after.cpu_us / before.cpu_us, limit
            )


def varied_calls(server):
    """Endless calls, of which no two searches, tokens or unknown ids are the same."""
    for number, read in enumerate(itertools.cycle(flow_reads(server))):
        claims = base64.urlsafe_b64encode(json.dumps({"n": number}).encode()).decode().rstrip("=")
        token = {"token": f"eyJhbGciOiJub25lIn0.{claims}."}
        unknown = {"protocolId": "oauth2", "flowId": f"unknown_{number}"}
        yield read
        yield search(f"{QUERIES[number % len(QUERIES)]} {number}")
        yield tool_call("decode_jwt", token, lambda r, n=number: f'{{"n":{n}}}' in str(r))
        yield tool_call("describe_protocol_flow", unknown, lambda result: result["isError"])


def memory(server):
    target, calls = Target("ours", server.port, server.process.pid), varied_calls(server)
    _, run_pages = costliest.every_run(server)
    sizes = []
    for _ in range(10):
        measure(target, list(itertools.islice(calls, 10_000)))
        sizes.append(target.worker_megabytes())
    print(f"\nMB after each 10,000 varied calls: {', '.join(f'{size:.0f}' for size in sizes)}")
    report.goal("A worker's memory, in MB", max(sizes), 190)
    report.goal("That after 100,000 calls, over that after 20,000", sizes[-1] / sizes[1], 1.05)
    paths = [*pages.every_path(server), *(page.path for page in run_pages)]
    measure(target, list(map(visit, paths)))
    print(f"MB after every catalog page and every run's too: {target.worker_megabytes():.0f}")
