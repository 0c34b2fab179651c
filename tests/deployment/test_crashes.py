"""kill -9 while the catalog or the schema is being written."""

import itertools
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import psycopg
import pytest

from tests.builtin import PROTOCOL_COUNT
from tests.catalog.samples import SAMPLE
from tests.deployment.clients import PASSWORD, connect, editor_of, names_in, sign_in
from tests.servers import SOUP, environment, serve, wait_until

SAMPLE_FLOW = {"protocolId": "demo", "flowId": "till_ticket"}


def is_being_written(data_dir, database):
    """Whether some transaction holds the catalog's write lock."""
    with suppress(sqlite3.OperationalError, psycopg.errors.LockNotAvailable):
        if database:
            with psycopg.connect(database["DATABASE_URL"]) as connection:
                connection.execute("SELECT * FROM catalog_stamp FOR UPDATE NOWAIT")
        else:
            with closing(sqlite3.connect(data_dir / "soup.sqlite3", timeout=0)) as connection:
                connection.execute("BEGIN IMMEDIATE")
        return False
    return True


def test_acknowledged_saves_survive_and_no_flow_is_half_written(migrated, tmp_path):
    (tmp_path / "sample.yaml").write_text(SAMPLE)
    numbers, acknowledged = itertools.count(), []

    def keep_saving(rename):
        with pytest.raises(httpx.TransportError):  # noqa: PT012
            for number in itertools.islice(numbers, 500):
                rename(str(number))
                acknowledged.append(number)

    for delay in (0, 0.02, 0.05, None):
        with serve(tmp_path, **migrated) as server, connect(server.url) as client:
            if acknowledged:
                flow = server.call("describe_protocol_flow", **SAMPLE_FLOW)["flow"]
                assert names_in(flow) in ({str(acknowledged[-1])}, {str(acknowledged[-1] + 1)})
                assert [len(step["parameters"]) for step in flow["steps"]] == [2, 0]
            else:
                server.run("catalog_import", str(tmp_path / "sample.yaml"))
                server.create_admin("admin", PASSWORD)
            if delay is None:
                break
            sign_in(client)
            with ThreadPoolExecutor() as pool:
                goal = len(acknowledged) + 2
                saving = pool.submit(keep_saving, editor_of(client, "till_ticket"))
                wait_until(lambda goal=goal: len(acknowledged) >= goal, "two saves")
                wait_until(lambda: is_being_written(tmp_path, migrated), "a save to begin")
                time.sleep(delay)
                server.kill()
                saving.result()


# Kills itself when the tenth flow has been written.
DYING_IMPORT = """
import itertools, os, signal
from django.core.management import call_command
from django.db.models.signals import post_save
saves = itertools.count(1)
def die(**kwargs):
    if next(saves) == 10:
        os.kill(os.getpid(), signal.SIGKILL)
post_save.connect(die, sender=Flow)
call_command("catalog_import", os.environ["FOLDER"], "--replace")
"""


def test_an_import_killed_midway_leaves_the_catalog_as_it_was(migrated, tmp_path):
    def export(name):
        server.run("catalog_export", str(tmp_path / name))
        return {file.name: file.read_text() for file in (tmp_path / name).rglob("*.yaml")}

    with serve(tmp_path, **migrated) as server:
        before = export("changed")
        for file in (tmp_path / "changed/flows").rglob("*.yaml"):
            file.write_text(file.read_text().replace("\n  name: ", "\n  name: Changed "))
        env = server.env | {"FOLDER": str(tmp_path / "changed")}
        assert subprocess.run([*SOUP, "shell", "-c", DYING_IMPORT], env=env).returncode == -9
        assert export("after") == before


# Kills itself when a migration has run and is about to be recorded.
DYING_START = """
import os, signal, sys, django
from django.core.management import call_command
from django.core.management.commands.migrate import Command as Djangos
from django.db.migrations.recorder import MigrationRecorder
os.environ["DJANGO_SETTINGS_MODULE"] = "soup.settings"
django.setup()
record = MigrationRecorder.record_applied
def die(self, *migration):
    if ".".join(migration) == sys.argv[1]:
        os.kill(os.getpid(), signal.SIGKILL)
    record(self, *migration)
MigrationRecorder.record_applied = die
call_command(Djangos() if sys.argv[2] == "unguarded" else "migrate", verbosity=0)
"""


@pytest.mark.parametrize(
    ("migration", "command"),
    [
        ("catalog.0002_imports", "ours"),
        # As the first release left a site.
        ("auth.0001_initial", "unguarded"),
    ],
)
def test_a_site_starts_after_a_kill_between_a_migration_and_its_record(
    database, tmp_path, migration, command
):
    start = [sys.executable, "-c", DYING_START, migration, command]
    assert subprocess.run(start, env=environment(tmp_path, **database)).returncode == -9
    with serve(tmp_path, **database) as server:
        assert server.call("list_protocols")["count"] == PROTOCOL_COUNT
