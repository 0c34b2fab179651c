"""What one anonymous request can cost, beside the costliest sandbox run."""

import http.client
import json
import statistics
from contextlib import closing

from tests.benchmarks import costly_messages, costly_requests, costly_services, peers, report
from tests.benchmarks.costly_requests import JSON, Probe
from tests.benchmarks.load import Target, compare

SHOWN = 12
# The kernel counts CPU time in ticks of 10 ms.
BATCH = 5


def send(target, probe):
    with closing(http.client.HTTPConnection("127.0.0.1", target.port)) as connection:
        method = "GET" if probe.body is None else "POST"
        headers = {"Accept-Encoding": "gzip"} | probe.headers
        connection.request(method, probe.path, probe.body, headers)
        response = connection.getresponse()
        response.read()
    assert response.status == probe.status, f"{probe.name}: {response.status}"
    return response


def milliseconds(target, probe, rounds):
    def batch():
        before = target.cpu_seconds()
        for _ in range(BATCH):
            send(target, probe)
        return (target.cpu_seconds() - before) / BATCH * 1000

    send(target, probe)
    return statistics.median(batch() for _ in range(rounds))


def ranked(target, probes, rounds):
    """Every probe is measured once, and the costliest in full."""
    roughly = sorted(probes, key=lambda probe: -milliseconds(target, probe, 1))
    costs = {probe.name: milliseconds(target, probe, rounds) for probe in roughly[:SHOWN]}
    return sorted(costs.items(), key=lambda item: -item[1])


def every_run(server):
    """Runs each flow. Returns what starts those runs, and the pages of the flows and the runs."""
    runs, pages = [], []
    for protocol in server.call("list_protocols")["protocols"]:
        for flow in server.call("list_protocol_flows", protocolId=protocol["id"])["flows"]:
            name = f"{protocol['id']}/{flow['id']}"
            pages.append(Probe(f"The page of {name}", f"/protocols/{name}/", 200))
            if flow["executable"]:
                order = json.dumps({"protocolId": protocol["id"], "flowId": flow["id"]})
                runs.append(Probe(name, "/api/runs/", 201, order, JSON))
                path = send(server, runs[-1]).headers["Location"].partition("/api")[2]
                pages.append(Probe(f"The page of a run of {name}", path, 200))
    return runs, pages


def run(server, rounds):
    target = Target("ours", server.port, server.process.pid)
    runs, pages = every_run(server)
    name, costliest_run = ranked(target, runs, rounds)[0]
    with peers.peer(peers.FROM_MEMORY, server) as sdk:
        read = compare({sdk: peers.flow_reads(server)}, rounds)[sdk].cpu_us / 1000
    print(f"\nThe costliest run is {name}: {costliest_run:.0f} ms. The SDK's read: {read:.2f} ms.")
    report.goal("The costliest run, over the SDK's flow read", costliest_run / read, 50)
    probes = [
        *costly_requests.every(),
        *costly_services.every(server),
        *costly_messages.every(),
        *pages,
    ]
    costs = ranked(target, probes, rounds)
    print(f"\n| Request | CPU ms | Runs |\n|{' --- |' * 3}")
    for name, cost in costs:
        print(f"| {name} | {cost:.0f} | {cost / costliest_run:.1f} |")
    report.goal("The costliest request, over the costliest run", costs[0][1] / costliest_run, 5)
