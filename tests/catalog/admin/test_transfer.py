import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from reversion.models import Version

from catalog import models
from catalog.storage import loading
from tests.catalog.admin.forms import fields, save, url
from tests.catalog.samples import SAMPLE, clear_catalog, edited, load, stored_flow

RENAMED = edited("name: Till ticket", "name: Renamed").encode()
ELSEWHERE = SAMPLE.replace("demo", "other").replace("rfc6749", "rfc1")


def upload(client, content, mode="add"):
    data = {"file": SimpleUploadedFile("mine.yaml", content), "mode": mode}
    return client.post("/admin/catalog/flow/upload/", data, follow=True)


def ticked(preview):
    return re.findall(r'name="take" value="([^"]+)"[^>]* checked', preview.text)


def apply(client, preview, **changes):
    posted = fields(preview) | {"take": ticked(preview)} | changes
    return client.post(preview.request["PATH_INFO"], posted, follow=True)


def undo(client):
    return client.post(url(models.Import.objects.first()), follow=True)


@pytest.mark.parametrize("mode", ["add", "overwrite", "replace"])
def test_every_upload_shows_the_differences_and_changes_nothing(editor, sample_flow, mode):
    page = upload(editor, RENAMED, mode).text
    assert "<del>-  name: Till ticket</del><ins>+  name: Renamed</ins>" in page
    assert stored_flow().name == "Till ticket"


def test_apply_overwrites_what_is_ticked_and_history_names_who(editor, sample_flow):
    preview = upload(editor, RENAMED)
    assert "Tick what you want to take" in apply(editor, preview).text
    assert "was applied" in apply(editor, preview, take="flow demo/till_ticket").text
    assert stored_flow().name == "Renamed"
    revision = Version.objects.get_for_object(sample_flow).first().revision
    assert (str(revision.user), revision.comment) == ("editor", "Import of 'mine.yaml'.")


def test_applying_twice_is_one_import(editor, empty_catalog):
    preview = upload(editor, SAMPLE.encode())
    assert all("Undo this import" in apply(editor, preview).text for _ in range(2))
    assert models.Import.objects.count() == 1


def test_what_came_along_with_a_flow_is_overwritten_only_if_chosen(editor, sample_flow):
    save(editor, sample_flow.protocol, {"name": "A colleague's"})
    save(editor, models.Specification.objects.get(), {"label": "A colleague's"})
    preview = upload(editor, RENAMED, "overwrite")
    assert ticked(preview) == ["flow demo/till_ticket"]
    apply(editor, preview)
    spec, protocol, flow = loading.everything()
    assert (spec.label, protocol.name, flow.name) == ("A colleague's", "A colleague's", "Renamed")

    apply(editor, upload(editor, RENAMED, "overwrite"), take="protocol demo")
    spec, protocol, flow = loading.everything()
    assert (spec.label, protocol.name) == ("A colleague's", "Demo tickets")


@pytest.mark.parametrize(
    ("take", "specs"),
    [("flow demo/till_ticket", 1), ("spec rfc1", 2), ("protocol demo", 2)],
)
def test_what_came_along_and_was_deleted_is_added_only_if_wanted(editor, sample_flow, take, specs):
    extra = "specs:\n  - {id: rfc1, label: L, title: T, url: 'http://a.test'}\n"
    file = edited("[rfc6749]", "[rfc6749, rfc1]", edited("specs:\n", extra, RENAMED.decode()))
    apply(editor, upload(editor, file.encode(), "overwrite"), take=take)
    assert models.Specification.objects.count() == specs


def test_a_file_that_has_a_former_id_is_warned_of(editor, sample_flow):
    save(editor, sample_flow.protocol, {"slug": "tills"})
    assert "The protocol demo has been renamed to tills here" in upload(editor, RENAMED).text


def test_a_save_made_after_the_preview_is_not_overwritten_unseen(editor, sample_flow):
    preview = upload(editor, RENAMED, "overwrite")
    save(editor, sample_flow, {"category": "since"})
    again = apply(editor, preview)
    assert "The catalog changed while you were looking." in again.text
    assert "<del>-  category: since</del>" in again.text
    assert stored_flow().category == "since"


def test_removing_needs_a_confirmation_with_the_count(editor, sample_flow):
    load(ELSEWHERE)
    preview = upload(editor, SAMPLE.encode(), "replace")
    assert "Remove the 3 records that the file lacks" in preview.text
    assert "(3 in all)" in apply(editor, preview).text
    assert models.Flow.objects.count() == 2
    apply(editor, preview, remove="3")
    assert models.Flow.objects.count() == 1
    assert str(Version.objects.get_deleted(models.Flow).get().revision.user) == "editor"


def test_a_record_that_is_kept_keeps_what_it_needs(editor, sample_flow):
    preview = upload(editor, SAMPLE.replace("rfc6749", "rfc1").encode(), "replace")
    refused = apply(editor, preview, take="protocol demo", remove="1")
    assert "flow demo/till_ticket needs spec rfc6749" in refused.text
    assert models.Specification.objects.get().slug == "rfc6749"


