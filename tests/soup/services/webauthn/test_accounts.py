import pytest
from django.utils import timezone

from soup.services.webauthn import accounts
from soup.services.webauthn.models import Ceremony, Passkey
from tests.soup.services.webauthn.device import Device, b64, begin, call, finish, ok, refusal

pytestmark = pytest.mark.django_db
ACCOUNT = "/webauthn/account"


def ids(described):
    return [each["id"] for each in described]


def test_two_visitors_of_one_name_get_accounts_of_their_own():
    one, two = (begin("registration", displayName="Zoë")["publicKey"]["user"] for _ in range(2))
    assert one["displayName"] == two["displayName"] == "Zoë"
    assert one["name"].startswith("zoe-")
    assert one["name"] != two["name"]
    assert one["id"] != two["id"]


def test_a_session_adds_a_passkey_and_excludes_those_that_it_has(device):
    options = begin("registration", device.session)["publicKey"]
    assert ids(options["excludeCredentials"]) == [b64(device.raw_id)]
    second = Device().enrol(device.session)
    assert (second.username, second.handle) == (device.username, device.handle)
    allowed = begin("authentication", username=f" {device.username.upper()}\r\n")["publicKey"]
    assert ids(allowed["allowCredentials"]) == [b64(device.raw_id), b64(second.raw_id)]


def test_known_transports_are_kept_for_the_next_sign_in():
    begun = begin("registration")
    credential = Device().create(begun)
    credential["response"]["transports"] = ["usb", "pigeon", "nfc", "usb"]
    username = ok(finish(begun, credential))["username"]
    (allowed,) = begin("authentication", username=username)["publicKey"]["allowCredentials"]
    assert allowed["transports"] == ["nfc", "usb"]


def test_a_session_lists_and_deletes_its_own_account_only(device):
    other = Device().enrol()
    assert ids(ok(call("GET", ACCOUNT, session=other.session))["passkeys"]) == [b64(other.raw_id)]
    ok(call("DELETE", ACCOUNT, session=other.session))
    assert refusal(other.sign_in()) == "account.known"
    assert refusal(call("GET", ACCOUNT, session=other.session)) == "session"
    ok(device.sign_in())


def test_a_username_is_no_session(device):
    edited = Device().enrol().session.split(":", 1)[1]
    for session in (None, device.username, f"{device.username}:{edited}"):
        response = call("DELETE", ACCOUNT, session=session)
        assert (refusal(response), response["WWW-Authenticate"]) == ("session", "Bearer")
    assert refusal(call("POST", "/webauthn/registration", session=device.username)) == "session"


def test_a_session_expires(device, monkeypatch):
    monkeypatch.setattr(accounts, "SESSION_LIFETIME", -1)
    assert "Sign in again" in call("GET", ACCOUNT, session=device.session).text


def test_an_expired_passkey_is_refused_with_its_lifetime(device):
    Passkey.objects.update(expires_at=timezone.now())
    named = call("POST", "/webauthn/authentication", {"username": device.username})
    for response, check in ((named, "account.username"), (device.sign_in(), "account.known")):
        assert refusal(response) == check
        assert "kept for 7 days" in response.text


def test_a_full_account_is_refused_at_either_end_of_a_registration(device, monkeypatch):
    monkeypatch.setattr(Passkey, "MAX_PER_ACCOUNT", 2)
    begun = begin("registration", device.session)
    Device().enrol(device.session)
    assert refusal(call("POST", "/webauthn/registration", session=device.session)) == "account.cap"
    assert refusal(finish(begun, Device().create(begun))) == "account.cap"


def test_an_address_has_a_cap_on_passkeys_and_on_ceremonies(device, monkeypatch):
    monkeypatch.setattr(Passkey, "MAX_PER_ADDRESS", 1)
    monkeypatch.setattr(Ceremony, "MAX_PER_ADDRESS", 1)
    assert refusal(Device().register()) == "address.cap"
    begin("authentication")
    assert refusal(call("POST", "/webauthn/authentication")) == "address.cap"
    ok(call("POST", "/webauthn/authentication", REMOTE_ADDR="192.0.2.1"))
