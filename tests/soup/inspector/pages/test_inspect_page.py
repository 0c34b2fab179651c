import json
import socket

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from tests.servers import tool_request
from tests.soup.inspector.messages import CALLBACK, authorize, entry, har
from tests.soup.inspector.pages.test_page import words
from tests.soup.inspector.results import inspect
from tests.soup.inspector.saml import documents
from tests.soup.inspector.tokens import signed

pytestmark = pytest.mark.django_db
MARKUP = '</textarea>"><img src=x>'


def page(client, text, **fields):
    response = client.post("/inspect/", {"text": text, **fields})
    assert (response.status_code, "no-store" in response["Cache-Control"]) == (200, True)
    return response.text


def api(body):
    return Client(enforce_csrf_checks=True).post("/api/inspect/", body, "application/json")


def tool(arguments):
    body, headers = tool_request("inspect_message", arguments)
    return Client().post("/mcp", body, "application/json", headers=headers).json()["result"]


def test_the_tool_and_the_api_give_the_same_json():
    asked = {"text": documents.response(), "key": documents.CERTIFICATE, "at": documents.THEN}
    assert api(asked).json() == tool(asked)["structuredContent"] == inspect(**asked)
    assert api(asked)["Cache-Control"] == "no-store"


def test_text_that_a_client_has_parsed_is_that_text():
    asked = {"text": {"error": "invalid_grant"}}
    assert api(asked).json() == tool(asked)["structuredContent"] == inspect(**asked)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [({"text": "hello"}, "It was tried as"), ({"text": authorize(), "at": "noon"}, "a time like")],
    ids=["text", "at"],
)
def test_both_say_why_they_refuse(asked, cause):
    assert (api(asked).status_code, tool(asked)["isError"]) == (400, True)
    assert cause in api(asked).json()["detail"] == tool(asked)["content"][0]["text"]


@pytest.mark.parametrize(
    "body", [[], {}, {"text": 1}, {"text": authorize(), "secret": "s"}], ids=len
)
def test_the_api_refuses_other_bodies(body):
    assert api(body).status_code == 400


def test_the_page_explains_fields_cites_rules_and_links_to_the_step(client):
    shown = page(client, authorize(code_challenge=None))
    for expected in [
        'href="/terms/redirect_uri/"',
        'href="/protocols/oidc/oidc_authorization_code/#step-authorization_request"',
        "RFC 9700 §2.1.1",
    ]:
        assert expected in shown
    assert 'href="/terms/name_id/"' in page(client, documents.response())
    assert "Two tabs or workers" in page(client, '{"error": "invalid_grant"}')


def test_a_trace_is_drawn_on_its_flow_with_the_step_that_failed(client):
    shown = page(client, json.dumps(har(entry(authorize()), entry(f"{CALLBACK}?code=c&state=x"))))
    assert 'id="diagram"' in shown
    assert ' ending" id="step-check_state"' in shown
    assert "Failed at step 7" in words(shown)
    assert "Not seen" in shown


@pytest.mark.parametrize(
    "text",
    [
        MARKUP,
        authorize(redirect_uri=MARKUP, **{MARKUP: "1"}),
        json.dumps({"error": MARKUP, "error_description": MARKUP}),
        documents.response(documents.assertion(f"<![CDATA[{MARKUP}]]>")),
        signed({MARKUP: MARKUP, "iss": MARKUP}, alg="HS256") + MARKUP,
        json.dumps(har(entry(authorize(client_id=MARKUP).replace("id.ex", MARKUP), 400))),
    ],
    ids=["junk", "URL", "error", "SAML", "token", "trace"],
)
def test_markup_stays_text_and_what_was_typed_is_kept(client, text):
    shown = page(client, text, key=MARKUP, issuer=MARKUP, nonce=MARKUP)
    assert "<img src=x" not in shown
    assert f"\n{escape(text)}</textarea>" in shown


def test_nothing_is_stored_logged_or_fetched(client, caplog, monkeypatch):
    page(client, signed())
    caplog.set_level("DEBUG")
    monkeypatch.setattr(socket, "getaddrinfo", None)
    request = signed({"state": "unique"}, jku="https://unique.example/keys")
    text = authorize(state="unique", request=request, request_uri="https://unique.example/r")
    with CaptureQueriesContext(connection) as queries:
        assert "unique" in page(client, text)
        assert api({"text": text}).status_code == 200
        assert tool({"text": f"unique {documents.response()[:200]}"})["isError"]
    assert not any(
        q["sql"].startswith(("INSERT", "UPDATE")) or "unique" in q["sql"] for q in queries
    )
    assert "unique" not in caplog.text


def test_the_example_has_something_to_find(client):
    assert "pkce_missing" in page(client, "", example="1")
