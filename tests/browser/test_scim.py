import json
import subprocess

from playwright.sync_api import expect


def output(page, title):
    """What a command on the page prints."""
    command = page.locator(".panel", has_text=title).locator("pre").inner_text()
    return json.loads(subprocess.check_output(["sh", "-c", command], timeout=60))


def test_the_pages_commands_work_on_the_directory_that_its_button_gives(open_page, axe):
    page = open_page(viewport={"width": 360, "height": 740})
    page.goto("/scim/")
    assert output(page, "from a script")["baseUrl"] == page.locator("#base-url").inner_text()
    page.get_by_role("button", name="Get a directory").click()
    expect(page.locator("#token")).to_be_visible()

    assert output(page, "Find a user")["totalResults"] == 1
    assert output(page, "Create a user")["userName"] == "new@example.com"
    assert output(page, "Deactivate one")["active"] is False
    page.reload()
    expect(page.get_by_role("row", name="demo1@example.com")).to_contain_text("Inactive user")
    expect(page.get_by_role("row", name="new@example.com")).to_contain_text("Active user")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == []
