"""What only a real WSGI or ASGI server shows."""

import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.mcp_endpoint.client import META, message, mirrored
from tests.mcp_endpoint.processes import serve_project

BODY = json.dumps(message("tools/call", name="test_logging_tool", _meta=META)).encode()
HEADERS = mirrored("tools/call", "test_logging_tool") | {"Content-Type": "application/json"}


@contextmanager
def sender(interface):
    # http.client sends the whole body before it reads, so it sees a socket that is closed early.
    def send(body, headers=None):
        with closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
            connection.request("POST", "/mcp", body, HEADERS | (headers or {}))
            response = connection.getresponse()
            assert json.load(response)["jsonrpc"] == "2.0"
            return response.status

    with serve_project(interface) as url:
        yield send


@pytest.fixture(scope="module", params=["wsgi", "asgi"])
def send(request):
    with sender(request.param) as send:
        yield send


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("size", "status"), [(0, 200), (2**20, 200), (2**20 + 1, 413), (2**23, 413)]
)
def test_body_is_read_up_to_the_limit(size, status, chunked, send):
    body = BODY.rjust(size)
    assert send([body[:10], body[10:]] if chunked else body) == status


def test_refusal_reaches_a_client_that_is_still_sending(send):
    assert send(BODY.rjust(2**23), {"Origin": "https://stranger.example"}) == 403


@pytest.mark.slow
def test_body_declared_too_large_is_refused_before_it_arrives():
    with sender("wsgi") as send:
        assert send(b"{", {"Content-Length": str(2**21)}) == 413
