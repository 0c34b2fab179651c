import pytest

from soup.keys import keyring
from soup.keys.models import StoredCertificate
from soup.runs.models import load
from tests.soup.runs import wire

ENCRYPTED = "signed and encrypted"


@pytest.mark.parametrize("flow", ["saml/sp_initiated_sso", "saml/artifact_binding"])
def test_an_encrypted_run_hides_the_user_on_the_wire_and_shows_the_decryption(start, flow):
    run = start(flow, assertion=ENCRYPTED, user="demo-user-2")
    assert run["outcome"] == "completed"
    carried = [str(each) for each in run["exchanges"] if "EncryptedAssertion" in str(each)][-1]
    assert "demo2@" not in carried
    (note,) = [each for each in load(run["id"]).recording.notes if "Assertion" in each.values]
    assert ">demo2@example.com</saml:NameID>" in note.values["Assertion"]
    assert len(str(run)) < 64_000


@pytest.mark.parametrize("variant", wire.variants("saml/sp_initiated_sso"))
def test_encryption_changes_no_what_ifs_outcome(start, variant):
    assert start("saml/sp_initiated_sso", variant, assertion=ENCRYPTED)["outcome"] == "stopped"


def test_a_failed_check_is_shown_with_its_values(start):
    last = start("saml/idp_initiated_sso", "wrong_audience")["checks"][-1]
    assert (last["step"], last["passed"]) == ("check_assertion", False)
    assert last["values"]["received"].endswith("/saml/other-sp")


def test_runs_rotate_nothing_and_follow_a_rotation(start):
    start("saml/metadata")
    keys = list(StoredCertificate.objects.all())
    start("saml/sp_initiated_sso", "rotated_certificate")
    assert (list(StoredCertificate.objects.all()), keyring.current_generation()) == (keys, 1)
    keyring.rotate()
    assert start("saml/metadata")["outcome"] == "completed"


def test_a_signature_that_is_optional_is_not_shown_as_required(start):
    rules = [check["rule"] for check in start("saml/ecp")["checks"]]
    assert "The AuthnRequest must be signed." not in rules
    assert "The Assertion must be signed." in rules


@pytest.mark.parametrize(
    ("flow", "variant"), [("metadata", "edited_acs"), ("ecp", "relayed_request")]
)
def test_an_edit_on_the_way_is_shown(start, client, flow, variant):
    page = client.get(start(f"saml/{flow}", variant)["url"]).text
    assert '<span class="xml-s">"https://attacker.example/acs"</span>' in page


def test_a_client_that_finds_a_relay_writes_a_fault_and_posts_no_response(start):
    run = start("saml/ecp", "relayed_request")
    assert ["soap:Fault" in message["body"] for message in run["messages"]] == [True]
    assert run["exchanges"][-1]["step"] == "authn_request"
