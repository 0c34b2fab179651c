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
