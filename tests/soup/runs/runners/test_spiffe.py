"""What SPIFFE's runs show, beyond what every run is held to."""

import json

import pytest

from soup.runs.models import load
from tests.soup.runs import wire


def values(run, step):
    (message,) = (m for m in run["messages"] if m["step"] == step and not m["aside"])
    return message["values"]


def test_a_rotation_overlaps_the_roots_and_leaves_the_sites_bundle_alone(start, client):
    before = client.get("/spiffe/example.com/bundle.json").json()
    run = start("spiffe/certificate_rotation")
    old, new = "CN=example.com root 1", "CN=example.com root 2"
    steps = "svid_response", "bundle_update", "svid_update", "final_update"
    both = f"{new}, {old}"
    assert [values(run, step)["bundle"] for step in steps] == [old, both, both, new]
    assert values(run, "new_connection")["Issuer"] == new
    assert client.get("/spiffe/example.com/bundle.json").json() == before


def test_federation_fetches_the_sites_bundle_and_then_one_that_only_the_run_sees(start, client):
    run = start("spiffe/trust_bundle_federation")
    first, second = (json.loads(each["response"]["body"]) for each in run["exchanges"])
    assert client.get("/spiffe/partner.example.com/bundle.json").json() == first
    assert second["spiffe_sequence"] == first["spiffe_sequence"] + 1
    assert "root 2" in values(run, "distribute_update")["federated_bundles"]


def test_a_runs_token_works_outside_the_run(start, client):
    token = wire.token(start("spiffe/jwt_svid_issuance"), "svid")
    response = client.get("/spiffe/reports", headers={"Authorization": f"Bearer {token}"})
    assert response.json()["caller"] == "spiffe://example.com/billing"


@pytest.mark.parametrize(
    ("flow", "variant", "last"),
    [
        ("x509_svid_issuance", "missing_metadata", {"code": "InvalidArgument"}),
        ("x509_svid_issuance", "unregistered_process", {"code": "PermissionDenied"}),
        ("mtls_handshake", "wrong_server", {"From": "client"}),
        ("mtls_handshake", "signing_certificate", {"From": "server"}),
        ("mtls_handshake", "copied_certificate", {"From": "server", "Alert": "decrypt_error"}),
    ],
)
def test_a_refusal_is_the_last_message(start, flow, variant, last):
    assert last.items() <= start(f"spiffe/{flow}", variant)["messages"][-1]["values"].items()


@pytest.mark.parametrize("flow", [flow for flow in wire.FLOWS if flow.startswith("spiffe/")])
def test_a_run_names_its_stand_ins_and_never_goes_back_a_step(start, flow):
    run = start(flow)
    assert all(message["standIn"] for message in run["messages"])
    recording, order = load(run["id"]).recording, list(wire.steps(run))
    moments = sorted([*recording.messages, *recording.notes], key=lambda each: each.position)
    steps = [moment.step for moment in moments]
    assert steps == sorted(steps, key=order.index)
