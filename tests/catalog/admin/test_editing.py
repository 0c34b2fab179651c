import re

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog import models
from catalog.storage import loading
from tests.catalog.admin.forms import fields, new_step, save, url
from tests.catalog.samples import SAMPLE, edited, load, stored_flow


def test_an_edit_shows_in_the_next_tool_call(editor, sample_flow, tools):
    def first_step():
        result = tools.call("describe_protocol_flow", protocolId="demo", flowId="till_ticket")
        return result.data["flow"]["steps"][0]

    before = first_step()
    changes = {"steps-0-name": "Beg", "steps-0-parameters-1-description": "Changed."}
    assert save(editor, sample_flow, changes).status_code == 302
    parameters = before["parameters"] | {"scope": "Changed."}
    assert first_step() == before | {"name": "Beg", "parameters": parameters}


@pytest.mark.parametrize("count", ["2147483648", " +500.0"])
@pytest.mark.parametrize("rows", ["steps", "steps-0-parameters"])
def test_a_form_that_counts_rows_it_does_not_hold_is_refused(editor, sample_flow, rows, count):
    claim = {f"{rows}-TOTAL_FORMS": count, "steps-1-security-TOTAL_FORMS": -(2**40)}
    assert save(editor, sample_flow, claim).status_code == 400
    assert editor.post("/admin/catalog/flow/add/", claim).status_code == 400


def test_saving_without_typing_changes_nothing(editor, sample_flow):
    load(edited("The till asks.", '"Two\\n\\n<b>paragraphs</b>"'), overwrite=True)
    before = loading.everything()
    for row in (sample_flow, sample_flow.protocol, models.Specification.objects.get()):
        assert save(editor, row, {}).status_code == 302
    assert loading.everything() == before


def test_steps_keep_their_ids_and_parts_when_reordered(editor, sample_flow):
    before = stored_flow().steps
    save(editor, sample_flow, {"steps-0-position": 1, "steps-1-position": 0})
    assert stored_flow().steps == before[::-1]


def test_two_steps_can_swap_ids(editor, sample_flow):
    save(editor, sample_flow, {"steps-0-slug": "hand_over_the_ticket", "steps-1-slug": "ask"})
    assert [step.id for step in stored_flow().steps] == ["hand_over_the_ticket", "ask"]


def test_a_step_can_be_deleted_and_another_added_in_one_save(editor, sample_flow):
    save(editor, sample_flow, {"steps-0-DELETE": "on"} | new_step(2, name="Hand over the ticket"))
    ids = [step.id for step in stored_flow().steps]
    assert ids == ["hand_over_the_ticket", "hand_over_the_ticket_2"]
    assert not models.Parameter.objects.exists()


def test_a_new_flow_is_added_with_its_steps_on_one_page(editor, sample_flow):
    flow = {"protocol": sample_flow.protocol_id, "slug": "new", "name": "New", "description": "D"}
    flow |= {"actors": " Till \r\n\r\nOffice\r\n"} | new_step(0, name="Look around")
    page = "/admin/catalog/flow/add/"
    assert editor.post(page, fields(editor.get(page)) | flow).status_code == 302
    added = loading.everything().flows[-1]
    assert (added.id, added.actors, added.steps[0].id) == ("new", ("Till", "Office"), "look_around")


def test_a_specification_is_cited_by_its_id_or_its_label(editor, sample_flow):
    assert save(editor, sample_flow, {"steps-0-references-0-spec": "rfc 6749"}).status_code == 302


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"steps-0-sender": "Shop"}, "“Shop” is not one of the flow"),
        ({"actors": "Till"}, "“Office” is not one of the flow"),
        ({"actors": "Till\nOffice\nTill"}, "“Till” is listed twice."),
        ({"steps-0-slug": "hand-over-the-ticket"}, "This is listed twice."),
        ({"steps-0-parameters-1-name": "grant_type"}, "This is listed twice."),
        ({"steps-0-references-0-spec": "rfc1"}, "No specification has this id"),
        ({"steps-0-references-0-url": "javascript:alert(1)"}, "Give a whole http or https URL."),
        ({"steps-0-parameters-1-description": " "}, "This field is required."),
        ({"steps-0-type": "call"}, "Select a valid choice."),
        ({"steps-0-slug": "Not An Id"}, "Use lower-case letters"),
        ({"steps-0-DELETE": "on", "steps-1-DELETE": "on"}, "A published flow needs a step."),
        ({"slug": "other-flow"}, "Another flow has this id"),
        ({"actors": "Till\nOffice\nA\0"}, "Remove the control character."),
    ],
)
def test_a_mistake_is_a_form_error_and_saves_nothing(editor, sample_flow, changes, message):
    load(edited("till_ticket", "other_flow"))
    before = loading.everything()
    assert message in save(editor, sample_flow, changes | {"name": "Typed"}).text
    assert loading.everything() == before


def test_a_step_marked_for_deletion_stays_marked_after_an_error(editor, sample_flow):
    refused = save(editor, sample_flow, {"steps-1-DELETE": "on", "name": ""})
    editor.post(url(sample_flow), fields(refused) | {"name": "Mended"})
    assert [step.id for step in stored_flow().steps] == ["ask"]


def test_a_duplicate_is_a_whole_draft_with_an_unused_id(editor, sample_flow):
    for _ in range(2):
        editor.post(url(sample_flow, "duplicate"))
    original, *copies = loading.everything().flows
    assert [copy.id for copy in copies] == ["till_ticket_copy", "till_ticket_copy_2"]
    assert all(copy.draft and copy.steps == original.steps for copy in copies)


