"""What each of the catalog's pages costs once it is warm, beside the SDK's flow read."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import httpx

from tests.benchmarks import peers, report
from tests.benchmarks.load import Target, compare, measure, visit
from tests.servers import NO_ROOTS

NOT_THE_CATALOGS = {"/inspect/", "/jwt/", "/agents/", "/sandbox/"}
SHOWN = 5


def every_path(server):
    """Those of the sitemap, the diagrams and parameters that they link to, and the indexes."""
    with httpx.Client(base_url=server.url, verify=NO_ROOTS, timeout=30) as http:
        listed = ElementTree.fromstring(http.get("/sitemap.xml").content)
        paths = {url[0].text.removeprefix(server.url) for url in listed} - NOT_THE_CATALOGS
        pages = "".join(http.get(path).text for path in paths)
    linked = re.findall(r'href="(/terms/[^"#]+|/protocols/[^"#]+\.svg)', pages)
    return sorted({*paths, *linked, "/sitemap.xml", "/llms.txt", "/search/?q=log+out"})


def run(server, rounds):
    ours, paths = Target("ours", server.port, server.process.pid), every_path(server)
    measure(ours, list(map(visit, paths)))
    # The kernel counts CPU time in ticks of 10 ms, so this only picks those to measure in full.
    roughly = sorted(paths, key=lambda path: -measure(ours, [visit(path)] * 40).cpu_us)
    usual = ["/", "/protocols/oauth2/authorization_code_pkce/", "/terms/", "/sitemap.xml"]
    calls = {replace(ours, name=path): [visit(path)] * 1000 for path in usual + roughly[:SHOWN]}
    with peers.peer(peers.FROM_MEMORY, server) as sdk:
        figures = compare(calls | {sdk: peers.flow_reads(server)}, rounds)
        report.table(f"The usual and the costliest of {len(paths):,} pages", figures)
    ratio = max(figures[page].cpu_us for page in calls) / figures[sdk].cpu_us
    report.goal("Any catalog page, over the SDK's flow read", ratio, 2)
