import io
import os
import re
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from soup.provider.faults import DESCRIPTION
from tests.bad_inputs.sending import Connection, fault

PLANTED = """
from django.core.handlers.base import BaseHandler

def resolve_request(self, request, sound=BaseHandler.resolve_request):
    assert request.path != "/robots.txt", "planted"
    return sound(self, request)

BaseHandler.resolve_request = resolve_request
"""


@pytest.mark.slow
def test_a_small_sweep_reaches_every_route_and_finds_only_a_planted_fault(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(PLANTED)
    only = "^page|^provider /|^mcp /mcp/sandbox 2026|^run oauth2/dpop|^inspect .*oauth2/dpop"
    options = ["--count", "400", "--forms", "0", "--only", only]
    done = subprocess.run(
        [sys.executable, "-m", "tests.bad_inputs", *options],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    report = done.stdout + done.stderr
    assert re.findall("^FAILED .*?(robots|$)", report, re.M) == ["robots"], report
    assert "AssertionError: planted\nSent: b'GET /robots.txt HTTP/1.1" in report
    assert "\n400 bad inputs" in report
    assert "Not reached: []" in report
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("status", "body", "log", "is_fault"),
    [
        (503, "", "", True),
        (200, '{"error": {"code": -32603}}', "", True),
        (200, '{"isError": true, "text": "It failed. Reference: 0123456789ab"}', "", True),
        (201, "The sandbox's client broke down.", "", True),
        (200, "", "ERROR soup\\nTraceback (most recent call last):", True),
        (400, '{"error": {"code": -32602}}', "WARNING django.request Bad Request: /mcp", False),
        (500, DESCRIPTION, "", False),
    ],
)
def test_what_counts_as_a_fault(status, body, log, is_fault):
    assert bool(fault(status, body.encode(), log)) == is_fault


def test_a_request_that_hangs_is_a_fault():
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        closing(Connection(silent.getsockname()[1], io.StringIO(), 0.01)) as connection,
    ):
        assert "No answer: TimeoutError" in connection.send(b"GET / HTTP/1.1\r\n\r\n").fault
