import pytest
from playwright.sync_api import expect

from tests.browser.admin.editing import edit_step, save, steps
from tests.catalog.samples import edited


def drag(page, handle, target):
    start, end = handle.bounding_box(), target.bounding_box()
    page.mouse.move(start["x"] + 30, start["y"] + 10)
    page.mouse.down()
    page.mouse.move(end["x"] + 30, end["y"] - 10, steps=20)
    page.mouse.up()


def test_a_flow_is_edited_reordered_and_reverted(site, editing):
    page, original = editing, steps(site)

    edit_step(page, 0)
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


@pytest.mark.parametrize(
    ("actors", "route"),
    [
        ("Kiosk\nOffice", ("Kiosk", "Office")),
        ("Kiosk\nBank", ("Kiosk", "Bank")),
        ("Kiosk\nOffice\nBank", ("Kiosk", "Office")),
        ("Office\nTill", ("Till", "Office")),
    ],
)
def test_renaming_actors_renames_them_in_the_steps(site, editing, actors, route):
    editing.get_by_label("Actors").fill(actors)
    save(editing)
    assert [(step["from"], step["to"]) for step in steps(site)] == [route, route[::-1]]


def test_a_renaming_with_two_meanings_is_not_guessed(editing):
    editing.get_by_label("Actors").fill("Kiosk\nTill")
    editing.get_by_role("button", name="Save and continue editing").first.click()
    expect(editing.locator("#steps-0 .errorlist")).to_contain_text("“Office” is not one of")


def test_a_parameter_can_be_read_on_a_phone(editing):
    editing.set_viewport_size({"width": 390, "height": 800})
    edit_step(editing, 0)
    for name in ("parameters-0-name", "parameters-0-example", "references-0-spec"):
        box = editing.locator(f"#id_steps-0-{name}").bounding_box()
        assert box["width"] > 200
        assert box["x"] + box["width"] <= 390


def test_an_upload_is_looked_at_applied_and_undone(site, editing):
    page, original = editing, steps(site)
    page.goto("/admin/catalog/flow/upload/")
    content = edited("name: Ask", "name: Beg").encode()
    file = {"name": "mine.yaml", "mimeType": "application/yaml", "buffer": content}
    page.get_by_label("File:").set_input_files(file)
    page.get_by_label("Also overwrite what differs").check()
    page.get_by_role("button", name="Upload").click()
    expect(page.locator(".difference ins")).to_contain_text("name: Beg")
    assert steps(site) == original
    page.get_by_role("button", name="Apply").dblclick()
    expect(page.locator(".messagelist .success")).to_contain_text("was applied")
    assert steps(site)[0]["name"] == "Beg"
    page.get_by_role("button", name="Undo this import").click()
    expect(page.locator(".messagelist .success")).to_contain_text("undone")
    assert steps(site) == original


def test_editing_goes_on_after_a_form_error(site, editing):
    page, original = editing, steps(site)
    edit_step(page, 0)
    page.locator("#id_steps-0-sender").fill("Nobody")
    page.get_by_role("button", name="Save and continue editing").first.click()
    expect(page.locator("#steps-0 .errorlist")).to_contain_text("not one of the flow's actors")
    page.locator("#id_steps-0-sender").fill("Till")
    page.locator("#steps-0-parameters-0").get_by_role("link", name="Remove").click()
    save(page)
    changed = {"parameters": {"scope": "What is wanted."}, "requiredParameters": [], "examples": {}}
    assert steps(site) == [original[0] | changed, original[1]]
