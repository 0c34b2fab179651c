from types import SimpleNamespace

import pytest
from django.db import connection

from soup.runs import syncing
from soup.runs.execute import execute

pytestmark = pytest.mark.django_db(transaction=True)


def waits_for_disk():
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            return cursor.execute("PRAGMA synchronous").fetchone()[0] > 1
        return cursor.execute("SHOW synchronous_commit").fetchone() != ("off",)


def test_only_sqlite_stops_waiting_and_it_waits_again_after_a_failure():
    before, inside = waits_for_disk(), []

    def fail():
        with syncing.postponed():
            inside.append(waits_for_disk())
            raise LookupError

    with pytest.raises(LookupError):
        fail()
    assert inside == [before and connection.vendor != "sqlite"]
    assert waits_for_disk() == before


def test_a_run_is_saved_by_a_commit_that_waits():
    before, saves = waits_for_disk(), []

    def watch(send, sql, *rest):
        if sql.startswith('INSERT INTO "runs_storedrun"'):
            saves.append(waits_for_disk())
        return send(sql, *rest)

    with connection.execute_wrapper(watch):
        saved = execute(SimpleNamespace(protocol="oauth2", id="authorization_code"), "", {})
    assert saved.recording.outcome == "completed"
    assert saves == [before]
