"""The CPU from a new process to a user's first token: `soup provider` beside oidc-provider-mock."""

import statistics
import subprocess
import sys
from pathlib import Path

import httpx
import jwt

from tests.benchmarks import report
from tests.benchmarks.load import Target
from tests.servers import NO_ROOTS, free_port, listening

SOUP = Path(sys.executable).with_name("soup")
PEER = Path(__file__).parents[2] / ".tools/provider-mock/bin/oidc-provider-mock"
REQUEST = {
    "response_type": "code",
    "client_id": "app",
    "redirect_uri": "http://localhost/callback",
    "scope": "openid",
}


def approve_ours(http, issuer, endpoint):
    http.put(f"{issuer}/control", json={"signIn": "ada"}).raise_for_status()
    return http.get(endpoint, params=REQUEST)


def approve_peers(http, issuer, endpoint):
    return http.post(endpoint, params=REQUEST, data={"sub": "ada"})


SERVERS = {
    "`soup provider`": ([SOUP, "provider"], "/default", approve_ours),
    "oidc-provider-mock": ([PEER], "", approve_peers),
}


def cpu_seconds(name, command, path, approve):
    port, quiet = free_port(), subprocess.DEVNULL
    issuer = f"http://localhost:{port}{path}"
    with (
        listening([*command, "--port", str(port)], port, stdout=quiet, stderr=quiet) as process,
        httpx.Client(verify=NO_ROOTS, timeout=30) as http,
    ):
        metadata = http.get(f"{issuer}/.well-known/openid-configuration").json()
        back = approve(http, issuer, metadata["authorization_endpoint"]).headers["Location"]
        form = {"grant_type": "authorization_code", "code": httpx.URL(back).params["code"]}
        form["redirect_uri"] = REQUEST["redirect_uri"]
        tokens = http.post(metadata["token_endpoint"], data=form, auth=("app", "secret")).json()
        (key, *_) = jwt.PyJWKSet.from_dict(http.get(metadata["jwks_uri"]).json()).keys
        assert jwt.decode(tokens["id_token"], key, audience="app")["sub"] == "ada"
        return Target(name, port, process.pid).cpu_seconds()


def run(rounds):
    taken = [
        [cpu_seconds(name, *each) for name, each in SERVERS.items()] for _ in range(rounds + 1)
    ]
    ours, peers = medians = [statistics.median(each) for each in zip(*taken[1:], strict=True)]
    print("\n| From start to first token | CPU ms |\n| --- | --- |")
    for name, seconds in zip(SERVERS, medians, strict=True):
        print(f"| {name} | {seconds * 1000:,.0f} |")
    report.goal("`soup provider` to its first token, over oidc-provider-mock", ours / peers, 2)
