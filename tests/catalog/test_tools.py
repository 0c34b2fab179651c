import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog import models
from tests.catalog.samples import SAMPLE, load

PAGE = "http://localhost:8000/protocols/demo/"
RFC = "https://www.rfc-editor.org/rfc/rfc6749"


def describe(tools, protocol="demo", flow="till_ticket", **part):
    return tools.call("describe_protocol_flow", protocolId=protocol, flowId=flow, **part)


def test_the_site_lists_its_read_only_tools_in_order(tools):
    listed = tools.list_tools()
    assert [tool["name"] for tool in listed] == [
        "list_protocols",
        "list_protocol_flows",
        "describe_protocol_flow",
        "search_catalog",
        "decode_jwt",
        "look_up_term",
        "describe_spec",
        "inspect_message",
    ]
    assert len(json.dumps(listed, separators=(",", ":"))) < 18_000
    for tool in listed:
        assert tool["annotations"]["readOnlyHint"]
        assert tool["outputSchema"]["type"] == "object"
        assert '"additionalProperties": false' not in json.dumps(tool["outputSchema"])
        assert tool["inputSchema"]["additionalProperties"] is False
        assert all(spec["description"] for spec in tool["inputSchema"]["properties"].values())


def test_a_protocol_is_listed_with_its_rfcs_and_page(tools, sample_flow):
    assert tools.call("list_protocols").data == {
        "count": 1,
        "protocols": [
            {
                "id": "demo",
                "name": "Demo tickets",
                "description": "How the café's tills get tickets.",
                "tags": ["internal", "point-of-sale"],
                "rfcs": ["RFC 6749"],
                "url": PAGE,
            }
        ],
    }


@pytest.mark.parametrize(
    ("query", "count"),
    [("rfc6749", 1), (" RFC 6749 ", 1), ("CAFÉ", 1), ("point of sale", 1), ("", 1), ("local", 0)],
)
def test_a_query_matches_everything_about_a_protocol_but_its_url(tools, sample_flow, query, count):
    assert tools.call("list_protocols", query=query).data["count"] == count


def test_a_flow_is_described_as_it_is_listed_with_its_steps_in_full(tools, sample_flow):
    (listed,) = tools.call("list_protocol_flows", protocolId="demo").data["flows"]
    assert listed == {
        "id": "till_ticket",
        "name": "Till ticket",
        "description": "A till asks for a ticket. Nobody signs in.",
        "category": "authorization",
        "status": "current",
        "executable": False,
        "steps": 2,
        "url": f"{PAGE}till_ticket/",
    }
    flow = describe(tools).data["flow"]
    assert flow | {"steps": 2} == listed | {"actors": ["Till", "Office"]}
    assert flow["steps"][0] == {
        "id": "ask",
        "order": 1,
        "name": "Ask",
        "description": "The till asks.",
        "from": "Till",
        "to": "Office",
        "type": "request",
        "parameters": {"grant_type": "Selects the grant.", "scope": "What is wanted."},
        "requiredParameters": ["grant_type"],
        "examples": {"grant_type": "no"},
        "security": ["Keep the secret out of the browser."],
        "references": [
            {"spec": "rfc6749", "section": "4.10", "title": "Tenth", "url": f"{RFC}#section-4.10"}
        ],
    }
    assert flow["steps"][1]["references"][0]["url"] == f"{RFC}#appendix-A.1"


def test_ids_are_matched_as_people_type_them(tools, sample_flow):
    assert describe(tools, " DEMO ", "Till-Ticket\n").data == describe(tools).data


@pytest.mark.parametrize(
    ("protocol", "flow", "closest"),
    [("oauth", "dpop", "oauth2"), ("oauth2", "pkce", "authorization_code_pkce")],
)
def test_an_unknown_id_is_answered_with_the_closest(
    tools, builtin_catalog, protocol, flow, closest
):
    result = describe(tools, protocol, flow)
    assert result.is_error
    assert f"The closest ids are: {closest}" in result.text


@pytest.mark.parametrize("model", [models.Flow, models.Protocol])
def test_a_draft_does_not_exist_for_any_tool(tools, sample_flow, model):
    model.objects.update(draft=True)
    assert describe(tools).is_error
    assert "till_ticket" not in describe(tools, flow="till").text
    assert "till_ticket" not in tools.call("list_protocol_flows", protocolId="demo").text
    assert "till_ticket" not in tools.call("search_catalog", query="till ticket").text


