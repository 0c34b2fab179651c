"""Yubico's fido2 checks the runs' authenticator, and the page's examples call a real server."""

import html
import json
import re
import shlex
import subprocess
import sys

import httpx
import pytest
from fido2.attestation import Attestation
from fido2.server import Fido2Server, reject_cross_origin
from fido2.webauthn import PublicKeyCredentialRpEntity

from tests.servers import serve


@pytest.fixture(scope="module")
def server():
    with serve() as server:
        yield server


def ceremonies(server, flow, variant=None, **inputs):
    """Each of a run's credentials, with the state in which fido2 would have asked for it."""
    order = {"protocolId": "webauthn", "flowId": flow, "variant": variant, "inputs": inputs}
    run = httpx.post(f"{server.url}/api/runs/", json=order, timeout=30).raise_for_status().json()
    posts = [each for each in run["exchanges"] if each["request"]["method"] == "POST"]
    for begin, finish in zip(posts[::2], posts[1::2], strict=True):
        challenge = json.loads(begin["response"]["body"])["publicKey"]["challenge"]
        state = {"challenge": challenge, "user_verification": "required"}
        yield state, json.loads(finish["request"]["body"])


def relying_party(server, formats=None):
    def verify(attestation, client_data_hash):
        verifier = Attestation.for_type(attestation.fmt)()
        verifier.verify(attestation.att_stmt, attestation.auth_data, client_data_hash)
        formats.append(attestation.fmt)

    return Fido2Server(
        PublicKeyCredentialRpEntity(name="Check", id="localhost"),
        attestation="none" if formats is None else "direct",
        verify_origin=server.url.__eq__,
        verify_attestation=verify,
        verify_top_origin=reject_cross_origin,
    )


@pytest.mark.parametrize(("attestation", "fmt"), [("none", "none"), ("direct", "packed")])
def test_fido2_accepts_the_registration(server, attestation, fmt):
    formats = []
    (registration,) = ceremonies(server, "registration", attestation=attestation)
    data = relying_party(server, formats).register_complete(*registration)
    assert formats == [fmt]
    assert data.is_backed_up()


def sign_in(server, flow, variant=None):
    registration, (state, assertion) = ceremonies(server, flow, variant)
    checker = relying_party(server)
    stored = checker.register_complete(*registration).credential_data
    return checker.authenticate_complete(state, [stored], assertion) == stored


@pytest.mark.parametrize("flow", ["authentication", "passkey_autofill"])
def test_fido2_accepts_the_assertion(server, flow):
    assert sign_in(server, flow)


@pytest.mark.parametrize(
    ("variant", "reason"),
    [
        ("neighbouring_origin", "origin"),
        ("edited_origin", "signature"),
        ("no_user_verification", "verifi"),
    ],
)
def test_fido2_refuses_a_what_if_for_the_same_reason(server, variant, reason):
    with pytest.raises(ValueError, match=reason):
        sign_in(server, "authentication", variant)


def example(server, id):
    page = httpx.get(f"{server.url}/webauthn/").text
    return html.unescape(re.search(rf'<code id="{id}">(.*?)</code>', page, re.S)[1])


def test_the_pages_command_gets_options(server):
    answer = json.loads(subprocess.check_output(shlex.split(example(server, "curl"))))
    assert answer["publicKey"]["user"]["displayName"] == "Ada"


def test_the_pages_script_registers_and_signs_in(server):
    answer = json.loads(subprocess.check_output([sys.executable, "-c", example(server, "script")]))
    assert answer["passed"]["assertion.counter"] == "1 now, 0 before"
