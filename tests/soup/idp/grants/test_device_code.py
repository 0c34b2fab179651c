import pytest

from tests.soup.idp.client import DEVICE_CODE, App, ok, refusal, spend, verified


@pytest.fixture
def device():
    app = App("demo-device")
    app.codes = ok(app.call("device_authorization", scope="openid orders.read"))
    return app


def poll(device):
    return device.call("token", grant_type=DEVICE_CODE, device_code=device.codes["device_code"])


def enter(device, typed=None):
    return device.browser.get("/idp/device", {"user_code": typed or device.codes["user_code"]})


def test_a_device_gets_tokens_as_soon_as_the_user_approves(device):
    assert "authorization_pending" in refusal(poll(device))
    page = device.browser.get(device.codes["verification_uri_complete"])
    assert "authorization_pending" not in refusal(poll(device))
    device.browser.approve(page, user="demo-user-2")
    tokens = ok(poll(device))
    assert verified(tokens["id_token"], "demo-device")["sub"] == "demo-user-2"
    ok(spend(ok(device.refresh(tokens["refresh_token"]))["access_token"]))
    assert "device code was already used" in refusal(poll(device))


def test_each_hasty_poll_adds_five_seconds(device, later):
    assert "authorization_pending" in refusal(poll(device))
    later(seconds=device.codes["interval"])
    assert "authorization_pending" in refusal(poll(device))
    assert "slow_down: Wait 10 seconds" in refusal(poll(device))
    later(seconds=5)
    assert "slow_down: Wait 15 seconds" in refusal(poll(device))
    later(seconds=15)
    assert "authorization_pending" in refusal(poll(device))


def test_a_denial_is_final(device):
    page = enter(device)
    device.browser.submit(page, decision="deny")
    assert device.browser.approve(page).status_code == 400
    assert "access_denied" in refusal(poll(device))


def test_both_codes_expire(device, later):
    later(seconds=device.codes["expires_in"])
    assert "expired_token" in refusal(poll(device))
    assert enter(device).status_code == 400


@pytest.mark.parametrize("hyphen", ["", " ", "\N{EN DASH}"])
def test_a_user_code_is_read_as_people_type_it(device, hyphen):
    typed = f" {device.codes['user_code'].lower().replace('-', hyphen)} "
    device.browser.approve(enter(device, typed))
    ok(poll(device))


def test_a_wrong_user_code_can_be_corrected(device):
    response = enter(device, "AAAA-AAAA")
    assert response.status_code == 400
    assert b'value="AAAA-AAAA"' in response.content


def test_only_a_device_client_may_start(public):
    assert "unauthorized_client" in refusal(public.call("device_authorization"))


@pytest.mark.parametrize(("decision", "other"), [("approve", "deny"), ("deny", "approve")])
def test_a_double_click_says_what_was_decided_and_nothing_changes_that(decision, other):
    app = App("demo-device")
    codes = ok(app.call("device_authorization"))
    page = app.browser.get("/idp/device/", {"user_code": codes["user_code"]})
    assert "must be one of" in refusal(app.browser.approve(page, user="root"))
    first, second = (app.browser.submit(page, decision=decision).text for _ in range(2))
    assert first.count("<h1>You ") == second.count("<h1>You ") == 1
    assert "No device is waiting" in app.browser.submit(page, decision=other).text
    assert "No device is waiting" in app.browser.approve(page, user="demo-user-2").text
    poll = app.call("token", grant_type=DEVICE_CODE, device_code=codes["device_code"])
    assert poll.status_code == (200 if decision == "approve" else 400)


def test_back_shows_the_approval_only_to_the_browser_that_gave_it():
    app = App("demo-device")
    link = ok(app.call("device_authorization"))["verification_uri_complete"]
    app.browser.approve(app.browser.get(link))
    assert "You approved" in app.browser.get(link).text
    assert "No device is waiting" in App(app.id).browser.get(link).text