def test_a_cited_specification_is_not_deleted(editor, sample_flow):
    response = editor.post(url(models.Specification.objects.get(), "delete"), {"post": "yes"})
    assert "protected related objects" in response.text
    assert models.Specification.objects.exists()


def test_flows_are_found_by_a_parameter_and_link_to_their_page(editor, sample_flow):
    assert "Till ticket" in editor.get("/admin/catalog/flow/?q=grant_type").text
    assert "Till ticket" not in editor.get("/admin/catalog/flow/?q=nonce").text
    assert "View on site" in editor.get(url(sample_flow)).text


def test_an_editor_can_edit_nothing_but_the_catalog(editor):
    assert [app["app_label"] for app in editor.get("/admin/").context["app_list"]] == ["catalog"]
    assert editor.get("/admin/auth/user/").status_code == 403


def test_someone_who_may_only_view_changes_nothing(client, django_user_model, sample_flow):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_flow"))
    client.force_login(viewer)
    load(SAMPLE.replace("Till ticket", "Renamed"), overwrite=True)
    assert "Selects the grant." in client.get(url(sample_flow)).text
    version = client.get(url(sample_flow, "history")).context["action_list"][-1]["url"]
    pages = [
        url(sample_flow),
        url(sample_flow, "duplicate"),
        version,
        "/admin/catalog/flow/upload/",
        "/admin/catalog/flow/upload/1/",
        url(models.Import.objects.first()),
    ]
    assert {client.post(page).status_code for page in pages} == {403}


def test_an_id_wins_over_a_label_and_a_shared_label_is_refused(editor, sample_flow):
    for slug, label in [("a", "RFC6749"), ("b", "RFC 6749")]:
        models.Specification.objects.create(slug=slug, label=label, title="T", url="http://a.test")
    save(editor, sample_flow, {})
    assert stored_flow().steps[0].references[0].spec == "rfc6749"
    refused = save(editor, sample_flow, {"steps-0-references-0-spec": "RFC 6749"})
    assert "Type one of: b, rfc6749." in refused.text


def test_opening_a_flow_takes_no_query_for_each_reference(editor, sample_flow):
    def count():
        with CaptureQueriesContext(connection) as made:
            editor.get(url(sample_flow))
        return len(made)

    count()
    few, cited = count(), "          - {spec: rfc6749, section: A.1, title: Syntax}\n"
    load(edited(cited, cited * 5), overwrite=True)
    assert count() == few


def test_markup_in_a_part_comes_back_as_the_text_that_was_typed(editor, sample_flow):
    text = '"></textarea><b>&amp;'
    typed = {f"steps-0-parameters-0-{name}": text for name in ("name", "description")}
    save(editor, sample_flow, typed)
    assert fields(editor.get(url(sample_flow))).items() >= typed.items()


def test_a_form_error_is_shown_when_the_orm_left_positions_equal(editor, sample_flow):
    for model in (models.Step, models.Parameter):
        model.objects.update(position=0)
    assert "This field is required." in save(editor, sample_flow, {"name": ""}).text


@pytest.mark.parametrize("position", ["x", "", "-1", "1", "9" * 30])
@pytest.mark.parametrize("row", ["steps-0", "steps-0-parameters-0"])
def test_a_damaged_hidden_position_loses_no_edit(editor, sample_flow, row, position):
    page = url(sample_flow)
    typed = fields(editor.get(page)) | {f"{row}-position": position, "steps-0-name": "Kept"}
    assert fields(editor.post(page, typed | {"name": ""}))["steps-0-name"] == "Kept"
    assert editor.post(page, typed).status_code == 302
    assert sample_flow.steps.filter(name="Kept").get().parameters.count() == 2


def test_a_draft_may_have_no_steps(editor, sample_flow):
    save(editor, sample_flow, {"steps-0-DELETE": "on", "steps-1-DELETE": "on", "draft": "on"})
    assert stored_flow().steps == ()
    typed = fields(editor.get(url(sample_flow)))
    del typed["draft"]
    assert "A published flow needs a step." in editor.post(url(sample_flow), typed).text


def test_publishing_a_flow_of_a_draft_protocol_says_that_it_stays_unseen(editor, sample_flow):
    models.Protocol.objects.update(draft=True)
    page = editor.get(save(editor, sample_flow, {"name": "Shown"}).url).text
    assert "“Shown” stays unseen while its protocol, “Demo tickets”, is a draft." in page
    assert "stays unseen" not in editor.get(save(editor, sample_flow, {"draft": "on"}).url).text


@pytest.mark.parametrize(
    ("date", "is_real"),
    [("2026-02-31", False), ("2026-02-29", False), ("0000", False), ("2024-02-29", True)],
)
def test_a_date_must_be_in_the_calendar(editor, sample_flow, date, is_real):
    response = save(editor, models.Specification.objects.get(), {"published": date})
    assert (models.Specification.objects.get().published == date) == is_real
    assert (f"The calendar has no {date}." in response.text) != is_real


def test_no_input_is_one_that_a_browser_would_fill_in_again(editor, sample_flow):
    for page in (url(sample_flow), url(sample_flow.protocol), "/admin/catalog/flow/"):
        inputs = re.findall(r"<(?:input|select|textarea)\b[^>]*>", editor.get(page).text)
        of_rows = [tag for tag in inputs if re.search('name="(steps|specs|_selected)', tag)]
        assert {'autocomplete="off"' in tag for tag in of_rows} == {True}
