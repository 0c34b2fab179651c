from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from reversion.models import Version

from catalog import models
from catalog.files import importing
from catalog.files.problems import BadFiles
from catalog.files.reading import read
from catalog.history import versions
from catalog.history.changes import BrokenLink
from catalog.storage import loading, stamp
from tests.builtin import FLOW_COUNT
from tests.catalog.samples import SAMPLE, clear_catalog, edited, load, stored_flow

pytestmark = pytest.mark.usefixtures("empty_catalog")

RENAMED = edited("name: Till ticket", "name: Renamed")
SECOND_FLOW = "format: 1\n" + edited("till_ticket", "second")[SAMPLE.index("flows:") :]


def command(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.yaml")}


def test_importing_a_file_twice_changes_nothing_the_second_time():
    assert len(load(SAMPLE).added) == 3
    assert len(load(SAMPLE).unchanged) == 3


def test_a_record_that_differs_is_listed_and_left_alone():
    load(SAMPLE)
    assert load(RENAMED).lines() == ["differs, left alone: flow demo/till_ticket"]
    assert stored_flow().name == "Till ticket"


def test_an_overwritten_flow_can_be_reverted(sample_flow):
    models.Step.objects.filter(slug="ask").update(name="Changed by SQL")
    before = stored_flow()
    load(RENAMED, overwrite=True)
    assert stored_flow().name == "Renamed"
    Version.objects.get_for_object(sample_flow)[1].revert()
    assert stored_flow() == before


def test_replace_removes_what_the_files_lack_and_it_can_be_recovered():
    load(SAMPLE, SECOND_FLOW)
    assert load(SAMPLE, replace=True).lines() == ["removed: flow demo/second"]
    (deleted,) = Version.objects.get_deleted(models.Flow)
    assert versions.recorded(deleted).id == "second"
    deleted.revert()
    assert [flow.id for flow in loading.everything().flows] == ["till_ticket", "second"]


def test_a_file_may_name_stored_records_unless_it_replaces_them():
    load(SAMPLE)
    with pytest.raises(BadFiles, match="Unknown protocol 'demo'"):
        load(SECOND_FLOW, replace=True)
    assert load(SECOND_FLOW).lines() == ["added: flow demo/second"]


def test_a_flow_with_no_position_goes_last_or_stays_where_it_is():
    load(edited("category: authorization", "position: 70"))
    load(SECOND_FLOW)
    load(RENAMED, overwrite=True)
    assert [flow.position for flow in loading.everything().flows] == [70, 80]


def test_one_bad_file_stops_the_good_ones(tmp_path):
    (tmp_path / "good.yaml").write_text(SAMPLE)
    (tmp_path / "bad.yaml").write_text(edited("from: Till", "from: Shop", SECOND_FLOW))
    with pytest.raises(CommandError, match=r"Nothing was imported.\n.*bad\.yaml:13: "):
        command("catalog_import", tmp_path)
    assert list(loading.everything()) == []


def test_a_dry_run_reports_and_changes_nothing(tmp_path):
    (tmp_path / "a.yaml").write_text(SAMPLE)
    assert "added: flow demo/till_ticket" in command("catalog_import", tmp_path, "--dry-run")
    assert list(loading.everything()) == []


@pytest.mark.parametrize(("name", "cause"), [("absent", "No such file"), ("", "No .yaml")])
def test_replacing_with_no_files_is_refused(tmp_path, name, cause):
    load(SAMPLE)
    with pytest.raises(CommandError, match=cause):
        command("catalog_import", tmp_path / name, "--replace")
    assert stored_flow().id == "till_ticket"


@pytest.mark.slow
def test_export_then_import_then_export_gives_the_same_bytes(tmp_path):
    command("catalog_import", "--builtin")
    load(edited("category: authorization", "draft: true"))
    command("catalog_export", tmp_path / "first")
    clear_catalog()
    load(edited("id: till_ticket", "id: stray"))
    command("catalog_import", tmp_path / "first", "--replace")
    command("catalog_export", tmp_path / "second")
    assert len(files_in(tmp_path / "first")) == 3 + FLOW_COUNT + 1
    assert files_in(tmp_path / "first") == files_in(tmp_path / "second")


def test_export_refuses_a_folder_that_is_not_empty(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(CommandError, match="is not empty"):
        command("catalog_export", tmp_path)


def test_spaces_and_line_ends_stored_by_the_orm_do_not_break_the_round_trip(tmp_path):
    load(SAMPLE)
    models.Step.objects.update(name=" Padded ", description="One\r\nTwo\n")
    command("catalog_export", tmp_path / "first")
    command("catalog_import", tmp_path / "first", "--replace")
    command("catalog_export", tmp_path / "second")
    assert files_in(tmp_path / "first") == files_in(tmp_path / "second")


def test_an_export_that_could_not_be_imported_is_written_and_says_so(tmp_path):
    load(SAMPLE)
    models.Flow.objects.update(name="Two\nlines")
    with pytest.raises(CommandError, match=r"till_ticket\.yaml:5: flows\[0\]\.name: Keep this on"):
        command("catalog_export", tmp_path)
    assert len(files_in(tmp_path)) == 3


def test_going_last_never_passes_the_highest_position():
    load(edited("category: authorization", "position: 1000000000"), SECOND_FLOW)
    assert {flow.position for flow in loading.everything().flows} == {1_000_000_000}


def test_the_command_prints_warnings_and_still_imports(tmp_path):
    text = edited("    specs:", "    draft: true\n    specs:", edited("name: Ask", "name: Ask #2"))
    (tmp_path / "a.yaml").write_text(text)
    said = command("catalog_import", tmp_path)
    assert "a.yaml:24: flows[0].steps[0].name: This is read as 'Ask', without '#2'" in said
    assert "Warning: The flow demo/till_ticket stays unseen while its protocol is a draft." in said
    assert stored_flow().steps[0].name == "Ask"


@pytest.mark.slow
def test_the_builtin_catalog_has_no_text_that_is_cut():
    assert "Warning" not in command("catalog_import", "--builtin", "--dry-run")


def test_what_the_first_release_let_in_is_still_exported_and_imported(tmp_path):
    load(SAMPLE)
    models.Specification.objects.update(published="2026-02-31")
    models.Step.objects.all().delete()
    before = loading.everything()
    command("catalog_export", tmp_path)
    clear_catalog()
    assert command("catalog_import", tmp_path).count("Warning: ") == 2
    assert loading.everything() == before


def test_history_names_whoever_ran_the_command(tmp_path, monkeypatch):
    monkeypatch.setenv("LOGNAME", "operator")
    (tmp_path / "a.yaml").write_text(SAMPLE)
    command("catalog_import", tmp_path)
    comment = Version.objects.first().revision.comment
    assert comment == "Import of 'a.yaml' by operator at the command line."


def test_files_are_read_before_the_write_lock_is_taken(monkeypatch):
    events, writing = [], stamp.writing
    monkeypatch.setattr(importing, "read", lambda *given: events.append("read") or read(*given))
    monkeypatch.setattr(stamp, "writing", lambda: events.append("lock") or writing())
    load(SAMPLE, dry_run=True)
    load(SAMPLE)
    assert events == ["read", "read", "lock"]


def test_what_is_deleted_while_the_files_are_read_is_noticed(monkeypatch):
    def read_slowly(*given):
        models.Flow.objects.all().delete()
        models.Protocol.objects.all().delete()
        return read(*given)

    load(SAMPLE)
    monkeypatch.setattr(importing, "read", read_slowly)
    with pytest.raises(BrokenLink, match="flow demo/second needs protocol demo"):
        load(SECOND_FLOW)
