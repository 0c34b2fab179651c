"""The demo redirect URI offers the command that redeems its code."""

import re
import subprocess
from html import unescape
from urllib.parse import parse_qsl

import pytest
from django.test import Client

from tests.soup.idp.client import VERIFIER, Page, ok, post

HOSTILE = "'\"; touch ran; $(touch ran) `touch ran` \\\n\x03\x1b[201~ </pre><marquee>&scope=é"
NO_PKCE = {"code_challenge": None, "code_challenge_method": None}


def shown(**parameters):
    return Client().get("/idp/callback", parameters)


def command(response):
    """The command that a visitor sees, or None."""
    if "hidden" in Page(response).attributes.get("redeem", ["hidden"]):
        return None
    return unescape(re.sub("<.*?>", "", re.search("<pre>(.*?)</pre>", response.text, re.S)[1]))


def form_sent(response, folder):
    """What a shell makes of the command's -d options."""
    stand_ins = f"curl() {{ printf '%s\\n' \"$@\"; }}; jq() {{ cat; }}; CODE_VERIFIER={VERIFIER}\n"
    words = subprocess.check_output(["sh", "-c", stand_ins + command(response)], cwd=folder)
    return dict(parse_qsl("&".join(re.findall("^-d\n(.*)", words.decode(), re.M))))


@pytest.mark.parametrize("changes", [NO_PKCE, {}])
def test_the_command_redeems_the_code_with_or_without_pkce(web, tmp_path, changes):
    response = shown(**web.authorize(**changes))
    assert "caveat" not in Page(response).text
    assert "access_token" in ok(web.call("token", **form_sent(response, tmp_path)))


def test_a_posted_response_gets_the_same_command(web):
    returned = web.authorize()
    assert returned["code"] in command(post("/idp/callback", returned))
    assert command(post("/idp/callback", returned)) == command(shown(**returned))


def test_a_strangers_code_stays_text(tmp_path):
    response = shown(code=HOSTILE)
    assert "<marquee" not in response.text
    assert command(response).replace("\n", "").isprintable()
    assert form_sent(response, tmp_path)["code"] == HOSTILE
    assert not list(tmp_path.iterdir())
    assert "does not know" in Page(response).text["caveat"]


@pytest.mark.parametrize("given", [{}, {"error": "access_denied"}, {"error": "x", "code": "y"}])
def test_an_error_or_nothing_has_no_command(given):
    response = shown(**given)
    assert command(response) is None
    assert ("hidden" not in Page(response).attributes["no-code"]) == ("error" in given)


def test_another_clients_code_has_no_command(public):
    response = shown(**public.authorize())
    assert command(response) is None
    assert "issued to <code>demo-public" in response.text


def test_a_code_that_the_command_cannot_redeem_says_why(web, key, later):
    spent, old, bound = web.authorize(), web.authorize(), web.authorize(dpop_jkt=key.thumbprint)
    ok(web.redeem(spent["code"]))
    assert "already been redeemed" in Page(shown(**spent)).text["caveat"]
    assert "bound to a key" in Page(shown(**bound)).text["caveat"]
    later(minutes=6)
    assert "expired" in Page(shown(**old)).text["caveat"]
