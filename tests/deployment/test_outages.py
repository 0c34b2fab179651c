"""A database or Redis goes away, or is busy, and comes back."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests import services
from tests.builtin import PROTOCOL_COUNT
from tests.deployment.clients import connect, connect_shared, post_tool
from tests.servers import free_port, install, serve, wait_until


def test_calls_fail_cleanly_while_postgresql_is_down_and_then_recover(postgresql, migrated_url):
    with serve(DATABASE_URL=migrated_url) as server, connect_shared(server.url) as client:
        assert server.call("list_protocols")["count"] == PROTOCOL_COUNT
        postgresql.stop()
        try:
            with ThreadPoolExecutor() as pool:
                call = pool.submit(post_tool, client, "list_protocols")
                health, api, page = pool.map(client.get, ["/healthz", "/api/protocols/", "/"])
        finally:
            postgresql.start()
        assert (call.result().status_code, call.result().json()["error"]["code"]) == (500, -32603)
        assert (health.status_code, health.json()["database"]) == (503, "unavailable")
        assert (api.status_code, api.headers["Content-Type"]) == (503, "application/json")
        assert (page.status_code, "Try again shortly." in page.text) == (503, True)
        wait_until(server.is_up, "the site to recover")
        assert [server.call("list_protocols")["count"] for _ in range(20)] == [PROTOCOL_COUNT] * 20


def test_a_worker_opens_a_bounded_number_of_connections(migrated_url):
    with serve(DATABASE_URL=migrated_url) as server, connect_shared(server.url) as client:
        with ThreadPoolExecutor(32) as pool:
            replies = pool.map(lambda _: post_tool(client, "list_protocols"), range(300))
        assert {reply.status_code for reply in replies} == {200}
        with psycopg.connect(migrated_url) as database:
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            count = f"SELECT count(*) FROM pg_stat_activity WHERE {others}"
            assert 1 <= database.execute(count).fetchone()[0] <= 10


@pytest.mark.parametrize("options", ["pool=false", "pool=true", "conn_max_age=60"])
def test_the_database_url_chooses_how_connections_are_kept(migrated_url, options):
    with serve(DATABASE_URL=f"{migrated_url}?{options}") as server:
        assert [server.call("list_protocols")["count"] for _ in range(3)] == [PROTOCOL_COUNT] * 3


def test_calls_are_served_and_limited_while_redis_is_down():
    port = free_port()
    variables = {"REDIS_URL": f"redis://127.0.0.1:{port}", "SHOWCASE_RATE_LIMIT": "3/hour"}
    with serve(**variables) as server, connect(server.url) as client:
        with services.redis(port):
            assert post_tool(client, "list_protocols").status_code == 200
        statuses = [post_tool(client, "list_protocols").status_code for _ in range(5)]
        assert statuses == [200, 200, 200, 429, 429]
        assert server.log.count("Redis is unavailable") == 1


def test_while_sqlite_is_busy_writers_get_503_and_readers_are_served(tmp_path):
    sign_in = "/idp/authorize?client_id=demo-web&response_type=code&redirect_uri="
    with (
        serve(install(tmp_path)) as server,
        connect_shared(server.url) as client,
        closing(sqlite3.connect(tmp_path / "soup.sqlite3")) as importer,
        ThreadPoolExecutor(40) as pool,
    ):
        sign_in += f"{server.url}/idp/callback"
        order = {"protocolId": "oauth2", "flowId": "authorization_code"}
        importer.execute("BEGIN IMMEDIATE")
        # Shorter than the 30 seconds that a command waits.
        client.timeout = 25
        pages = [
            pool.submit(client.get, sign_in, headers={"Accept": "text/html"}) for _ in range(34)
        ]
        token = pool.submit(
            client.post, "/idp/device_authorization", data={"client_id": "demo-device"}
        )
        run = pool.submit(client.post, "/api/runs/", json=order)
        assert post_tool(client, "list_protocols").status_code == 200
        replies = [each.result() for each in (*pages, token, run)]
        importer.rollback()
        assert client.get(sign_in).status_code == 200
    assert {(reply.status_code, reply.headers["Retry-After"]) for reply in replies} == {(503, "5")}
    assert "<h1>Service unavailable</h1>" in replies[0].text
    assert token.result().json()["error"] == "temporarily_unavailable"
    assert "Try again shortly." in run.result().json()["detail"]
