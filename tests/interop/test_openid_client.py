"""npm's openid-client against the sandbox's provider, over a real socket."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.servers import serve

HERE = Path(__file__).parent
SCENARIOS = [
    "discovery",
    "registration",
    "code_with_pkce",
    "hybrid",
    "refresh",
    "userinfo",
    "device",
    "ciba",
    "pairwise",
    "pushed_request",
    "signed_request_object",
    "dpop",
    "private_key_jwt",
    "introspection",
    "revocation",
    "logout",
]


@pytest.fixture(scope="module")
def issuer():
    assert shutil.which("node"), "Install Node 22 or later, and put it on PATH."
    assert (HERE / "node_modules/openid-client").exists(), f"Run `npm install` in {HERE}."
    with serve() as server:
        yield f"{server.url}/idp"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_openid_client_completes(issuer, scenario):
    command = ["node", HERE / "openid_client.js", issuer, scenario]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
