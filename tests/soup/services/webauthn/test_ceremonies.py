"""Each check of a registration and of a sign-in."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import cbor2
import pytest
from django.db import connection
from django.utils import timezone

from soup.services.webauthn.checks import RULES
from soup.services.webauthn.models import Ceremony, Passkey
from tests.soup.services.webauthn.device import (
    BE,
    BS,
    ED,
    UP,
    UV,
    Device,
    auth_data,
    b64,
    begin,
    finish,
    key_pair,
    ok,
    refusal,
)

pytestmark = pytest.mark.django_db
ES256 = key_pair("ES256")[0]


@pytest.mark.parametrize("algorithm", ["EdDSA", "ES256", "RS256"])
def test_each_offered_algorithm_registers_and_signs_in_by_name_or_by_handle(algorithm):
    device = Device(algorithm)
    registered = ok(device.register())
    named, unnamed = ok(device.sign_in(registered["username"])), ok(device.sign_in())
    assert registered["passed"]["authenticator_data.algorithm"] == algorithm
    assert registered["username"] == named["username"] == unnamed["username"]
    assert {*registered["passed"], *named["passed"], *unnamed["passed"]} == RULES.keys()


@pytest.mark.parametrize(
    ("changes", "check"),
    [
        ({"client": {"type": "payment.get"}}, "client_data.type"),
        ({"client": {"challenge": b64(bytes(32))}}, "client_data.challenge"),
        ({"client": {"origin": "http://localhost:8001"}}, "client_data.origin"),
        ({"client": {"origin": "http://localhost:8000/"}}, "client_data.origin"),
        ({"client": {"crossOrigin": True}}, "client_data.cross_origin"),
        ({"client": {"topOrigin": "https://a.example"}}, "client_data.cross_origin"),
        ({"client": {"origin": 7}}, "malformed"),
        ({"rp_id": "example.com"}, "authenticator_data.rp_id_hash"),
        ({"flags": UV}, "authenticator_data.user_present"),
        ({"flags": UP}, "authenticator_data.user_verified"),
        ({"flags": UP | UV | BS}, "authenticator_data.backup"),
        ({"tail": b"\0"}, "malformed"),
        # A shared value, which py_webauthn would write out as often as it is named.
        ({"flags": UP | UV | ED, "tail": bytes.fromhex("82d81c80d81d00")}, "malformed"),
    ],
)
def test_both_ceremonies_refuse(device, changes, check):
    assert refusal(Device().register(**changes)) == check
    assert refusal(device.sign_in(**changes)) == check
    assert Passkey.objects.count() == 1


def test_unknown_members_and_extensions_are_allowed():
    changes = {"client": {"other": [1]}, "flags": UP | UV | ED, "tail": cbor2.dumps({"a": 2})}
    ok(Device().enrol(**changes).sign_in(**changes))


def test_a_refusal_lists_what_passed_and_says_what_was_expected(device):
    answer = device.sign_in(device.username, client={"origin": "https://a.example"}).json()
    assert list(answer["passed"])[-2:] == ["client_data.type", "client_data.challenge"]
    assert "8000', but received 'https://a.example'" in answer["error_description"]


@pytest.mark.parametrize(
    ("changes", "check"),
    [
        ({"cose": ES256 | {3: -36}}, "authenticator_data.algorithm"),
        ({"cose": ES256 | {3: -257}}, "authenticator_data.algorithm"),
        ({"cose": ES256 | {-2: bytes(32)}}, "malformed"),
        ({"cose": {1: 2}}, "malformed"),
        ({"cose": ES256 | {9: bytes(2048)}}, "malformed"),
        ({"wrap": {"fmt": "other"}}, "attestation.statement"),
        ({"wrap": {"attStmt": {"sig": b"a"}}}, "attestation.statement"),
        ({"wrap": {"fmt": "packed", "attStmt": {"alg": -7, "sig": b"a"}}}, "attestation.statement"),
        ({"wrap": {"authData": auth_data()}}, "malformed"),
        # py_webauthn would make that many bytes.
        ({"wrap": {"authData": 100}}, "malformed"),
    ],
)
def test_registration_refuses(changes, check):
    assert refusal(Device().register(**changes)) == check
    assert not Passkey.objects.exists()


def test_a_credential_id_is_the_authenticators_and_at_most_1023_bytes():
    ok(Device(raw_id=bytes(1023)).enrol().sign_in())
    assert refusal(Device(raw_id=bytes(1024)).register()) == "credential.id"
    begun = begin("registration")
    renamed = Device().create(begun) | {"id": "AAAA", "rawId": "AAAA"}
    assert refusal(finish(begun, renamed)) == "credential.id"


def test_a_credential_id_cannot_be_taken_from_its_owner(device):
    assert refusal(Device("EdDSA", device.raw_id).register()) == "credential.unique"
    assert ok(device.sign_in())["username"] == device.username


def test_a_passkey_opens_no_other_account(device):
    other = Device("EdDSA").enrol()
    assert refusal(other.sign_in(device.username)) == "account.credential"
    other.handle = device.handle
    assert refusal(other.sign_in()) == "account.credential"
    assert refusal(other.sign_in(other.username)) == "account.user_handle"


def test_a_user_handle_is_needed_only_when_no_account_was_named(device):
    device.handle = None
    ok(device.sign_in(device.username))
    assert refusal(device.sign_in()) == "account.known"


def test_a_forged_assertion_cannot_raise_the_counter_and_lock_the_owner_out(device):
    forger = Device("EdDSA", device.raw_id, device.handle)
    assert refusal(forger.sign_in(count=1000)) == "assertion.signature"
    ok(device.sign_in(count=1))


@pytest.mark.parametrize(
    ("stored", "sent", "passes"),
    [(0, 0, True), (0, 1, True), (5, 2**32 - 1, True), (5, 5, False), (5, 4, False), (5, 0, False)],
)
def test_the_counter_must_rise_unless_there_is_none(stored, sent, passes):
    answer = Device().enrol(count=stored).sign_in(count=sent).json()
    assert answer.get("error") == (None if passes else "assertion.counter")
    assert Passkey.objects.get().sign_count == (sent if passes else stored)


def test_a_sign_in_stores_the_backup_state():
    ok(Device().enrol(flags=UP | UV | BE).sign_in(flags=UP | UV | BE | BS))
    assert Passkey.objects.get().backed_up


@pytest.mark.parametrize("flags", [UP | UV, UP])
def test_a_challenge_takes_one_answer_right_or_wrong(device, flags):
    begun = begin("authentication")
    finish(begun, device.get(begun, flags=flags))
    assert refusal(finish(begun, device.get(begun))) == "ceremony"


def test_an_unreadable_answer_does_not_use_the_challenge_up(device):
    begun = begin("authentication")
    assert refusal(finish(begun, device.get(begun) | {"id": "AAAA"})) == "malformed"
    ok(finish(begun, device.get(begun)))


def test_a_challenge_expires(device):
    begun = begin("authentication")
    Ceremony.objects.update(expires_at=timezone.now())
    assert refusal(finish(begun, device.get(begun))) == "ceremony"


def test_a_sign_ins_challenge_cannot_add_a_passkey_to_that_account(device):
    begun = begin("authentication", username=device.username)
    begun["finishUrl"] = begun["finishUrl"].replace("authentication", "registration")
    begun["publicKey"]["user"] = {"id": device.handle}
    assert refusal(finish(begun, Device().create(begun))) == "ceremony"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("challenges", "count"), [(1, 0), (4, 1)])
def test_a_raced_challenge_or_counter_has_one_winner(challenges, count):
    device, start = Device().enrol(), Barrier(4)
    ceremonies = [begin("authentication") for _ in range(challenges)] * (4 // challenges)

    def answer(begun):
        credential = device.get(begun, count=count)
        start.wait()
        try:
            return finish(begun, credential).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        statuses = sorted(pool.map(answer, ceremonies))
    assert statuses == [200] + [404 if challenges == 1 else 400] * 3
