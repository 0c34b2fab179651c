import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command
from django.db import connection, transaction

from catalog import models, results
from catalog.files import upgrading
from catalog.storage import loading, stamp
from catalog.storage.memo import memoised
from tests.catalog.samples import SAMPLE, clear_catalog, edited, load
from tests.servers import SOUP, environment

committed = pytest.mark.django_db(transaction=True)


def described():
    return results.describe_flow("demo", "till_ticket")["flow"]


def in_another_thread(write):
    def run():
        try:
            write()
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        pool.submit(run).result()


@pytest.fixture(autouse=True)
def _warm(sample_flow):
    assert described() is described()


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (models.Flow, {"name": "Changed"}),
        (models.Step, {"name": "Changed"}),
        (models.Parameter, {"description": "Changed"}),
        (models.SecurityNote, {"text": "Changed"}),
        (models.Reference, {"title": "Changed"}),
        (models.Specification, {"url": "https://example.com/Changed"}),
    ],
)
def test_a_queryset_update_shows_in_the_next_read(model, change):
    model.objects.update(**change)
    assert "Changed" in str(described())


def test_plain_sql_shows_in_the_next_read():
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM catalog_parameter WHERE name = 'scope'")
    assert list(described()["steps"][0]["parameters"]) == ["grant_type"]


def test_every_table_of_the_catalog_is_watched():
    tables = set(models.Flow._meta.app_config.get_models())
    of_imports = {models.Import, models.ImportedRecord, models.Upload}
    assert tables - set(stamp.WATCHED) == {models.Stamp, models.BuiltinDigest, *of_imports}


def test_a_rolled_back_write_is_forgotten_even_if_it_was_read():
    with transaction.atomic():
        models.Flow.objects.update(name="Rolled back")
        assert described()["name"] == "Rolled back"
        transaction.set_rollback(True)
    assert described()["name"] == "Till ticket"
    models.Flow.objects.update(category="other")
    assert described()["name"] == "Till ticket"


def test_the_memo_keeps_no_more_than_its_size():
    reads = []
    read = memoised(size=2)(reads.append)
    for key in "aabca":
        read(key)
    assert reads == list("abca")


@committed
def test_another_process_shows_in_the_next_read(settings):
    write = "Flow.objects.update(name='From elsewhere')"
    env = environment(settings.DATA_DIR)
    subprocess.run([*SOUP, "shell", "-c", write], env=env, check=True)
    assert described()["name"] == "From elsewhere"


@committed
def test_a_save_that_commits_during_a_read_is_neither_half_seen_nor_missed(monkeypatch):
    saved = edited("name: Till ticket", "name: New", edited("name: Ask", "name: New"))
    read_flows = loading.flows

    def commit_then_read(rows):
        monkeypatch.undo()
        in_another_thread(lambda: load(saved, overwrite=True))
        return read_flows(rows)

    models.Flow.objects.update(category="moved on")
    monkeypatch.setattr(loading, "flows", commit_then_read)
    during, after = described(), described()
    assert (during["name"], during["steps"][0]["name"]) == ("Till ticket", "Ask")
    assert (after["name"], after["steps"][0]["name"]) == ("New", "New")


@committed
def test_a_table_that_a_migration_rebuilds_is_watched_again(monkeypatch):
    monkeypatch.setattr(upgrading, "upgrade", lambda: None)
    clear_catalog()
    call_command("migrate", "catalog", "zero", verbosity=0)
    call_command("migrate", "catalog", verbosity=0)
    clear_catalog()
    load(SAMPLE)
    described()
    models.Step.objects.update(name="Changed")
    assert described()["steps"][0]["name"] == "Changed"
