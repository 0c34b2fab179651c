import pytest

from tests.mcp_endpoint.client import error, modern, post, result

APP = "https://app.example.org"


def status(origin, **environ):
    return modern("tools/list", headers={"Origin": origin}, **environ).status_code


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        (None, 200),
        ("https://example.com", 200),
        ("https://example.com:443", 200),
        (APP, 200),
        ("http://example.com", 403),
        ("https://example.com:8443", 403),
        ("https://example.com.evil.example", 403),
        ("https://example.com@evil.example", 403),
        ("https://example.com/", 403),
        ("https://sub.example.com", 403),
        ("http://testserver", 403),
        ("https://localhost", 403),
        ("null", 403),
        ("*", 403),
        ("", 403),
    ],
)
def test_origin_must_be_the_sites_own_or_listed(origin, expected, configure, settings):
    configure(BASE_URL="https://Example.com/")
    settings.CORS_ALLOWED_ORIGINS = [APP, "null", "*"]
    settings.CORS_ALLOW_ALL_ORIGINS = True
    settings.CORS_ALLOWED_ORIGIN_REGEXES = [".*"]
    assert status(origin) == expected


@pytest.mark.parametrize("base", ["localhost", "[::1]"])
@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]"])
def test_loopback_names_are_one_origin_on_the_same_port(base, host, configure):
    configure(BASE_URL=f"http://{base}:8000")
    assert (status(f"http://{host}:8000"), status(f"http://{host}:8001")) == (200, 403)


@pytest.mark.parametrize(
    ("allowed", "debug", "host", "expected"),
    [
        (["shop.example"], False, "shop.example", 200),
        ([".example"], False, "shop.example", 200),
        (["*"], False, "rebound.example", 403),
        (["*"], True, "rebound.example", 403),
        ([], True, "localhost:8000", 200),
    ],
)
def test_without_a_base_url_only_a_named_host_is_the_own_origin(
    allowed, debug, host, expected, settings
):
    settings.ALLOWED_HOSTS, settings.DEBUG = allowed, debug
    assert status(f"http://{host}", HTTP_HOST=host) == expected


def test_origin_is_checked_before_anything_else(client):
    foreign = {"Origin": "https://stranger.example"}
    assert error(client.get("/mcp", headers=foreign)) == (403, -32600)
    response = post(b"{", foreign, content_type="text/plain")
    assert error(response) == (403, -32600)
    assert "Access-Control-Allow-Origin" not in response


def test_listed_origin_needs_no_cors_app(echo, settings, client):
    echo({"type": "object", "properties": {"a": {"type": "string", "x-mcp-header": "Region"}}})
    settings.CORS_ALLOWED_ORIGINS = [APP]
    asking = {"Access-Control-Request-Method": "POST"}
    preflight = client.options("/mcp", headers=asking | {"Origin": APP})
    assert (preflight.status_code, preflight["Access-Control-Allow-Origin"]) == (200, APP)
    assert set(preflight["Access-Control-Allow-Headers"].split(", ")) == {
        *("Authorization", "Content-Type", "MCP-Protocol-Version"),
        *("Mcp-Method", "Mcp-Name", "Mcp-Param-Region"),
    }
    response = modern("tools/list", headers={"Origin": APP})
    assert result(response)
    assert (response["Access-Control-Allow-Origin"], response["Vary"]) == (APP, "Origin")
    assert "Access-Control-Allow-Credentials" not in response
    assert client.options("/mcp", headers=asking | {"Origin": f"{APP}:1"}).status_code == 403
