"""The relying party's page, with Chromium's virtual authenticator."""

import pytest
from playwright.sync_api import expect


class Visitor:
    def __init__(self, page, **options):
        self.page, self.status = page, page.locator("#status")
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("WebAuthn.enable")
        options = {
            "protocol": "ctap2",
            "transport": "internal",
            "hasResidentKey": True,
            "hasUserVerification": True,
            "isUserVerified": True,
        } | options
        self._device = self._devtools.send("WebAuthn.addVirtualAuthenticator", {"options": options})
        page.goto("/webauthn/")

    def device(self, command, **parameters):
        return self._devtools.send(f"WebAuthn.{command}", self._device | parameters)

    def passkeys(self):
        return self.device("getCredentials")["credentials"]

    def press(self, button, outcome):
        self.page.get_by_role("button", name=button, exact=True).click()
        expect(self.status).to_contain_text(outcome)

    def register(self):
        self.press("Create a passkey", "Your passkey is registered to soup-visitor-")
        return self.page.get_by_label("Username").input_value()


@pytest.fixture
def visitor(page):
    return Visitor(page)


def test_a_passkey_registers_and_signs_in_by_name_by_choice_and_by_autofill(visitor, page):
    username, report = visitor.register(), page.locator("#report")
    expect(report).to_contain_text('"alg (3)"')
    expect(report).to_contain_text("The attestation statement must be valid")
    visitor.press("Sign in", f"You signed in as {username}")
    expect(report).to_contain_text('"UV (user verified)": true')
    expect(report).to_contain_text("The signature must verify")
    visitor.press("Sign out", "You signed out")
    page.get_by_label("Username").clear()
    visitor.press("Sign in", f"You signed in as {username}")
    visitor.press("Use autofill", f"With autofill, you signed in as {username}")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_attested_passkeys_report_is_accessible_and_fits_a_phone(open_page, axe, scheme):
    page = open_page(color_scheme=scheme, viewport={"width": 360, "height": 740})
    visitor = Visitor(page, transport="usb")
    page.get_by_label("Ask for attestation").check()
    visitor.register()
    expect(page.locator("#report")).to_contain_text('"issuer"')
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == []


def test_a_double_click_or_a_second_try_makes_no_second_passkey(visitor, page):
    page.get_by_role("button", name="Create a passkey").dblclick()
    expect(visitor.status).to_contain_text("registered")
    visitor.press("Create a passkey", "already has a passkey")
    assert len(visitor.passkeys()) == 1


def test_a_prompt_that_fails_is_explained_and_can_be_tried_again(visitor):
    visitor.device("setUserVerified", isUserVerified=False)
    visitor.press("Create a passkey", "It was cancelled")
    visitor.device("setUserVerified", isUserVerified=True)
    visitor.register()


def test_a_waiting_autofill_gives_way_to_a_button(visitor):
    visitor.register()
    visitor.device("setAutomaticPresenceSimulation", enabled=False)
    visitor.press("Use autofill", "Click the username field")
    visitor.device("setAutomaticPresenceSimulation", enabled=True)
    visitor.press("Sign in", "You signed in as")


def test_back_keeps_the_session(visitor, page):
    username = visitor.register()
    page.get_by_role("link", name="Counter").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("counter")
    page.go_back()
    expect(page.locator("#session")).to_contain_text(username)
    visitor.press("Sign in", f"You signed in as {username}")


def test_a_second_visitor_cannot_sign_in_as_the_first(visitor, open_page):
    username, other = visitor.register(), Visitor(open_page())
    assert other.register() != username
    other.page.get_by_label("Username").fill(username)
    other.press("Sign in", "no passkey that fits")


def test_a_deleted_accounts_passkey_is_dropped_or_else_explained(visitor, page, console_errors):
    visitor.register()
    (passkey,) = visitor.passkeys()
    visitor.press("Delete the account", "The account is deleted")
    visitor.press("Sign in", "no passkey that fits")
    visitor.device("addCredential", credential=passkey)
    visitor.press("Sign in", "a passkey is kept for 7 days")
    expect(page.locator("#report")).to_contain_text("Failed.")
    assert "400" in console_errors.pop()
    # On localhost, an unknown passkey may be another app's.
    assert len(visitor.passkeys()) == 1


def test_another_origin_links_to_the_right_one(page, site):
    page.goto(f"http://127.0.0.1:{site.port}/webauthn/")
    expect(page.get_by_role("button", name="Create a passkey")).to_be_hidden()
    page.get_by_role("link", name=f"Open this page at {site.url}").click()
    expect(page.get_by_role("button", name="Create a passkey")).to_be_visible()


def test_a_browser_without_webauthn_is_told(page):
    page.add_init_script("delete window.PublicKeyCredential")
    page.goto("/webauthn/")
    expect(page.get_by_text("This browser has no WebAuthn")).to_be_visible()
