"""A protocol that the engine has never met, added as files and nothing else."""

import base64
import html
import json
import re
import sys
from textwrap import dedent, indent

import jsonschema
import pytest
from django.db import OperationalError
from django.http import HttpResponse
from django.urls import include, path

from catalog import models
from mcp_endpoint.shared import schema_of
from soup.runs import registry, runners
from soup.runs.result_types import WholeRun
from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal
from tests.catalog.samples import SAMPLE, clear_catalog, forget_pages, load
from tests.soup.runs import wire

CBOR = bytes.fromhex("a1016461ff00fe")
SCIM_ERROR = {"scimType": "uniqueness", "detail": "That userName is taken.", "status": "409"}
PROTOCOL = """
from soup.runs.engine.rules import ProtocolRules
RULES = ProtocolRules(may_request=lambda name: name == "echo")
"""
FLOW = """
import httpx
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant

STEPS = ("ask", "hand_over_the_ticket")
TAKEN = Variant("taken", "it is taken", "", *STEPS, refused_by="name.taken", lesson="")

def echo(body, media_type, status=200):
    url = f"http://localhost:8000/echo?status={status}"
    return httpx.Request("POST", url, content=body, headers={"Content-Type": media_type})

@runner([], [TAKEN])
def play(run):
"""


def show(request, refusal):
    return HttpResponse(refusal.description, "text/plain", refusal.status)


@Guard("demo", show).endpoint("POST")
def echo(request):
    request.META.get("demo.meanwhile", bool)()
    if request.body == b"taken":
        raise Refusal("name.taken", "It is taken.", 409)
    if request.body == b"outage":
        raise OperationalError("The database is down.")
    return HttpResponse(request.body, request.content_type, int(request.GET["status"]))


urlpatterns = [path("echo", echo, name="echo"), path("", include("soup.urls"))]
pytestmark = pytest.mark.urls(__name__)


@pytest.fixture
def add_runner(tmp_path, monkeypatch):
    """Makes a script the runner of the sample flow."""
    clear_catalog()
    load(SAMPLE)
    monkeypatch.setattr(runners, "__path__", [*runners.__path__, str(tmp_path)])

    def add_runner(script):
        (tmp_path / "demo").mkdir()
        (tmp_path / "demo/__init__.py").write_text(PROTOCOL)
        (tmp_path / "demo/till_ticket.py").write_text(FLOW + indent(dedent(script), "    "))
        registry.flows.cache_clear()
        forget_pages()

    yield add_runner
    registry.flows.cache_clear()
    for name in [name for name in sys.modules if name.startswith(f"{runners.__name__}.demo")]:
        del sys.modules[name]


@pytest.fixture
def play(add_runner, start, client):
    """Runs a script, and gives the run and its page."""

    def play(script, variant=None):
        add_runner(script)
        run = start("demo/till_ticket", variant)
        jsonschema.validate(run, schema_of(WholeRun))
        assert client.get(f"/api/runs/{run['id']}/").json() == run
        page = client.get(run["url"])
        assert page.status_code == client.get(run["harUrl"]).status_code == 200
        return run, page.text

    return play


def test_a_new_file_makes_its_flow_executable(play, client):
    assert 'action="/runs/"' not in client.get("/protocols/demo/till_ticket/").text
    run, _ = play('run.note("ask", "Asks.")')
    assert run["outcome"] == "completed"
    assert 'action="/runs/"' in client.get("/protocols/demo/till_ticket/").text


@pytest.mark.parametrize("body", ["[1, 2]", "", "null", '"text"', "{cut", '{"access_token": 1}'])
def test_any_json_body_is_recorded_as_it_was(play, body):
    run, _ = play(f'run.send(STEPS, echo({body!r}, "application/json"))')
    (exchange,) = run["exchanges"]
    assert (run["outcome"], run["tokens"]) == ("completed", [])
    assert exchange["request"]["body"] == exchange["response"]["body"] == body
    assert "encoding" not in exchange["response"]


@pytest.mark.parametrize("media_type", ["application/cbor", "application/json", "text/html"])
@pytest.mark.parametrize("body", [CBOR, b"\x0a\x03\x00ok"])
def test_a_binary_body_is_kept_whole_as_base64(play, client, body, media_type):
    run, page = play(f"run.send(STEPS, echo({body!r}, {media_type!r}))")
    (exchange,) = run["exchanges"]
    stored = {"body": base64.b64encode(body).decode(), "encoding": "base64"}
    assert run["outcome"] == "completed"
    assert stored.items() <= exchange["request"].items()
    assert stored.items() <= exchange["response"].items()
    assert page.count(f"({len(body)} bytes, shown in Base64)") == 2
    for_curl = json.loads(html.unescape(re.search('data-request="(.*?)"', page)[1]))
    assert stored.items() <= for_curl.items()
    content = client.get(run["harUrl"]).json()["log"]["entries"][0]["response"]["content"]
    assert (base64.b64decode(content["text"]), content["encoding"]) == (body, "base64")
    assert content["size"] == len(body)


