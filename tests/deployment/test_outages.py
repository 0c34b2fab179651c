"""PostgreSQL and Redis go away and come back."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests import services
from tests.deployment.clients import connect, post_tool
from tests.servers import free_port, serve, wait_until


def test_calls_fail_cleanly_while_postgresql_is_down_and_then_recover(postgresql):
    with serve(DATABASE_URL=postgresql.create("outage")) as server, connect(server.url) as client:
        assert server.call("list_protocols")["count"] == 11
        postgresql.stop()
        try:
            with ThreadPoolExecutor() as pool:
                call = pool.submit(post_tool, client, "list_protocols")
                health, api = pool.map(client.get, ["/healthz", "/api/protocols/"])
        finally:
            postgresql.start()
        assert (call.result().status_code, call.result().json()["error"]["code"]) == (500, -32603)
        assert (health.status_code, health.json()["database"]) == (503, "unavailable")
        assert (api.status_code, api.headers["Content-Type"]) == (503, "application/json")
        wait_until(server.is_up, "the site to recover")
        assert [server.call("list_protocols")["count"] for _ in range(20)] == [11] * 20


def test_a_worker_opens_a_bounded_number_of_connections(postgresql):
    url = postgresql.create("bounded")
    with serve(DATABASE_URL=url) as server, connect(server.url) as client:
        with ThreadPoolExecutor(32) as pool:
            replies = pool.map(lambda _: post_tool(client, "list_protocols"), range(300))
        assert {reply.status_code for reply in replies} == {200}
        with psycopg.connect(postgresql.url()) as database:
            count = "SELECT count(*) FROM pg_stat_activity WHERE datname = 'bounded'"
            assert 1 <= database.execute(count).fetchone()[0] <= 10


@pytest.mark.parametrize("options", ["pool=false", "pool=true", "conn_max_age=60"])
def test_the_database_url_chooses_how_connections_are_kept(postgresql, tmp_path, options):
    url = f"{postgresql.create(tmp_path.name)}?{options}"
    with serve(DATABASE_URL=url) as server:
        assert [server.call("list_protocols")["count"] for _ in range(3)] == [11] * 3


def test_calls_are_served_and_limited_while_redis_is_down():
    port = free_port()
    variables = {"REDIS_URL": f"redis://127.0.0.1:{port}", "SHOWCASE_RATE_LIMIT": "3/hour"}
    with serve(**variables) as server, connect(server.url) as client:
        with services.redis(port):
            assert post_tool(client, "list_protocols").status_code == 200
        statuses = [post_tool(client, "list_protocols").status_code for _ in range(5)]
        assert statuses == [200, 200, 200, 429, 429]
        assert server.log.count("Redis is unavailable") == 1
