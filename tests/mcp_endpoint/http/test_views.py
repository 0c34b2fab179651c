import gc
import json
from io import BytesIO

import pytest
from django.test import Client

from tests.mcp_endpoint.client import META, error, message, mirrored, modern, post, reason, result

LIST = message("tools/list", _meta=META)
HEADERS = mirrored("tools/list")
MIB = 2**20


def padded(size):
    return json.dumps(LIST).encode().ljust(size)


@pytest.mark.parametrize("method", ["GET", "DELETE", "PUT", "OPTIONS", "BREW"])
def test_only_post_is_allowed(method):
    response = Client(enforce_csrf_checks=True).generic(method, "/mcp")
    assert error(response) == (405, -32600)
    assert response["Allow"] == "POST"


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", ""])
def test_other_media_types_are_refused(kind):
    assert error(post(LIST, HEADERS, content_type=kind)) == (415, -32600)


@pytest.mark.parametrize(
    "options",
    [
        {"content_type": "Application/JSON; charset=UTF-8"},
        {"path": "/mcp/"},
        {"HTTP_ACCEPT": "text/html"},
        {"HTTP_MCP_SESSION_ID": "stale", "HTTP_LAST_EVENT_ID": "3"},
    ],
)
def test_harmless_variations_change_nothing(options):
    response = post(LIST, HEADERS, **options)
    assert result(response) == result(post(LIST, HEADERS))
    assert "Mcp-Session-Id" not in response
    assert not response.cookies


@pytest.mark.parametrize("chunked", [False, True])
def test_body_may_be_one_mebibyte_and_no_more(chunked, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 100

    def send(body):
        stream = {"CONTENT_LENGTH": "", "wsgi.input": BytesIO(body), "wsgi.input_terminated": True}
        return post(body, HEADERS, **stream if chunked else {})

    assert result(send(padded(MIB)))["tools"]
    assert error(send(padded(MIB + 1))) == (413, -32600)


def test_chunked_body_that_the_server_drops_is_explained():
    response = post(LIST, {"Transfer-Encoding": "chunked"}, CONTENT_LENGTH="")
    assert error(response) == (400, -32700)
    assert "Content-Length" in reason(response)


def test_broken_upload_is_a_parse_error():
    class Broken(BytesIO):
        def read(self, size):
            raise ConnectionResetError

    assert error(post(LIST, HEADERS, **{"wsgi.input": Broken()})) == (400, -32700)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b'{"id": NaN}',
        b'{"id": 1e999}',
        b'{"id": "\xff"}',
        b'{"id": "\\ud800"}',
        b'{"id": ' + b"9" * 5000 + b"}",
        b"[" * 100_000,
        json.dumps(LIST).encode("utf-16"),
    ],
    ids=lambda body: repr(body[:16]),
)
def test_unreadable_body_is_a_parse_error_without_an_id(body):
    response = post(body, HEADERS)
    assert error(response) == (400, -32700)
    assert "id" not in response.json()


def test_nesting_may_be_one_hundred_deep_and_no_more():
    def nested(depth):
        return LIST | {"extra": json.loads("[" * (depth - 1) + "]" * (depth - 1))}

    assert result(post(nested(100), HEADERS))
    assert result(post(LIST | {"wide": [[]] * 500, "text": "[" * 500}, HEADERS))
    assert error(post(nested(101), HEADERS)) == (400, -32700)


@pytest.mark.parametrize(
    ("body", "cause", "echoed"),
    [
        ([LIST], "batch", None),
        ("text", "object", None),
        ({"jsonrpc": "2.0", "id": 1, "result": {}}, "response", 1),
        (LIST | {"jsonrpc": "1.0"}, "jsonrpc", 1),
        ({"jsonrpc": "2.0", "id": "a"}, "method", "a"),
        (LIST | {"method": 5}, "method", 1),
        (LIST | {"params": []}, "params", 1),
        *[(LIST | {"id": bad}, "id", None) for bad in (None, True, 1.5, [], {})],
    ],
)
def test_invalid_envelope_is_refused_with_its_cause(body, cause, echoed):
    response = post(body, HEADERS)
    assert error(response) == (400, -32600)
    assert cause in reason(response)
    assert response.json().get("id", "omitted") == (echoed or "omitted")


@pytest.mark.parametrize("request_id", [0, "", "a-1", -5, 2**70])
def test_id_is_echoed(request_id):
    assert post(LIST | {"id": request_id}, HEADERS).json()["id"] == request_id


def test_notification_is_accepted_whatever_its_headers_and_runs_nothing(registry):
    calls = []
    registry.tool(name="record")(calls.append)
    body = {"jsonrpc": "2.0", "method": "tools/call", "params": {"name": "record"}}
    response = post(body, {"MCP-Protocol-Version": "1999", "Mcp-Method": "other"})
    assert (response.status_code, response.content, calls) == (202, b"", [])


@pytest.mark.parametrize("host", ["stranger.example", "bad host"])
def test_foreign_host_is_refused_in_json(host, settings):
    # CommonMiddleware would refuse it first, with the site's own 400 page.
    settings.MIDDLEWARE = []
    assert error(modern("tools/list", HTTP_HOST=host)) == (400, -32600)


def test_login_required_middleware_does_not_redirect(settings, client):
    login = "django.contrib.auth.middleware.LoginRequiredMiddleware"
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, login]
    assert result(modern("tools/list"))["tools"]
    assert client.get("/mcp/server-card").status_code == 200


def test_mistaken_setting_closes_the_endpoint(configure, caplog):
    configure(AUTH_ISUER="https://login.example.com")
    assert error(modern("tools/list")) == (500, -32603)
    assert "Did you mean 'AUTH_ISSUER'?" in caplog.text


@pytest.mark.parametrize("text", ['"', "\\", '\\"', '"]]]', "]" * 200])
def test_what_a_string_holds_does_not_change_the_nesting(text):
    def nested(depth):
        return LIST | {"text": text, "extra": json.loads("[" * (depth - 1) + "]" * (depth - 1))}

    assert result(post(nested(100), HEADERS))
    assert error(post(nested(101), HEADERS)) == (400, -32700)


def test_a_message_of_very_many_lists_does_not_keep_the_garbage_collector_busy():
    def collections():
        return sum(generation["collections"] for generation in gc.get_stats())

    body = LIST | {"extra": [[]] * 200_000}
    before = collections()
    assert result(post(body, HEADERS))
    assert collections() - before < 20
    assert gc.isenabled()
