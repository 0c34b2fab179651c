"""The Shared Signals transmitter over a real socket: npm's jose, and its own page's commands."""

import html
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import httpx
import jwt
import pytest

from tests.interop.prerequisites import HERE, node, output_of


@pytest.fixture(scope="module")
def issuer(site):
    return f"{site.url}/ssf"


def test_jose_verifies_every_polled_event_from_the_published_keys(issuer):
    assert output_of(node(), HERE / "ssf_receiver.js", issuer).strip() == "9"


def test_the_pages_commands_work(issuer):
    assert shutil.which("jq"), "Install jq, and put it on PATH."
    blocks = re.findall(r"<pre><code>(.*?)</code></pre>", httpx.get(f"{issuer}/").text, re.S)
    printed = output_of("bash", "-eo", "pipefail", "-c", html.unescape("\n".join(blocks)))
    emitted, batch, acknowledged, verification = map(
        json.loads, re.findall(r"^\{.*?^\}", printed, re.S | re.M)
    )
    assert list(batch["sets"]) == list(emitted["queued"].values()) != []
    assert acknowledged["sets"] == {}
    [token] = verification["sets"].values()
    events = jwt.decode(token, options={"verify_signature": False})["events"]
    assert list(events.values()) == [{"state": "my-state"}]


def test_requests_that_race_pass_no_cap(issuer):
    bearer = {"Authorization": f"Bearer {httpx.post(f'{issuer}/token').json()['access_token']}"}
    with httpx.Client(base_url=issuer, headers=bearer) as client, ThreadPoolExecutor(8) as pool:
        made = list(pool.map(lambda _: client.post("stream"), range(8)))
        assert sorted(each.status_code for each in made) == [201] * 5 + [409] * 3
        named = {"stream_id": client.get("stream").json()[0]["stream_id"]}

        def add(number):
            subject = {"format": "opaque", "id": f"{number}"}
            return client.post("/subjects:add", json=named | {"subject": subject}).status_code

        assert sorted(pool.map(add, range(24))) == [200] * 20 + [409] * 4
