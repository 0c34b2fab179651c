"""Back, a second editor, a double click, an ended session and leaving the page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import catalog
from tests.browser.admin import backstage
from tests.browser.admin.editing import edit_step, flow, save, sign_in, steps


def delete_a_step(page):
    page.locator("#id_steps-1-DELETE").check()


def delete_a_parameter(page):
    edit_step(page, 0)
    page.locator("#id_steps-0-parameters-0-DELETE").check()


def edit_and_reorder(page):
    edit_step(page, 0)
    page.locator("#id_steps-0-description").fill("Edited, and then moved.")
    page.locator("#steps-0").get_by_role("button", name="Move down").click()


@pytest.mark.parametrize("button", ["Save", "Save and continue editing"])
@pytest.mark.parametrize("edit", [delete_a_step, delete_a_parameter, edit_and_reorder])
def test_after_save_and_back_only_the_new_edit_is_saved(site, prepare, admin, edit, button):
    shipped = Path(catalog.__file__).parent / "builtin/flows/oauth2/client_credentials.yaml"
    prepare(backstage.overwrite, shipped)
    admin.goto("/admin/catalog/flow/?slug=client_credentials")
    admin.get_by_role("link", name="Client credentials").click()
    original = flow(site, "oauth2", "client_credentials")
    edit(admin)
    save(admin, button)
    saved = flow(site, "oauth2", "client_credentials")
    assert saved != original

    admin.go_back()
    admin.get_by_label("Category").fill("changed")
    save(admin)
    assert flow(site, "oauth2", "client_credentials") == saved | {"category": "changed"}


def test_two_editors_both_keep_their_work(site, editing, open_page):
    other = open_page()
    other.goto(editing.url)
    sign_in(other)
    for page, name in ((editing, "Mine"), (other, "Theirs")):
        edit_step(page, 0)
        page.locator("#id_steps-0-name").fill(name)
    edit_step(editing, 1)
    editing.locator("#id_steps-1-name").fill("Also mine")
    other.get_by_label("Category").fill("theirs")
    save(other)

    editing.get_by_role("button", name="Save and continue editing").first.click()
    expect(editing.locator(".clashes mark")).to_have_text(["name: Mine", "name: Theirs"])
    editing.get_by_label("the version to keep").select_option("Keep theirs")
    save(editing)
    assert [step["name"] for step in steps(site)] == ["Theirs", "Also mine"]
    assert flow(site)["category"] == "theirs"


def test_a_double_click_sends_a_form_once(editing):
    posts = []
    editing.on("request", lambda request: request.method == "POST" and posts.append(request))
    editing.get_by_label("Category").fill("twice")
    editing.get_by_role("button", name="Save and continue editing").first.dblclick(delay=20)
    expect(editing.locator(".messagelist .success")).to_be_visible()
    assert len(posts) == 1


@pytest.mark.parametrize("lost", ["sessionid", None], ids=["session", "every cookie"])
def test_typing_outlives_the_session(site, editing, lost):
    editing.get_by_label("Category").fill("typed & kept")
    editing.context.clear_cookies(name=lost)
    editing.get_by_role("button", name="Save and continue editing").first.click()
    expect(editing.locator(".messagelist .warning")).to_contain_text("nothing was saved")
    sign_in(editing)
    expect(editing.get_by_role("alert")).to_contain_text("did not go through")
    save(editing, "Save it now")
    assert flow(site)["category"] == "typed & kept"
    expect(editing.locator(".unsaved")).to_have_count(0)


def test_kept_typing_outlives_another_save_and_the_records_deletion(site, editing):
    editing.get_by_label("Category").fill("<kept>")
    editing.context.clear_cookies(name="sessionid")
    editing.get_by_role("button", name="Save and continue editing").first.click()
    sign_in(editing)
    editing.locator("#id_name").fill("Another edit")
    save(editing)
    editing.get_by_role("link", name="Delete", exact=True).first.click()
    editing.get_by_role("button", name="sure").click()
    expect(editing.locator(".messagelist .success")).to_contain_text("deleted")

    expect(editing.locator(".unsaved blockquote")).to_have_text("<kept>")
    editing.get_by_role("button", name="Save it now").click()
    editing.get_by_label("Save over the other change").check()
    save(editing)
    assert flow(site)["category"] == "<kept>"
    expect(editing.locator(".unsaved")).to_have_count(0)


def test_signing_in_again_in_another_tab_does_not_spoil_a_save(site, editing):
    editing.get_by_label("Category").fill("typed")
    tab = editing.context.new_page()
    tab.goto("/admin/")
    tab.get_by_role("button", name="Log out").click()
    tab.get_by_role("link", name="Log in again").click()
    sign_in(tab)
    save(editing)
    assert flow(site)["category"] == "typed"


def test_a_save_that_never_arrived_is_offered_again_until_it_is_discarded(editing):
    editing.get_by_label("Category").fill("typed")
    proxys = {"body": '<link rel="icon" href="data:,">Try later.', "content_type": "text/html"}
    editing.route(editing.url, lambda route: route.fulfill(**proxys), times=1)
    with editing.expect_navigation():
        editing.get_by_role("button", name="Save and continue editing").first.click()
    editing.go_back()
    editing.get_by_role("button", name="Discard it").click()
    editing.reload()
    expect(editing.locator(".unsaved")).to_have_count(0)


@pytest.mark.parametrize(("role", "name"), [("button", "Duplicate"), ("link", "History")])
def test_leaving_asks_first_only_when_something_was_typed(editing, role, name):
    asked, page_url = [], editing.url
    editing.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.dismiss())
    editing.get_by_label("Category").click()
    editing.keyboard.type("!")
    with editing.expect_event("dialog"):
        editing.get_by_role(role, name=name).click(no_wait_after=True)
    assert editing.url == page_url

    editing.get_by_label("Category").fill("authorization")
    edit_step(editing, 0)
    with editing.expect_navigation():
        editing.get_by_role(role, name=name).click()
    assert asked == ["beforeunload"]


def test_leaving_a_form_that_came_back_with_an_error_asks_first(editing):
    editing.locator("#id_name").fill("")
    editing.get_by_role("button", name="Save and continue editing").first.click()
    editing.locator(".errornote").click()
    editing.on("dialog", lambda dialog: dialog.dismiss())
    with editing.expect_event("dialog") as asked:
        editing.get_by_role("link", name="History").click(no_wait_after=True)
    assert asked.value.type == "beforeunload"
