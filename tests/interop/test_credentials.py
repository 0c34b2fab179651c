"""The credential issuer and verifier over a real socket: @openid4vc's wallet, and their page's."""

import json
import shutil
import sys

import httpx
import pytest

from soup.sandbox.html import Page
from tests.interop.prerequisites import HERE, node, output_of


@pytest.fixture(scope="module")
def issuer(site):
    return f"{site.url}/credentials"


@pytest.fixture(scope="module")
def shown(issuer):
    return Page(httpx.get(f"{issuer}/").text).texts


def test_the_openid4vc_wallet_gets_credentials_and_presents_them(issuer):
    assert json.loads(output_of(node(), HERE / "wallet.js", issuer)) == [
        {"age_over_18": True},
        {"email": "demo2@example.com", "department": "Research"},
        {"roles": ["first aider"]},
    ]


def test_the_pages_script_gets_a_badge_and_presents_it(shown):
    learned = json.loads(output_of(sys.executable, "-c", shown["script"]))
    assert learned["disclosed"] == {"age_over_18": True, "department": "Sales"}


def test_the_pages_commands_work(shown):
    assert shutil.which("jq"), "Install jq, and put it on PATH."
    commands = "\n".join(shown[f"{name}-command"] for name in ("offer", "request", "result"))
    printed = output_of("bash", "-eo", "pipefail", "-c", commands)
    for expected in ("openid-credential-offer://?", '"tx_code"', "\nopenid4vp://?", '"pending"'):
        assert expected in printed
