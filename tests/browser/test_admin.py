import pytest
from playwright.sync_api import expect

from tests.catalog.samples import SAMPLE
from tests.servers import serve

PASSWORD = "a long test password"


@pytest.fixture(scope="module")
def site():
    with serve() as server:
        server.create_admin("admin", PASSWORD)
        yield server


@pytest.fixture
def editing(site, page, tmp_path):
    """The sample flow's page in the admin."""
    (tmp_path / "sample.yaml").write_text(SAMPLE)
    site.run("catalog_import", str(tmp_path), "--overwrite")
    page.goto("/admin/catalog/flow/?q=till_ticket")
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Till ticket").click()
    return page


def steps(site):
    flow = site.call("describe_protocol_flow", protocolId="demo", flowId="till_ticket")["flow"]
    return flow["steps"]


def save(page):
    page.get_by_role("button", name="Save and continue editing").first.click()
    expect(page.locator(".messagelist .success")).to_be_visible()


def drag(page, handle, target):
    start, end = handle.bounding_box(), target.bounding_box()
    page.mouse.move(start["x"] + 30, start["y"] + 10)
    page.mouse.down()
    page.mouse.move(end["x"] + 30, end["y"] - 10, steps=20)
    page.mouse.up()


def test_a_flow_is_edited_reordered_and_reverted(site, editing):
    page, original = editing, steps(site)

    page.locator("#steps-0").get_by_role("button", name="Edit").click()
    page.locator("#id_steps-0-name").fill("Ask nicely")
    page.locator("#id_steps-0-parameters-1-description").fill("Changed in the admin.")
    save(page)
    assert steps(site)[0]["name"] == "Ask nicely"
    assert steps(site)[0]["parameters"]["scope"] == "Changed in the admin."

    page.locator("#steps-1").scroll_into_view_if_needed()
    drag(page, page.locator("#steps-1 > h3"), page.locator("#steps-0 > h3"))
    save(page)
    assert [step["id"] for step in steps(site)] == ["hand_over_the_ticket", "ask"]

    page.get_by_role("link", name="History").click()
    expect(page.locator("#change-history tbody tr").first).to_contain_text("Reordered the steps.")
    page.locator("#change-history a").nth(2).click()
    page.get_by_role("button", name="Restore this version").click()
    expect(page.locator(".messagelist .success")).to_contain_text("Restored")
    assert steps(site) == original


def test_a_step_is_added_with_a_parameter_and_moved_with_the_keyboard(site, editing):
    page = editing
    page.get_by_role("link", name="Add another Step").click()
    typed = {"name": "Check", "sender": "Office", "receiver": "Office", "description": "It checks."}
    for name, value in typed.items():
        page.locator(f"#id_steps-2-{name}").fill(value)
    page.locator("#id_steps-2-type").select_option("internal")
    step = page.locator("#steps-2")
    step.get_by_role("link", name="Add another Parameter").click()
    page.locator("#id_steps-2-parameters-0-name").fill("pin")
    page.locator("#id_steps-2-parameters-0-description").fill("The till's PIN.")
    step.get_by_role("button", name="Move up").press("Enter")
    save(page)
    assert [step["id"] for step in steps(site)] == ["ask", "check", "hand_over_the_ticket"]
    assert steps(site)[1]["parameters"] == {"pin": "The till's PIN."}


def test_renaming_an_actor_renames_it_in_the_steps(site, editing):
    editing.get_by_label("Actors").fill("Kiosk\nOffice")
    save(editing)
    assert [(step["from"], step["to"]) for step in steps(site)] == [
        ("Kiosk", "Office"),
        ("Office", "Kiosk"),
    ]


def test_editing_goes_on_after_a_form_error(site, editing):
    page, original = editing, steps(site)
    page.locator("#steps-0").get_by_role("button", name="Edit").click()
    page.locator("#id_steps-0-sender").fill("Nobody")
    page.get_by_role("button", name="Save and continue editing").first.click()
    expect(page.locator("#steps-0 .errorlist")).to_contain_text("not one of the flow's actors")
    page.locator("#id_steps-0-sender").fill("Till")
    page.locator("#steps-0-parameters-0").get_by_role("link", name="Remove").click()
    save(page)
    changed = {"parameters": {"scope": "What is wanted."}, "requiredParameters": [], "examples": {}}
    assert steps(site) == [original[0] | changed, original[1]]
