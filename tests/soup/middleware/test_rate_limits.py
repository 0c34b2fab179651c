import pytest

from catalog.files import upgrading
from soup import environment
from tests.deployment.clients import connect
from tests.servers import serve, tool_request


@pytest.fixture(autouse=True)
def _three_an_hour(settings, db):
    settings.MCP_ENDPOINT = settings.MCP_ENDPOINT | {"RATE_LIMIT": "3/hour"}


def test_the_api_is_limited_for_each_address(client):
    replies = [client.get("/api/specs/", HTTP_X_FORWARDED_FOR=f"192.0.2.{n}") for n in range(4)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
    assert int(replies[-1]["Retry-After"]) > 0
    assert client.get("/api/specs/", REMOTE_ADDR="192.0.2.1").status_code == 200


def test_after_ten_attempts_even_the_right_password_must_wait(client, admin_user):
    def attempt(password):
        return client.post("/admin/login/", {"username": "admin", "password": password}).status_code

    assert [attempt("wrong") for _ in range(10)] == [200] * 10
    assert attempt("password") == 429
    assert client.get("/admin/login/").status_code == 200


@pytest.fixture
def _two_requests_an_hour(settings):
    settings.SITE_RATE_LIMIT = "2/hour"


@pytest.mark.usefixtures("_two_requests_an_hour")
@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("/", "<h1>Too many requests</h1>"),
        ("/no/such/page", "<h1>Too many requests</h1>"),
        ("/idp/jwks.json", '{"error": "temporarily_unavailable"'),
        ("/webauthn/", '{"error": "temporarily_unavailable"'),
        ("/otp/enrol", '{"error": "temporarily_unavailable"'),
        ("/http-signatures/", '{"error": "temporarily_unavailable"'),
        ("/saml/idp", '{"detail": "Too many requests'),
        ("/ssf/", '{"err": "too_many_requests"'),
        ("/scim/v2/Users", '2.0:Error"], "status": "429", "detail": "Too many requests'),
        ("/.well-known/ai-catalog.json", '{"detail": "Too many requests'),
    ],
)
def test_every_route_is_limited_apart_from_tool_calls(client, path, said):
    *served, refused = [client.get(path) for _ in range(3)]
    assert 429 not in [reply.status_code for reply in served]
    assert (refused.status_code, said in refused.text) == (429, True)
    assert int(refused["Retry-After"]) > 0
    assert client.get(path, REMOTE_ADDR="192.0.2.1").status_code != 429

    body, headers = tool_request("list_protocols", {})
    assert client.post("/mcp", body, "application/json", headers=headers).status_code == 200
    assert client.get("/healthz").status_code == 200


@pytest.mark.usefixtures("_two_requests_an_hour")
def test_a_runs_own_requests_are_not_counted(client):
    upgrading.upgrade()
    order = {"protocolId": "oauth2", "flowId": "authorization_code"}
    assert client.post("/api/runs/", order, "application/json").json()["outcome"] == "completed"


@pytest.mark.parametrize(
    ("calls", "site"),
    [("600/minute", "3000/minute"), ("3/hour", "3000/minute"), ("100/second", "30000/minute")],
)
def test_the_sites_limit_rises_with_that_of_calls_and_never_falls(calls, site):
    assert environment.site_rate(calls) == site


@pytest.mark.slow
def test_the_sites_limit_covers_mcps_other_methods():
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    with serve(SHOWCASE_SITE_RATE_LIMIT="2/hour") as server, connect(server.url) as client:
        client.headers["MCP-Protocol-Version"] = "2025-11-25"
        *_, second, third = [client.post("/mcp", json=ping) for _ in range(3)]
    assert second.json()["result"] == {}
    assert (third.status_code, third.json()["error"]["code"]) == (200, 429)
