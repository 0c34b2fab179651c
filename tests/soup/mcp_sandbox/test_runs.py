import json

import pytest

from soup.runs import results
from soup.runs.models import load
from tests.soup.runs import wire

PKCE = {"protocolId": "oauth2", "flowId": "authorization_code_pkce"}


@pytest.mark.parametrize("flow", wire.sweep(wire.FLOWS))
def test_summary_is_under_4_kb_and_offers_the_what_ifs(flow, agent):
    order = dict(zip(PKCE, flow.split("/"), strict=True))
    run = agent.call("run_flow", **order).data
    assert (run["outcome"], list(run["variants"])) == ("completed", list(wire.variants(flow)))
    assert len(json.dumps(run | {"tokens": []})) < 4096
    # A request that a server makes while it serves another is answered first.
    recording = load(run["id"]).recording
    ended = {each.response_position: each for each in recording.exchanges}
    ended |= {each.position: each for each in recording.messages}
    told = [message for *_, message in agent.progress]
    assert told == [results.line(ended[position]) for position in sorted(ended)]
    assert sorted(told) == sorted(run["exchanges"])


def test_what_if_says_what_stopped_it_and_the_api_agrees(agent, client):
    typed = {"variant": " Wrong-Verifier", "inputs": '{"user": "demo-user-2"}'}
    run = agent.call("run_flow", **PKCE, **typed).data
    assert (run["outcome"], run["endedBy"]["error"]) == ("stopped", "invalid_grant")
    assert run["exchanges"][-1] == "token_request: POST /idp/token -> 400"
    assert client.get(f"/api/runs/{run['id']}/summary/").json() == run
    whole = agent.call("read_run", runId=run["id"]).data
    assert whole == client.get(f"/api/runs/{run['id']}/").json()
    assert whole["inputs"]["user"] == "demo-user-2"


def test_one_step_has_its_own_messages_and_tokens(agent, client):
    run = agent.call("run_flow", **PKCE).data
    step = agent.call("read_run", runId=f" {run['id']}\n", step="Token-Response").data
    assert [each["step"] for each in step["exchanges"]] == ["token_request"]
    assert "access_token" in [token["name"] for token in step["tokens"]]
    assert step == client.get(f"/api/runs/{run['id']}/?step=token_response").json()
    assert (
        agent.call("read_run", runId=run["id"], step="authorization_request").data["tokens"] == []
    )
    refusal = agent.call("read_run", runId=run["id"], step="token").text
    assert "token_request, " in refusal
    assert client.get(f"/api/runs/{run['id']}/?step=token").json() == {"detail": refusal}


@pytest.mark.parametrize(
    ("tool", "arguments", "help"),
    [
        ("run_flow", PKCE | {"variant": "nope"}, "wrong_verifier"),
        ("run_flow", PKCE | {"inputs": {"usr": "a"}}, "It has: user"),
        ("run_flow", PKCE | {"inputs": {"user": "a"}}, "one of: demo-user-1"),
        ("run_flow", PKCE | {"flowId": "pkce"}, "authorization_code_pkce"),
        ("run_flow", PKCE | {"flowId": "transaction_tokens"}, "not executable"),
        ("read_run", {"runId": "\0"}, "no run with this id"),
    ],
)
def test_mistake_lists_what_is_right(tool, arguments, help, agent):
    result = agent.call(tool, **arguments)
    assert (result.is_error, help in result.text) == (True, True)
