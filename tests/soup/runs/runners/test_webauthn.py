import pytest

from soup.runs.models import load
from soup.services.webauthn.models import Passkey
from tests.soup.runs import wire

FLOWS = [flow for flow in wire.FLOWS if flow.startswith("webauthn/")]


@pytest.mark.parametrize("flow", FLOWS)
def test_a_run_shows_each_check_and_says_what_stands_in(start, client, flow):
    run = start(flow)
    recording = load(run["id"]).recording
    internal = {id for id, step in wire.steps(run).items() if step.type == "internal"}
    assert internal <= {note.step for note in recording.notes if note.values}
    assert {"stands in" in message.stand_in for message in recording.messages} == {True}
    assert "UV (user verified)" in client.get(run["url"]).text
    assert Passkey.objects.get().pool == "runs"


def test_direct_attestation_is_signed_and_verified(start):
    run = start("webauthn/registration", attestation="direct")
    notes = load(run["id"]).recording.notes
    assert [n.values for n in notes if n.step == "check_attestation"] == [{"found": "packed"}]


def test_the_what_ifs_hold_on_a_domain_with_https(start, configure):
    configure("https://soup.example")
    what_ifs = [(flow, variant) for flow in FLOWS for variant in wire.variants(flow)]
    assert {start(*each)["outcome"] for each in what_ifs} == {"stopped"}


def test_the_servers_failed_check_is_shown_at_its_step(start):
    run = start("webauthn/authentication", "cloned_counter")
    last = run["checks"][-1]
    assert (last["step"], last["passed"]) == (run["endedBy"]["step"], False)
    assert run["endedBy"]["error"] == "assertion.counter"
