"""A token's report says what its receiver would find."""

import re

import pytest

from tests.soup.runs import wire

VERIFIED, OWN_KEY = "Signature verified", "Signed by its own key"
SIGNATURE_WHAT_IFS = [
    (flow, variant.id)
    for flow in wire.FLOWS
    if flow.startswith(("oauth2/", "oidc/", "ssf/"))
    for variant in wire.variants(flow).values()
    if re.search("signature|algorithm|dpop_key", variant.refused_by)
]


@pytest.fixture
def reports(start, client):
    """Each token's name and verdict, and whether the page says that its request was refused."""

    def reports(flow, variant=None, **inputs):
        page = client.get(start(flow, variant, **inputs)["url"]).text
        found = re.findall(r"Inspect <code>(\w+)(.*?)callout verdict.*?<strong>(.*?)<", page, re.S)
        return [(name, verdict, "was refused" in before) for name, before, verdict in found]

    return reports


@pytest.mark.parametrize("alg", ["ES256", "Ed25519"])
def test_an_impostors_assertion_is_checked_with_the_registered_key(reports, alg):
    shown = reports("oauth2/private_key_jwt", "wrong_key", alg=alg)
    assert shown == [("client_assertion", "Invalid signature", True)]


@pytest.mark.parametrize(("flow", "variant"), SIGNATURE_WHAT_IFS)
def test_a_token_refused_for_its_key_is_never_shown_as_verified(reports, flow, variant):
    _, verdict, _ = reports(flow, variant)[-1]
    assert verdict in ("Invalid signature", "Not signed", OWN_KEY)


def test_a_good_signature_does_not_hide_a_refusal(reports):
    flow = "oauth2/private_key_jwt"
    assert reports(flow)[0] == ("client_assertion", VERIFIED, False)
    assert reports(flow, "wrong_audience") == [("client_assertion", VERIFIED, True)]


def test_each_jwt_is_shown_once_and_a_proof_vouches_only_for_its_own_key(reports):
    assert reports("oauth2/dpop", "stolen_token") == [
        ("DPoP", OWN_KEY, False),
        ("DPoP", OWN_KEY, False),
        ("access_token", VERIFIED, True),
        ("DPoP", OWN_KEY, True),
    ]
