"""Every flow and what-if, run for real and held to the catalog."""

import json
import re

import jwt
import pytest
from django.conf import settings

from catalog import models, queries
from soup.inspector.jwt.inspection import inspect_token
from soup.runs import registry
from soup.runs.models import load
from tests import builtin
from tests.examples import messages
from tests.soup.runs import wire

WHAT_IFS = [(flow, variant) for flow in wire.FLOWS for variant in wire.variants(flow)]
# Leaving these out is the attack.
OMITTED = {
    "missing_challenge": ("authorization_request", "code_challenge code_challenge_method"),
    "forged_call": ("proxy_request", "CSRF-Protection"),
    "redirected_document": ("client_metadata_response", "client_id redirect_uris"),
    "no_dpop_proof": ("token_request", "DPoP"),
    "not_pushed": ("authorization_request", "request_uri"),
    "unsigned_request": ("authorization_request", "request"),
    "removal_without_path": ("remove_member_request", "path"),
    "missing_metadata": ("svid_request", "workload.spiffe.io"),
    "unsigned_logout": ("logout_request", "SigAlg Signature"),
    "unencrypted_response": ("authorization_response", "response"),
    "used_as_bearer": ("resource_request", "DPoP htm htu ath"),
}
# Steps between a user and the client, which is the run itself, or within one actor.
WITHOUT_HTTP = {
    *("show_user_code", "start_sign_in", "start_session", "enter_credentials"),
    *("user_gesture", "choose_passkey"),
    *("start_transaction", "transaction_response", "result_request", "result_response"),
}
DESCRIBED_ONLY = {
    *("oauth2/transaction_tokens", "oidc/federation_trust_chain", "scim/cursor_pagination"),
    *("kerberos/ticket_exchange", "kerberos/spnego", "ldap/search_and_bind"),
    *("acme/certificate_order", "fedcm/sign_in", "authzen/access_evaluation"),
    "a2a/authenticated_task",
    *("agentauth/agent_anonymous_registration", "agentauth/agent_claim_ceremony"),
}


def check(run, flow, variant):
    assert run["outcome"] == ("stopped" if variant else "completed"), run["explanation"]
    step, names = OMITTED.get(variant, ("", ""))
    assert wire.missing_parameters(run) == {(step, name) for name in names.split()}
    assert wire.unknown_steps(run) == set()
    assert {note.step for note in load(run["id"]).recording.notes} <= wire.steps(run).keys()
    if variant:
        assert run["endedBy"]["step"] == wire.variants(flow)[variant].stopped_at
        assert run["endedBy"]["description"] in run["explanation"]


def executable():
    flows = (flow for protocol in queries.protocols() for flow in protocol.flows)
    return {f"{flow.protocol}/{flow.id}" for flow in flows if flow.executable}


def test_a_built_in_flow_is_executable_and_has_a_what_if_unless_it_is_only_described():
    built_in = {"/".join(flow) for flow in builtin.FLOWS}
    assert executable() == set(wire.FLOWS) == built_in - DESCRIBED_ONLY
    assert "oauth2/dpop" in wire.FLOWS
    assert all(map(wire.variants, wire.FLOWS))


def check_page(run, page):
    assert page.count("Raw request") == page.count("Raw response") == len(run["exchanges"])
    for step in wire.steps(run):
        assert page.count(f'id="step-{step}"') == 1


def sent_steps(recording):
    """The steps of the flow's own messages, in the order of the first of each."""
    own = [exchange for exchange in recording.exchanges if not exchange.aside]
    sent = [(e.position, e.step) for e in own] + [
        (e.response_position, e.response_step) for e in own
    ]
    sent += [
        (message.position, message.step) for message in recording.messages if not message.aside
    ]
    return list(dict.fromkeys(step for _, step in sorted(sent)))


def unverified_tokens(recording):
    def is_verified(token):
        # A DPoP proof brings its own key.
        own = jwt.get_unverified_header(token.value).get("jwk") if token.name == "DPoP" else None
        key = token.key or (own and json.dumps(own))
        return inspect_token(token.value, key)["signature"]["verified"]

    return [
        token.name for token in recording.tokens if "." in token.value and not is_verified(token)
    ]


def check_examples(recording, flow):
    """Each step that sends has an example like the run's message."""
    described = queries.flow(*flow.split("/"))
    examples = messages.of_run(recording, described)
    assert messages.outdated(described, examples) == [], "Run `make examples`."
    for step in described.steps:
        # A client's own loopback address is no host of the site's.
        assert "localhost" not in step.message.replace('"http://localhost/callback"', "")


