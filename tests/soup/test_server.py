"""A real `soup serve`."""

import asyncio
import http.client
import json
import os
import re
import select
import socket
import stat
from contextlib import closing, suppress
from pathlib import Path

import httpx
import mcp
import pytest

from tests.servers import serve, tool_request


@pytest.fixture(scope="module")
def server():
    with serve(SHOWCASE_CORS_ORIGINS="https://App.example/") as server:
        yield server


@pytest.mark.database
@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_reads_a_flow_and_verifies_a_token(server, mode):
    token = server.run("mint_token").strip()

    async def use():
        async with mcp.Client(f"{server.url}/mcp", mode=mode) as client:

            async def call(tool, **arguments):
                return (await client.call_tool(tool, arguments)).structured_content

            protocol = {"protocolId": (await call("list_protocols"))["protocols"][0]["id"]}
            listed = (await call("list_protocol_flows", **protocol))["flows"][0]
            described = await call("describe_protocol_flow", **protocol, flowId=listed["id"])
            return listed, described["flow"], await call("decode_jwt", token=token)

    listed, flow, decoded = asyncio.run(use())
    assert len(flow["steps"]) == listed["steps"] > 1
    assert flow["url"].startswith(server.url)
    assert decoded["signature"]["verified"]


@pytest.mark.database
def test_the_server_is_on_the_kind_of_database_under_test(server):
    server.call("list_protocols")
    has_file = Path(server.env["SHOWCASE_DATA_DIR"], "soup.sqlite3").exists()
    assert has_file != os.environ.get("DATABASE_URL", "").startswith("postgres")


def test_the_start_says_where_the_site_is_and_how_to_make_an_admin(server):
    assert f"{server.url}/mcp\n" in server.log
    assert "soup createsuperuser\n" in server.log


def test_the_database_and_the_secret_key_are_private(server):
    server.call("list_protocols")  # SQLite makes the -wal file when a table is first read.
    for name in ("soup.sqlite3", "soup.sqlite3-wal", "secret_key"):
        assert stat.S_IMODE(Path(server.env["SHOWCASE_DATA_DIR"], name).stat().st_mode) == 0o600


def test_static_files_are_served_with_debug_off(server):
    assert httpx.get(f"{server.url}/static/admin/css/base.css").status_code == 200
    assert "DEBUG" not in httpx.get(f"{server.url}/nothing/").text


@pytest.mark.database
def test_a_health_check_may_send_any_host(server):
    assert httpx.get(f"{server.url}/healthz", headers={"Host": "10.0.0.7"}).json()["status"] == "ok"
    assert httpx.get(server.url, headers={"Host": "10.0.0.7"}).status_code == 400


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_the_root_has_no_oauth_metadata_and_says_so_in_json(server, method):
    response = httpx.request(method, f"{server.url}/.well-known/oauth-authorization-server")
    assert (response.status_code, response.json()) == (404, {"detail": "Not found."})


@pytest.mark.parametrize(("origin", "status"), [("https://app.example", 200), ("https://b.c", 403)])
def test_the_cors_list_decides_which_pages_may_call(server, origin, status):
    body, headers = tool_request("list_protocols", {})
    response = httpx.post(f"{server.url}/mcp", json=body, headers=headers | {"Origin": origin})
    assert response.status_code == status
    assert ("Access-Control-Allow-Origin" in response.headers) == (status == 200)


def test_a_chunked_body_is_read(server):
    chunks = iter([b'{"token": ', json.dumps("eyJhbGciOiJub25lIn0.e30.").encode(), b"}"])
    headers = {"Content-Type": "application/json"}
    response = httpx.post(f"{server.url}/api/jwt/decode/", content=chunks, headers=headers)
    assert response.json()["kind"] == "unsecured"


@pytest.mark.parametrize("parameter", ["charset=hex", "charset=ISO-8859-1", "a*=nonsense'en'%41"])
def test_a_content_type_cannot_choose_a_codec(server, parameter):
    body, headers = tool_request("list_protocols", {})
    headers["Content-Type"] = f"application/json; {parameter}"
    assert httpx.post(f"{server.url}/mcp", json=body, headers=headers).status_code == 200
    assert httpx.get(f"{server.url}/search/?q=pkce", headers=headers).status_code == 200


def test_a_body_past_the_limit_is_refused_unread(server):
    connection = http.client.HTTPConnection("localhost", server.port, timeout=30)
    with closing(connection):
        connection.request("POST", "/admin/login/", headers={"Content-Length": 8 * 2**20 + 1})
        assert connection.getresponse().status == 413


def test_the_log_holds_no_token_and_no_forged_line(server):
    token = server.run("mint_token").strip()
    server.call("decode_jwt", token=token)
    httpx.get(f"{server.url}/nothing%0Aforged?access_token={token}")
    httpx.get(server.url, headers={"Host": "forged host"})
    events = server.log.splitlines()[4:]
    assert any("tool='decode_jwt'" in event for event in events)
    assert any("forged" in event for event in events)
    assert all(re.match(r"\d{4}-\d\d-\d\dT\S+Z [A-Z]+ ", event) for event in events)
    assert token not in server.log


def test_a_refused_request_is_logged_with_no_traceback(server):
    assert httpx.get(server.url, headers={"Host": "elsewhere.invalid"}).status_code == 400
    damaged = {"Content-Type": "multipart/form-data", "Cookie": f"csrftoken={'a' * 32}"}
    assert httpx.post(f"{server.url}/jwt/", headers=damaged, content="a").status_code == 400
    assert "Invalid HTTP_HOST header: 'elsewhere.invalid'" in server.log
    assert "Traceback" not in server.log


def test_no_line_of_the_log_grows_with_the_request(server):
    for length in (2000, 20_000):
        httpx.get(f"{server.url}/{'%01' * length}")
    httpx.get(server.url, headers={"Host": "h" * 20_000})
    assert "Not Found: /" in server.log
    assert max(map(len, server.log.splitlines())) < 4000


@pytest.mark.parametrize(("path", "status"), [("/mcp", 400), ("/api/runs/", 413)])
def test_a_body_in_very_many_chunks_is_refused_before_its_end(server, path, status):
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(f"{head}Transfer-Encoding: chunked\r\n\r\n".encode())
        with suppress(ConnectionError):
            for _ in range(500):
                connection.sendall(b"1\r\n \r\n" * 1000)
                if select.select([connection], [], [], 0.05)[0]:
                    break
        response = http.client.HTTPResponse(connection)
        response.begin()
        assert (response.status, b"chunks" in response.read()) == (status, True)


def test_a_content_type_of_any_length_is_read_by_its_start(server):
    headers = {"Content-Type": 'application/json; boundary="' + ";boundary=" * 20_000}
    body = json.dumps({"token": "eyJhbGciOiJub25lIn0.e30."})
    response = httpx.post(f"{server.url}/api/jwt/decode/", content=body, headers=headers)
    assert response.json()["kind"] == "unsecured"


def test_serve_takes_djangos_own_options(tmp_path):
    own = "from soup.settings import *\nMCP_ENDPOINT['TITLE'] = 'Our own'\n"
    (tmp_path / "own_settings.py").write_text(own)
    options = ["--skip-checks", "--settings", "own_settings", "--pythonpath", str(tmp_path)]
    with serve(options=options) as server:
        body, headers = tool_request("list_protocols", {})
        assert (
            '"title":"Our own"' in httpx.post(f"{server.url}/mcp", json=body, headers=headers).text
        )