def test_a_larger_flow_takes_no_more_queries(tools, sample_flow):
    def queries_to_describe():
        with CaptureQueriesContext(connection) as queries:
            steps = describe(tools).data["flow"]["steps"]
        return len(steps), len(queries)

    describe(tools)
    load(SAMPLE.replace("Till ticket", "Renamed"), overwrite=True)
    _, for_two_steps = queries_to_describe()
    load(SAMPLE + SAMPLE[SAMPLE.index("      - name: Hand") :] * 40, overwrite=True)
    assert queries_to_describe() == (42, for_two_steps)
    assert queries_to_describe() == (42, 1)


def test_an_agent_gets_every_example_of_the_builtin_catalog(tools, builtin_catalog):
    returned = [
        example
        for flow in models.Flow.objects.select_related("protocol")
        for step in describe(tools, flow.protocol.slug, flow.slug).data["flow"]["steps"]
        for example in step["examples"].values()
    ]
    stored = models.Parameter.objects.exclude(example="").values_list("example", flat=True)
    assert sorted(returned) == sorted(stored)
    assert "urn:ietf:params:oauth:grant-type:device_code" in returned


def test_an_outline_names_the_steps_and_has_none_of_their_text(tools, sample_flow):
    whole, flow = describe(tools).data["flow"], describe(tools, detail="outline").data["flow"]
    assert flow.pop("outline") == [
        {"id": "ask", "order": 1, "name": "Ask", "from": "Till", "to": "Office", "type": "request"},
        {key: whole["steps"][1][key] for key in ("id", "order", "name", "from", "to", "type")},
    ]
    assert flow == whole | {"steps": []}


def test_one_step_keeps_its_order_and_alone_has_its_message(tools, sample_flow):
    models.Step.objects.update(message="HTTP/1.1 200 OK")
    second = describe(tools).data["flow"]["steps"][1]
    assert "message" not in second
    alone = describe(tools, step=" Hand-Over-The-Ticket").data["flow"]["steps"]
    assert alone == [second | {"message": "HTTP/1.1 200 OK"}]
    assert describe(tools, step="").data == describe(tools, detail="full").data


def test_a_step_is_also_found_by_its_number_or_name_unless_that_is_an_id(tools, sample_flow):
    def found(typed):
        return describe(tools, step=typed).data["flow"]["steps"][0]["order"]

    sample_flow.steps.filter(slug="ask").update(name="Knock twice")
    assert [found("knock twice"), found("2")] == [1, 2]
    sample_flow.steps.filter(slug="ask").update(slug="2")
    assert found("2") == 1


def test_an_unknown_step_is_answered_with_the_closest(tools, sample_flow):
    result = describe(tools, step="hand")
    assert result.is_error
    assert "The closest ids are: hand_over_the_ticket, ask" in result.text


@pytest.mark.parametrize("typed", ["rfc6749", "RFC 6749", " rfc-6749 ", "6749", "RFC 6749 (OAuth)"])
def test_a_specification_lists_its_cited_sections(tools, sample_term, typed):
    found = tools.call("describe_spec", specId=typed).data
    assert found["spec"]["textUrl"] == RFC
    assert [section["section"] for section in found["sections"]] == ["4.10", "5.2", "A.1"]
    assert found["sections"][0] == {
        "section": "4.10",
        "title": "Tenth",
        "url": f"{RFC}#section-4.10",
        "steps": [{"protocolId": "demo", "flowId": "till_ticket", "step": "ask"}],
        "terms": [],
    }
    assert found["sections"][1]["terms"] == ["ticket_refused"]


@pytest.mark.parametrize("typed", ["4.10", "§ 4.10", "Section 4.10.", "4"])
def test_a_section_has_the_text_and_notes_of_its_steps(tools, sample_flow, typed):
    (section,) = tools.call("describe_spec", specId="rfc6749", section=typed).data["sections"]
    (step,) = section["steps"]
    assert (step["name"], step["description"]) == ("Ask", "The till asks.")
    assert step["security"] == ["Keep the secret out of the browser."]


def test_a_section_that_is_not_cited_is_answered_with_the_text_and_the_closest(tools, sample_flow):
    result = tools.call("describe_spec", specId="rfc6749", section="4.1")
    assert result.is_error
    assert f"<{RFC}>. The closest cited sections are: 4.10" in result.text
