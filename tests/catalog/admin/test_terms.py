import pytest
from msgspec.structs import replace

from catalog import models
from catalog.storage import loading
from tests.catalog.admin.forms import fields, save, url
from tests.catalog.admin.test_history import recovery_page, versions
from tests.catalog.admin.test_transfer import apply, undo, upload
from tests.catalog.samples import clear_catalog, stored_flow, stored_term

STEP = "demo/till_ticket/hand_over_the_ticket"


def uses(tools):
    return tools.call("look_up_term", name="ticket_refused").data["terms"][0]["usedIn"]


def test_an_editor_adds_a_term_and_agents_see_it_at_once(editor, sample_flow, tools):
    add = "/admin/catalog/term/add/"
    typed = {"name": "Z report", "slug": "z", "kind": "concept", "description": "The day's total."}
    typed |= {"steps": "https://soup.example/protocols/demo/till_ticket/#step-ask\r\n"}
    typed |= {"references-TOTAL_FORMS": 1, "references-0-spec": "RFC 6749"}
    typed |= {"references-0-section": "1", "references-0-title": "Introduction"}
    assert editor.post(add, fields(editor.get(add)) | typed).status_code == 302
    (term,) = tools.call("look_up_term", name="z-report").data["terms"]
    assert (term["usedIn"][0]["step"], term["references"][0]["section"]) == ("ask", "1")


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("protocols", "nope", "Unknown protocol"),
        ("steps", "demo/till_ticket", "as protocol/flow/step"),
        ("steps", "demo/nope/ask", "Unknown flow"),
        ("steps", "demo/till_ticket/nope", "The flow has ask, hand_over_the_ticket."),
    ],
)
def test_a_link_that_leads_nowhere_is_refused(editor, sample_term, field, typed, cause):
    before = stored_term()
    assert cause in save(editor, sample_term, {field: typed}).text
    assert stored_term() == before


def test_a_damaged_copy_of_the_opened_term_saves_nothing(editor, sample_term):
    before = stored_term()
    assert save(editor, sample_term, {"opened": "a\0", "name": "Other"}).status_code == 200
    assert stored_term() == before


def test_an_edit_has_a_history_and_can_be_reverted(editor, sample_term):
    before = stored_term()
    save(editor, sample_term, {"steps": "demo/till_ticket/ask", "references-0-DELETE": "on"})
    assert versions(editor, sample_term)[0]["revision"].comment == "Changed references, steps."
    save(editor, models.Specification.objects.get(), {"slug": "renamed"})
    editor.post(versions(editor, sample_term)[-1]["url"])
    cited = replace(before.references[0], spec="renamed")
    assert stored_term() == replace(before, references=(cited,))


def test_two_edits_of_a_term_are_merged(editor, sample_term):
    mine = fields(editor.get(url(sample_term)))
    save(editor, sample_term, {"steps": f"{STEP}\ndemo/till_ticket/ask", "aliases": "Theirs"})
    editor.post(url(sample_term), mine | {"steps": "", "references-0-title": "Mine"})
    term = stored_term()
    assert (term.steps, term.aliases) == (("demo/till_ticket/ask",), ("Theirs",))
    assert term.references[0].title == "Mine"


def test_a_term_follows_changed_ids_there_and_back(editor, sample_flow, sample_term):
    save(editor, sample_flow, {"slug": "moved", "steps-1-slug": "give"})
    save(editor, sample_flow.protocol, {"slug": "shop"})
    assert (stored_term().protocols, stored_term().steps) == (("shop",), ("shop/moved/give",))
    assert "Followed a change of id" in versions(editor, sample_term)[0]["revision"].comment
    editor.post(versions(editor, sample_flow)[-1]["url"])
    assert stored_term().steps == ("shop/till_ticket/hand_over_the_ticket",)


def test_a_restored_term_follows_its_protocol_to_a_new_id(editor, sample_flow, sample_term):
    save(editor, sample_flow.protocol, {"slug": "shop"})
    editor.post(versions(editor, sample_term)[-1]["url"])
    assert stored_term().protocols == ("shop",)
    assert stored_term().steps == ("shop/till_ticket/hand_over_the_ticket",)


def test_an_edit_is_merged_with_a_change_of_id_made_meanwhile(editor, sample_flow, sample_term):
    mine = fields(editor.get(url(sample_term)))
    save(editor, sample_flow, {"slug": "moved"})
    editor.post(url(sample_term), mine | {"name": "Mine"})
    assert (stored_term().name, stored_term().steps) == (
        "Mine",
        ("demo/moved/hand_over_the_ticket",),
    )


def test_a_term_outlives_its_flow_and_names_it_again_after_a_recovery(
    editor, sample_flow, sample_term, tools
):
    editor.post(url(sample_flow, "delete"), {"post": "yes"})
    assert uses(tools) == []
    assert save(editor, sample_term, {"description": "Still editable."}).status_code == 302
    editor.post(recovery_page(editor, "flow"))
    assert [use["step"] for use in uses(tools)] == ["hand_over_the_ticket"]


def test_keywords_and_a_message_are_edited_with_their_flow(editor, sample_flow):
    message = 'POST /ticket HTTP/1.1\r\n\r\n{\r\n  "a": 1\r\n}'
    save(editor, sample_flow, {"keywords": "one\r\n\r\n two ", "steps-0-message": message})
    assert stored_flow().keywords == ("one", "two")
    assert stored_flow().steps[0].message == message.replace("\r", "")
    comment = versions(editor, sample_flow)[0]["revision"].comment
    assert comment == "Changed keywords. Changed the step “Ask”."


def test_a_draft_specification_can_be_cited_with_a_warning(editor, sample_flow, sample_term):
    save(editor, models.Specification.objects.get(), {"draft": "on"})
    for row in (sample_flow, sample_term):
        page = editor.get(save(editor, row, {"description": "New."}).url).text
        assert f"“{row}” does not show RFC 6749 while that is a draft." in page


def test_a_downloaded_term_is_uploaded_elsewhere_and_undone(editor, sample_term):
    before = stored_term()
    chosen = {"action": "download", "_selected_action": sample_term.pk}
    content = editor.post("/admin/catalog/term/", chosen).content
    clear_catalog()
    preview = upload(editor, content)
    assert "Unknown flow" in preview.text
    apply(editor, preview)
    assert stored_term() == before
    undo(editor)
    assert list(loading.everything()) == []
