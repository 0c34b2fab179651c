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


def ceremonies(site, flow, variant=None, **inputs):
    """Each of a run's credentials, with the state in which fido2 would have asked for it."""
    order = {"protocolId": "webauthn", "flowId": flow, "variant": variant, "inputs": inputs}
    run = httpx.post(f"{site.url}/api/runs/", json=order, timeout=30).raise_for_status().json()
    posts = [each for each in run["exchanges"] if each["request"]["method"] == "POST"]
    for begin, finish in zip(posts[::2], posts[1::2], strict=True):
        challenge = json.loads(begin["response"]["body"])["publicKey"]["challenge"]
        state = {"challenge": challenge, "user_verification": "required"}
        yield state, json.loads(finish["request"]["body"])


def relying_party(site, formats=None):
    def verify(attestation, client_data_hash):
        verifier = Attestation.for_type(attestation.fmt)()
        verifier.verify(attestation.att_stmt, attestation.auth_data, client_data_hash)
        formats.append(attestation.fmt)

    return Fido2Server(
        PublicKeyCredentialRpEntity(name="Check", id="localhost"),
        attestation="none" if formats is None else "direct",
        verify_origin=site.url.__eq__,
        verify_attestation=verify,
        verify_top_origin=reject_cross_origin,
    )


@pytest.mark.parametrize(("attestation", "fmt"), [("none", "none"), ("direct", "packed")])
def test_fido2_accepts_the_registration(site, attestation, fmt):
    formats = []
    (registration,) = ceremonies(site, "registration", attestation=attestation)
    data = relying_party(site, formats).register_complete(*registration)
    assert formats == [fmt]
    assert data.is_backed_up()


def sign_in(site, flow, variant=None):
    registration, (state, assertion) = ceremonies(site, flow, variant)
    checker = relying_party(site)
    stored = checker.register_complete(*registration).credential_data
    return checker.authenticate_complete(state, [stored], assertion) == stored


@pytest.mark.parametrize("flow", ["authentication", "passkey_autofill"])
def test_fido2_accepts_the_assertion(site, flow):
    assert sign_in(site, flow)


@pytest.mark.parametrize(
    ("variant", "reason"),
    [
        ("neighbouring_origin", "origin"),
        ("edited_origin", "signature"),
        ("no_user_verification", "verifi"),
    ],
)
def test_fido2_refuses_a_what_if_for_the_same_reason(site, variant, reason):
    with pytest.raises(ValueError, match=reason):
        sign_in(site, "authentication", variant)


def example(site, id):
    page = httpx.get(f"{site.url}/webauthn/").text
    return html.unescape(re.search(rf'<code id="{id}">(.*?)</code>', page, re.S)[1])


def test_the_pages_command_gets_options(site):
    answer = json.loads(subprocess.check_output(shlex.split(example(site, "curl"))))
    assert answer["publicKey"]["user"]["displayName"] == "Ada"


def test_the_pages_script_registers_and_signs_in(site):
    answer = json.loads(subprocess.check_output([sys.executable, "-c", example(site, "script")]))
    assert answer["passed"]["assertion.counter"] == "1 now, 0 before"