@pytest.mark.parametrize("flow", wire.FLOWS)
def test_a_run_sends_the_catalogs_messages_in_order_with_good_tokens(start, client, flow):
    run = start(flow)
    recording, page = load(run["id"]).recording, client.get(run["url"]).text
    check(run, flow, None)
    check_page(run, page)
    assert "Not in this run" not in page
    described = [id for id, step in wire.steps(run).items() if step.type != "internal"]
    # In the others, the user starts at the provider.
    at_app = {"start_logout"} if "channel_logout" not in flow else set()
    assert sent_steps(recording) == [id for id in described if id not in WITHOUT_HTTP | at_app]
    assert unverified_tokens(recording) == []
    assert len(str(run)) < 64_000
    check_examples(recording, flow)


@pytest.mark.parametrize(("flow", "variant"), wire.sweep(WHAT_IFS))
def test_a_what_if_is_stopped_by_its_check_and_can_be_shown(start, client, flow, variant):
    run = start(flow, variant)
    check(run, flow, variant)
    check_page(run, client.get(run["url"]).text)


@pytest.mark.parametrize(
    ("step", "name"),
    [
        ("token_request", "scope"),
        ("token_response", "id_token"),
        ("resource_request", "nonce"),
        ("initial_token_request", "Authorization"),
        ("authorization_response", "code_verifier"),
    ],
)
def test_the_comparison_notices_a_required_parameter_that_was_not_sent(start, step, name):
    row = models.Step.objects.get(flow__slug="dpop", slug=step)
    row.parameters.filter(name=name).delete()
    row.parameters.create(name=name, description="Added.", required=True, position=99)
    assert wire.missing_parameters(start("oauth2/dpop")) == {(step, name)}


def test_the_comparison_notices_a_step_that_was_renamed(start):
    models.Step.objects.filter(flow__slug="dpop", slug="nonce_challenge").update(slug="other")
    run = start("oauth2/dpop")
    assert wire.unknown_steps(run) == {"nonce_challenge"}
    assert wire.missing_parameters(run) == {("other", "error"), ("other", "DPoP-Nonce")}


@pytest.mark.slow
@pytest.mark.parametrize(
    "base_url",
    ["https://soup.example", "http://127.0.0.1:8000", "http://[::1]:8000", "http://soup.test"],
)
def test_every_flow_runs_at_any_base_url_where_a_browser_would(start, configure, base_url):
    configure(base_url)
    passkeys = {flow for flow in wire.FLOWS if flow.startswith("webauthn/")}
    assert set(wire.FLOWS) - executable() == (set() if "https" in base_url else passkeys)
    for flow in sorted(executable()):
        run = start(flow)
        check(run, flow, None)
        assert all(each["request"]["url"].startswith(base_url) for each in run["exchanges"])


MODERN = {"mcp/mcp_tool_call", "mcp/mcp_discovery"}
HANDSHAKE = {"mcp/mcp_legacy_handshake"}


@pytest.mark.parametrize(
    ("endpoint", "expected"),
    [
        ({"PROTOCOL_VERSIONS": ["2026-07-28"]}, MODERN),
        ({"PROTOCOL_VERSIONS": ["2025-06-18"]}, HANDSHAKE),
        ({"PROTOCOL_VERSIONS": ["2025-03-26"]}, HANDSHAKE),
        ({"REQUIRE_HEADERS": False}, MODERN | HANDSHAKE),
        ({"AUTH_ISSUER": settings.IDP_ISSUER}, MODERN | HANDSHAKE),
        ({"AUTH_ISSUER": "https://issuer.example"}, set()),
    ],
)
def test_an_mcp_flow_is_executable_exactly_when_the_settings_let_it_run(
    start, post, configure, endpoint, expected
):
    configure(**endpoint)
    assert executable() & (MODERN | HANDSHAKE) == expected
    for flow in [*expected, "mcp/mcp_authorization"]:
        for variant in [None, *wire.variants(flow)]:
            check(start(flow, variant), flow, variant)
    for flow in (MODERN | HANDSHAKE) - expected:
        response = post({"protocolId": "mcp", "flowId": flow.removeprefix("mcp/")})
        assert response.status_code == 422
        assert "not executable: this site" in response.json()["detail"]


def test_a_token_for_another_api_is_tried_only_on_an_endpoint_that_needs_one(start, configure):
    assert "wrong_audience" not in wire.variants("mcp/mcp_tool_call")
    configure(AUTH_ISSUER=settings.IDP_ISSUER)
    run = start("mcp/mcp_tool_call", "wrong_audience")
    assert (run["outcome"], run["exchanges"][-1]["response"]["status"]) == ("stopped", 401)


@pytest.mark.parametrize("flow", wire.sweep(wire.FLOWS))
def test_a_flows_markdown_lists_its_inputs_and_what_ifs(client, flow):
    page = client.get(f"/protocols/{flow}/", headers={"Accept": "text/markdown"}).text
    offer = page.partition("## Run it")[2].partition("\n## ")[0]
    runner = registry.load(*flow.split("/"))
    names = [*(each.name for each in runner.inputs), *runner.variants]
    assert re.findall(r"^- `(\w+)`:", offer, re.M) == names
