import json
import logging

import pytest
from django.test import Client
from drf_spectacular.generators import SchemaGenerator

from soup.inspector import urls
from soup.keys import keyring
from tests.servers import tool_request
from tests.soup.inspector.results import decode
from tests.soup.inspector.tokens import CLAIMS, PEM, jwk, signed

pytestmark = pytest.mark.django_db
URL = "/api/jwt/decode/"


def post(body):
    return Client(enforce_csrf_checks=True).post(URL, body, "application/json")


def call(**arguments):
    body, headers = tool_request("decode_jwt", arguments)
    return Client().post("/mcp", body, "application/json", headers=headers).json()["result"]


@pytest.mark.parametrize(
    "payload",
    [
        {"name": "Zoë 東\0", "id": 9007199254740993, "big": 10**40 + 1},
        b'{"a":"\\ud800","exp":1e999}',
        b'{"a":' * 64 + b"1" + b"}" * 64,
        b"\xff",
    ],
    ids=["exact", "unportable", "deep", "binary"],
)
def test_the_tool_and_the_api_give_the_same_json(payload):
    arguments = {"token": signed(payload), "key": PEM}
    response = post(arguments)
    assert response.json() == call(**arguments)["structuredContent"] == decode(**arguments)
    assert response["Cache-Control"] == "no-store"


@pytest.mark.parametrize("key", [jwk(), {"keys": [jwk()]}], ids=["JWK", "JWK Set"])
def test_a_key_sent_as_an_object_is_that_key(key):
    arguments = {"token": signed(), "key": key}
    expected = decode(arguments["token"], json.dumps(key))
    assert expected["signature"]["verified"]
    assert post(arguments).json() == call(**arguments)["structuredContent"] == expected


def test_a_key_object_of_any_depth_is_no_crash():
    keys = ('{"a":' * depth + "1" + "}" * depth for depth in range(700, 1000, 3))
    bodies = (f'{{"token":"{signed()}","key":{key}}}' for key in keys)
    assert {post(body).status_code for body in bodies} <= {200, 400}


def test_a_token_is_decoded_without_the_final_slash(client):
    response = client.post(URL.removesuffix("/"), {"token": signed()}, "application/json")
    assert response.json()["payload"] == CLAIMS


def test_without_a_key_both_use_the_sandbox_keys():
    token = keyring.signing_key().sign(CLAIMS)
    assert post({"token": token}).json()["signature"]["keySource"] == "sandbox"
    assert post({"token": token, "key": None}).json()["signature"]["keySource"] == "sandbox"
    assert call(token=token)["structuredContent"]["signature"]["keySource"] == "sandbox"


@pytest.mark.parametrize(("token", "cause"), [("abc", "opaque"), ("a" * 70_000, "64 KiB")], ids=len)
def test_both_say_why_a_token_is_unreadable(token, cause):
    response, result = post({"token": token}), call(token=token)
    assert (response.status_code, result["isError"]) == (400, True)
    assert cause in response.json()["detail"]
    assert result["content"][0]["text"] == response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", '"token"'),
        (b"null", '"token"'),
        (b'["a"]', '"token"'),
        (b'{"token":7}', '"token"'),
        (b'{"token":"a","key":7}', "a string, or a JWK"),
        (b'{"token":"a","secret":"b"}', '"key"'),
        (b"token=a", "JSON"),
        (b'{"token":"\xff"}', "JSON"),
        (b'{"token":"\\ud800"}', "JSON"),
        (b"[" * 200_000, "JSON"),
        (b" " * 3_000_000, "over 1 MiB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_body_gets_a_clear_400(body, cause):
    response = post(body)
    assert (response.status_code, response["Cache-Control"]) == (400, "no-store")
    assert cause in response.json()["detail"]


def test_tokens_are_not_logged(caplog):
    caplog.set_level(logging.DEBUG)
    for token in (signed(), "opaque-secret-value"):
        post({"token": token})
        call(token=token)
        assert token[-19:] not in caplog.text
    assert URL in caplog.text


def test_the_openapi_description_has_the_schemas_of_the_tool():
    body, headers = tool_request("decode_jwt", {})
    body |= {"method": "tools/list", "params": {"_meta": body["params"]["_meta"]}}
    headers = {"MCP-Protocol-Version": headers["MCP-Protocol-Version"], "Mcp-Method": "tools/list"}
    listed = Client().post("/mcp", body, "application/json", headers=headers).json()["result"]
    (tool,) = [tool for tool in listed["tools"] if tool["name"] == "decode_jwt"]
    document = SchemaGenerator(patterns=urls.urlpatterns).get_schema(public=True)
    operation = document["paths"][URL]["post"]
    request, response = operation["requestBody"], operation["responses"]["200"]
    assert request["content"]["application/json"]["schema"] == tool["inputSchema"]
    assert response["content"]["application/json"]["schema"] == tool["outputSchema"]
    assert tool["annotations"]["readOnlyHint"] is True
