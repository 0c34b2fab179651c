"""The report that the relying party's page shows after a ceremony."""

import json

import pytest
from hypothesis import given, settings

from tests.soup.idp.test_bad_input import changes
from tests.soup.services.webauthn.device import (
    BE,
    BS,
    UP,
    UV,
    Device,
    begin,
    call,
    finish,
    refusal,
)

pytestmark = pytest.mark.django_db
URL = "/webauthn/report"


def report(client, /, **made):
    begun = begin("registration")
    credential = Device().create(begun, **made)
    answer = finish(begun, credential).json()
    body = {"options": begun["publicKey"], "credential": credential, "answer": answer}
    return client.post(URL, body, "application/json").text


@pytest.mark.parametrize(
    ("made", "said"),
    [
        ({}, "bound to one device"),
        ({}, "The credential ID must not be registered"),
        ({}, "ES256 (-7)"),
        ({"flags": UP | UV | BE}, "can be synced, but has not been"),
        ({"flags": UP | UV | BE | BS}, "The passkey is synced"),
        ({"count": 3}, "It is at 3."),
        ({"flags": UP}, "was not verified"),
        ({"flags": UP}, "Failed.</strong> The UV flag"),
        ({"wrap": {"fmt": "packed"}}, "signed for itself"),
        ({"wrap": {"fmt": "tpm"}}, "vouches for the model"),
    ],
)
def test_the_report_explains_what_was_sent_and_checked(client, made, said):
    assert said in report(client, **made)


def test_what_was_sent_stays_text(client):
    page = report(client, client={"origin": "<img src=x>"})
    assert "&lt;img" in page
    assert "<img" not in page


def test_a_body_that_is_too_much_to_lay_out_is_refused(client):
    response = client.post(URL, {"options": {"a": [0] * 2001}}, "application/json")
    assert (response.status_code, refusal(response)) == (413, "body.size")


def test_another_site_cannot_ask_for_a_report():
    assert call("POST", URL).status_code == 403


@settings(max_examples=40)
@given(changes("options credential answer"), changes("passed error_description response"))
def test_any_body_is_answered(client, outer, inner):
    body = dict.fromkeys(("options", "credential", "answer"), inner) | outer
    response = client.post(URL, json.dumps(body), "application/json")
    assert "What the site checked" in response.text or refusal(response) == "body.json"
