"""What an editor does in the admin."""

from playwright.sync_api import expect

PASSWORD = "a long test password"


def sign_in(page):
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.locator("#user-tools")).to_be_visible()


def edit_step(page, index):
    page.locator(f"#steps-{index}").get_by_role("button", name="Edit").click()


def save(page, button="Save and continue editing"):
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).first.click()
    expect(page.locator(".messagelist .success")).to_be_visible()


def flow(site, protocol="demo", id="till_ticket"):
    return site.call("describe_protocol_flow", protocolId=protocol, flowId=id)["flow"]


def steps(site):
    return flow(site)["steps"]