@pytest.mark.parametrize(
    ("body", "media_type", "status", "description"),
    [
        (json.dumps(SCIM_ERROR), "application/scim+json", 409, "That userName is taken."),
        ('{"err": "invalid_key"}', "application/json", 400, '{"err": "invalid_key"}'),
        ('["no"]', "application/json", 422, '["no"]'),
        ("<Fault>\n  Stale\n</Fault>", "text/xml", 500, "<Fault> Stale </Fault>"),
        ("Not today.", "text/plain", 499, "Not today."),
        ("Closed.", "text/plain", 503, "Closed."),
        ("", "application/json", 412, "Precondition Failed"),
        (CBOR, "application/cbor", 400, "Bad Request"),
    ],
)
def test_an_error_of_any_form_keeps_its_detail(play, body, media_type, status, description):
    run, page = play(f"run.send(STEPS, echo({body!r}, {media_type!r}, {status}))")
    assert run["endedBy"] == {"step": "ask", "error": f"HTTP {status}", "description": description}
    assert html.escape(description) in page


def test_an_outage_that_a_service_meets_is_the_sites_and_not_the_flows(add_runner, post):
    add_runner('run.send(STEPS, echo("outage", "text/plain"))')
    response = post({"protocolId": "demo", "flowId": "till_ticket"})
    assert (response.status_code, response["Retry-After"]) == (503, "5")


@pytest.mark.parametrize(("body", "outcome"), [("taken", "stopped"), ("It is taken.", "failed")])
def test_a_what_if_is_stopped_by_the_id_of_a_services_refusal(play, body, outcome):
    run, _ = play(f'run.tries(TAKEN); run.send(STEPS, echo({body!r}, "text/plain", 409))', "taken")
    assert (run["outcome"], run["endedBy"]["description"]) == (outcome, "It is taken.")


def test_a_form_may_leave_out_what_html_allows(play):
    form = '<title>Bare</title><form method="POST"><input type=hidden name=a><input type=hidden>'
    run, page = play(f"""
        from soup.sandbox.html import Page
        shown = Page(run.send(STEPS, echo({form!r}, "text/html")).text)
        run.compare("ask", "form", "Reads it.", [shown.action, shown.hidden], ["", {{"a": ""}}])
    """)
    assert run["outcome"] == "completed"
    assert "Bare" in page


@pytest.mark.parametrize(
    "script",
    [
        """run.send(STEPS, echo('<t:Ask xmlns:t="urn:t" serial="1"/>', "text/xml"))""",
        'run.record_message("ask", b"", transport="NFC", name="", values={"Ask": 1, "serial": 1})',
    ],
)
def test_the_comparison_with_the_catalog_reads_xml_and_other_messages(play, script):
    models.Parameter.objects.filter(step__flow__slug="till_ticket").delete()
    step = models.Step.objects.get(flow__slug="till_ticket", slug="ask")
    for position, name in enumerate(["Ask", "serial", "absent"]):
        step.parameters.create(name=name, description="Added.", required=True, position=position)
    assert wire.missing_parameters(play(script)[0]) == {("ask", "absent")}


def test_an_aside_goes_on_after_one_inside_it(play):
    run, _ = play("""
        with run.aside("ask", "outer"):
            with run.aside("hand_over_the_ticket", "inner"):
                run.send(STEPS, echo("", "text/plain"))
            run.send(STEPS, echo("", "text/plain"))
        run.send(STEPS, echo("", "text/plain"))
    """)
    assert [(each["step"], each["aside"]) for each in run["exchanges"]] == [
        ("hand_over_the_ticket", "inner"),
        ("ask", "outer"),
        ("ask", None),
    ]


def test_what_a_server_does_is_shown_between_its_request_and_its_response(play):
    run, page = play("""
        def meanwhile():
            run.note("ask", "Thinks it over.")
            run.send(STEPS, echo("Inner body", "text/plain", 202))
        outer = echo("Outer body", "text/plain", 201)
        outer.extensions["meta"] = {"demo.meanwhile": meanwhile}
        run.send(STEPS, outer)
    """)
    assert [each["response"]["status"] for each in run["exchanges"]] == [201, 202]
    shown = ["Outer body", "Thinks it over.", "Inner body", "202 Accepted", "201 Created"]
    assert sorted(shown, key=page.index) == shown


def test_a_message_that_is_not_http_is_recorded_and_shown_in_its_turn(play):
    run, page = play(f"""
        run.record_message(
            "ask", {CBOR!r}, transport="TLS 1.3", name="ClientHello",
            values={{"sni": "<b>", "n": 1}}, stand_in="Handed over in memory.",
        )
        run.send(STEPS, echo("", "text/plain"))
        with run.aside("hand_over_the_ticket", "Afterwards"):
            run.record_message("ask", b"Done", transport="SMS", name="Receipt")
    """)
    hello, receipt = run["messages"]
    assert hello == {
        "step": "ask",
        "aside": None,
        "transport": "TLS 1.3",
        "name": "ClientHello",
        "values": {"sni": "<b>", "n": "1"},
        "standIn": "Handed over in memory.",
        "body": base64.b64encode(CBOR).decode(),
        "encoding": "base64",
    }
    assert (receipt["step"], receipt["aside"], receipt["body"]) == (
        "hand_over_the_ticket",
        "Afterwards",
        "Done",
    )
    shown = ["ClientHello", "Handed over in memory.", "&lt;b&gt;", "/echo", "Afterwards", "Receipt"]
    assert sorted(shown, key=page.index) == shown


def test_a_protocol_may_request_only_what_its_rules_name(play, caplog):
    run, _ = play('run.fetch(STEPS, "http://localhost:8000/idp/jwks.json")')
    assert (run["outcome"], run["exchanges"]) == ("failed", [])
    assert "A run may not request localhost/idp/jwks.json" in caplog.text
