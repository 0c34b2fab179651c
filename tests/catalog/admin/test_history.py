import pytest
from msgspec.structs import replace
from reversion.models import Version

from catalog import models
from catalog.storage import loading
from tests.catalog.admin.forms import fields, save, url
from tests.catalog.samples import SAMPLE, load, stored_flow


def versions(client, row):
    """The history page's entries, newest first."""
    return client.get(url(row, "history")).context["action_list"]


def recovery_page(client, model):
    (deleted,) = client.get(f"/admin/catalog/{model}/recover/").context["deleted"]
    return f"/admin/catalog/{model}/recover/{deleted.pk}/"


def test_history_says_who_changed_what(editor, sample_flow):
    changes = {"category": "new", "steps-0-name": "<Beg>", "steps-0-position": 5}
    save(editor, sample_flow, changes)
    latest = versions(editor, sample_flow)[0]
    assert str(latest["revision"].user) == "editor"
    assert latest["revision"].comment == (
        "Changed category. Changed the step “<Beg>”. Reordered the steps."
    )
    page = editor.get(latest["url"]).text
    assert "<del>-  category: authorization</del>" in page
    assert "name: &lt;Beg&gt;</ins>" in page


def test_the_first_edit_of_a_builtin_flow_can_be_reverted_whole(editor, sample_flow):
    Version.objects.all().delete()
    before = stored_flow()
    save(editor, sample_flow, {"slug": "moved", "steps-0-DELETE": "on", "steps-1-name": "New"})
    editor.post(versions(editor, sample_flow)[-1]["url"])
    assert stored_flow() == before
    assert len(versions(editor, sample_flow)) == 3


def test_looking_at_a_version_restores_nothing(editor, sample_flow):
    save(editor, sample_flow, {"name": "New"})
    assert "Restore this version" in editor.get(versions(editor, sample_flow)[-1]["url"]).text
    assert stored_flow().name == "New"


def test_a_flow_deleted_from_the_list_is_recovered_whole(editor, sample_flow):
    models.Step.objects.update(description="Changed by SQL.")
    before = stored_flow()
    action = {"action": "delete_selected", "_selected_action": sample_flow.pk, "post": "yes"}
    editor.post("/admin/catalog/flow/", action)
    assert not models.Step.objects.exists()
    editor.post(recovery_page(editor, "flow"))
    assert stored_flow() == before


def test_a_flow_is_recovered_after_the_protocol_that_it_needs(editor, sample_flow):
    before = loading.everything()
    for row in (sample_flow, sample_flow.protocol):
        editor.post(url(row, "delete"), {"post": "yes"})
    refused = editor.post(recovery_page(editor, "flow"), follow=True)
    assert "This version needs protocol demo. Recover that first." in refused.text
    for model in ("protocol", "flow"):
        editor.post(recovery_page(editor, model))
    assert loading.everything() == before


def test_recovering_does_not_overwrite_a_flow_that_took_the_id(editor, sample_flow):
    editor.post(url(sample_flow, "delete"), {"post": "yes"})
    load(SAMPLE.replace("Till ticket", "Successor"))
    refused = editor.post(recovery_page(editor, "flow"), follow=True)
    assert "“Successor” now has the id till_ticket" in refused.text
    assert stored_flow().name == "Successor"


@pytest.mark.parametrize("model", [models.Flow, models.Protocol, models.Specification])
def test_a_save_of_a_deleted_record_keeps_what_was_typed(editor, sample_flow, model):
    row, before = model.objects.get(), list(loading.everything())
    typed = fields(editor.get(url(row))) | {"slug": "typed"}
    for other in (sample_flow, sample_flow.protocol, models.Specification.objects.get()):
        editor.post(url(other, "delete"), {"post": "yes"})
        before, (deleted,) = before[:-1], before[-1:]
        if other == row:
            break

    stopped = editor.post(url(row), typed)
    assert f"Someone deleted this {model._meta.verbose_name} after you opened it" in stopped.text
    assert editor.post(url(row), fields(stopped)).status_code == 200
    assert not model.objects.exists()

    editor.post(url(row), fields(stopped) | {"overwrite": "on"})
    assert list(loading.everything()) == [*before, replace(deleted, id="typed")]
    comments = [version["revision"].comment for version in versions(editor, row)]
    assert comments[:2] == ["Added.", "Deleted."]


def test_a_change_by_sql_is_not_attributed_to_the_last_editor(editor, sample_flow):
    save(editor, sample_flow, {"name": "Earlier"})
    typed = fields(editor.get(url(sample_flow))) | {"steps-0-description": "Typed."}
    models.Step.objects.update(description="Changed by SQL.")
    assert "Someone changed this flow" in editor.post(url(sample_flow), typed).text


@pytest.mark.parametrize("page", ["?category=%00", "%00/history/"])
def test_a_nul_in_an_address_is_a_bad_request(editor, sample_flow, page):
    assert editor.get(f"/admin/catalog/flow/{page}").status_code == 400


@pytest.mark.parametrize("digits", [19, 5000])
@pytest.mark.parametrize("page", ["1/history/{}/", "recover/{}/", "{}/history/", "{}/duplicate/"])
def test_a_huge_number_in_an_address_names_nothing(editor, sample_flow, page, digits):
    response = editor.get(f"/admin/catalog/flow/{page.format('9' * digits)}")
    assert response.status_code in (302, 404, 405)


def test_a_version_is_restored_after_what_it_names_was_renamed(editor, sample_flow):
    spec, protocol = models.Specification.objects.get(), sample_flow.protocol
    save(editor, sample_flow, {"name": "New"})
    save(editor, protocol, {"name": "New"})
    for id in ("zebra_spec", "horse_spec"):
        save(editor, spec, {"slug": id})
    save(editor, protocol, {"slug": "tills"})
    # Another specification takes the old id, and must not take the citations with it.
    load("format: 1\nspecs: [{id: rfc6749, label: Other, title: T, url: 'http://a.test'}]")

    oldest = versions(editor, sample_flow)[-1]["url"]
    assert "rfc6749" not in editor.get(oldest).text
    editor.post(oldest)
    flow = stored_flow()
    assert (flow.name, flow.protocol) == ("Till ticket", "tills")
    assert {cited.spec for step in flow.steps for cited in step.references} == {"horse_spec"}
    editor.post(versions(editor, protocol)[-1]["url"])
    assert loading.everything().protocols[0].specs == ("horse_spec",)


def test_a_version_cites_the_specification_that_had_the_id_at_its_time(editor, sample_flow):
    save(editor, models.Specification.objects.get(), {"slug": "first"})
    load(SAMPLE, overwrite=True)
    save(editor, models.Specification.objects.get(slug="rfc6749"), {"slug": "second"})
    cited = []
    for version in versions(editor, sample_flow):
        editor.post(version["url"])
        cited.append(stored_flow().steps[0].references[0].spec)
    assert cited == ["second", "first", "first"]