def test_the_preview_warns_of_text_that_was_cut(editor, sample_flow):
    page = upload(editor, edited("name: Ask", "name: Call API #2").encode()).text
    assert "mine.yaml:23: flows[0].steps[0].name: This is read as &#x27;Call API&#x27;" in page


def test_a_whole_import_is_undone_in_one_action_and_so_is_the_undo(editor, sample_flow):
    load(ELSEWHERE)
    before, rows = loading.everything(), set(models.Flow.objects.values_list("pk"))
    added = SAMPLE.replace("demo", "new").replace("rfc6749", "rfc2")
    load(RENAMED, added, replace=True)
    after = loading.everything()

    assert "The import was undone." in undo(editor).text
    assert (loading.everything(), set(models.Flow.objects.values_list("pk"))) == (before, rows)
    assert models.Import.objects.first().author == "editor"
    undo(editor)
    assert loading.everything() == after


def test_undoing_twice_does_nothing_more(editor, sample_flow):
    load(RENAMED, overwrite=True)
    page = url(models.Import.objects.first())
    assert all("nothing to undo" in editor.post(page, follow=True).text for _ in range(2))
    assert (stored_flow().name, models.Import.objects.count()) == ("Till ticket", 3)


def test_an_undo_leaves_later_work_and_what_that_needs(editor, sample_flow):
    load(RENAMED, ELSEWHERE, overwrite=True)
    save(editor, models.Flow.objects.get(protocol__slug="other"), {"name": "Later"})
    page = undo(editor).text
    assert "flow other/till_ticket: It has been changed since." in page
    assert "protocol other: The flow other/till_ticket needs it." in page
    assert [flow.name for flow in loading.everything().flows] == ["Till ticket", "Later"]


def test_an_undo_follows_a_renamed_specification(editor, sample_flow):
    load(RENAMED, overwrite=True)
    save(editor, models.Specification.objects.get(), {"slug": "renamed"})
    undo(editor)
    assert (stored_flow().name, stored_flow().steps[0].references[0].spec) == (
        "Till ticket",
        "renamed",
    )


def test_an_undo_does_not_cite_a_stranger_that_had_the_id_in_between(editor, sample_flow):
    load(ELSEWHERE, replace=True)
    removal = models.Import.objects.first()
    load(SAMPLE[: SAMPLE.index("protocols:")])
    save(editor, models.Specification.objects.get(slug="rfc6749"), {"slug": "stranger"})
    editor.post(url(removal))
    assert stored_flow().steps[0].references[0].spec == "rfc6749"


def test_an_undo_that_can_do_nothing_says_so(editor, sample_flow):
    load(RENAMED, overwrite=True)
    save(editor, sample_flow, {"name": "Later"})
    assert "Nothing was undone" in undo(editor).text


def test_an_undo_does_not_take_an_id_back_from_a_successor(editor, sample_flow):
    load(SAMPLE[: SAMPLE.index("flows:")], replace=True)
    removal = models.Import.objects.first()
    load(RENAMED)
    assert "“Renamed” has its id now." in editor.post(url(removal), follow=True).text
    assert stored_flow().name == "Renamed"


def test_a_bad_upload_lists_its_problems_as_text(editor, empty_catalog):
    page = upload(editor, edited("from: Till", "from: <b>").encode()).text
    assert "mine.yaml:25: flows[0].steps[0].from: Unknown actor &#x27;&lt;b&gt;&#x27;" in page
    assert not models.Protocol.objects.exists()


def test_a_download_restores_the_catalog(editor, sample_flow):
    before = loading.everything()
    backup = editor.get("/admin/catalog/flow/download/").content
    load(edited("till_ticket", "stray"))
    apply(editor, upload(editor, backup, "replace"), remove="1")
    assert loading.everything() == before


def test_a_selected_flow_is_downloaded_with_just_what_it_needs(editor, builtin_catalog):
    load(SAMPLE)
    action = {"action": "download", "_selected_action": models.Flow.objects.latest("pk").pk}
    file = editor.post("/admin/catalog/flow/", action).content
    clear_catalog()
    assert [record.id for record in load(file).added] == ["rfc6749", "demo", "till_ticket"]


def test_an_upload_that_would_change_too_much_is_refused(editor, empty_catalog):
    specs = (f"- {{id: s{n}, label: L, title: T, url: 'http://a.test'}}\n" for n in range(1001))
    page = upload(editor, f"format: 1\nspecs:\n{''.join(specs)}".encode()).text
    assert "An upload changes at most 1,000 records." in page
    assert not models.Specification.objects.exists()


def test_a_download_that_could_not_be_uploaded_says_why(editor, sample_flow):
    models.Flow.objects.update(name="Two\nlines")
    page = editor.get("/admin/catalog/flow/download/", follow=True).text
    assert "flows[0].name: Keep this on one line." in page
