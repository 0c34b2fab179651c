import pytest

from tests.mcp_endpoint.client import modern, result

pytestmark = pytest.mark.django_db


def prompt(**arguments):
    params = {"name": "diagnose_sign_in", "arguments": arguments}
    messages = result(modern("prompts/get", params, path="/mcp/sandbox"))["messages"]
    return [message["content"]["text"] for message in messages]


def test_with_no_evidence_it_asks_for_some():
    (text,) = prompt()
    assert "ask me for a HAR file" in text


def test_evidence_is_inspected_and_what_cannot_be_is_kept():
    _, symptom, found = prompt(symptom="A blank page", evidence='{"error": "invalid_grant"}')
    assert "A blank page" in symptom
    assert "It was redeemed twice" in found
    assert prompt(evidence="It broke")[-1] == "It broke"
