from playwright.sync_api import expect

from tests.soup.services.saml.client import OWN, sp_metadata


def heading(page):
    return page.get_by_role("heading", level=1)


def test_a_visitor_signs_in_to_both_apps_and_logs_out_of_both(page, axe):
    page.goto("/saml/")
    assert axe(page) == []
    page.get_by_role("link", name="Sign in to Demo app").click()
    page.get_by_label("Demo Two").check()
    page.get_by_label("Encrypt the assertion").check()
    assert axe(page) == []
    page.get_by_role("button", name="Sign in").dblclick()
    expect(heading(page)).to_have_text("Signed in as Demo Two")

    page.get_by_role("link", name="the SAML sandbox").click()
    page.get_by_role("link", name="Sign in to Other app").click()
    expect(heading(page)).to_have_text("Signed in as Demo Two")
    page.get_by_role("button", name="Log out everywhere").click()
    expect(heading(page)).to_have_text("You are logged out everywhere")
    page.goto("/saml/sp/account")
    expect(heading(page)).to_have_text("Sign in to Demo app")


def test_a_pasted_service_provider_gets_a_response_after_a_click(page):
    page.route(f"{OWN}/**", lambda route: route.fulfill(body=route.request.post_data or ""))
    page.goto("/saml/")
    page.get_by_label("Your service provider's metadata").fill(sp_metadata(keys=""))
    page.get_by_role("button", name="Register").click()
    page.get_by_role("link", name="open the portal").click()
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name="Your service provider").click()
    page.get_by_role("button", name="Sign in").click()
    expect(page).to_have_url(f"{OWN}/acs")
    expect(page.locator("body")).to_contain_text("SAMLResponse=")


def test_a_second_click_does_not_cut_a_logout_short(page):
    page.goto("/saml/sp/account")
    page.get_by_role("button", name="Sign in").click()
    expect(heading(page)).to_have_text("Signed in as Demo One")
    twice = "form => { form.requestSubmit(); setTimeout(() => form.requestSubmit(), 150) }"
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    page.get_by_role("main").locator("form").evaluate(twice)
    expect(heading(page)).to_have_text("You are logged out everywhere")


def test_cancel_offers_another_try(page, console_errors):
    page.goto("/saml/sp/account")
    page.get_by_role("button", name="Cancel").click()
    expect(heading(page)).to_have_text("The identity provider did not sign you in")
    assert "400" in console_errors.pop()
    page.get_by_role("link", name="Go on to the app").click()
    page.get_by_role("button", name="Sign in").click()
    expect(heading(page)).to_have_text("Signed in as Demo One")
