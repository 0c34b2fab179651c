import re

import msgspec
import pytest

from soup.runs import models
from soup.sandbox.html import Page

FLOW = "oauth2/authorization_code_pkce"
INPUTS = {"user": "demo-user-2", "scope": "orders.read email"}


@pytest.fixture
def press(client):
    """Presses a button at the head of a run's page, and gives the new run."""

    def press(url, label):
        form = re.search(r'<form class="again.*?</form>', client.get(url).text, re.S)[0]
        [button] = [each for each in re.findall("<button.*?</button>", form) if label in each]
        page = Page(form)
        fields = page.hidden | dict(re.findall(r'name="(\w+)" value="(\w+)"', button))
        return client.get(f"/api{client.post(page.action, fields)['Location']}").json()

    return press


@pytest.mark.parametrize(
    ("variant", "label", "repeated"),
    [
        ("wrong_verifier", "Run again", "wrong_verifier"),
        ("wrong_verifier", "Run the plain flow", None),
        (None, "Run again", None),
    ],
)
def test_one_click_runs_it_with_the_same_inputs(start, press, variant, label, repeated):
    first = start(FLOW, variant, **INPUTS)
    second = press(first["url"], label)
    assert second["id"] != first["id"]
    assert (second["variant"], second["inputs"]) == (repeated, INPUTS)


def test_a_what_if_and_an_input_that_have_gone_are_not_offered(start, client, press):
    run = models.load(start(FLOW, "wrong_verifier", **INPUTS)["id"]).recording
    gone = msgspec.structs.replace(run.variant, id="gone")
    old = models.save(msgspec.structs.replace(run, variant=gone, inputs=INPUTS | {"gone": "x"}))
    assert "Run again" not in client.get(old.path).text
    assert press(old.path, "Run the plain flow")["inputs"] == INPUTS
