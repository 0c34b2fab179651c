"""`soup backup` and `soup restore`, which are for SQLite."""

import resource
import sqlite3
import stat
import subprocess
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.core.management import load_command_class

from soup.database import backups
from soup.environment import stored_secret_key
from tests.builtin import FLOW_COUNT
from tests.servers import SOUP, environment, install, soup


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def flow_count(path):
    return query(path, "SELECT count(*) FROM catalog_flow")[0][0]


@pytest.fixture
def site(tmp_path):
    folder = install(tmp_path / "site")
    stored_secret_key(folder)
    return folder


@pytest.fixture
def manage(site, monkeypatch, capsys):
    """Runs a command on the site, as `soup` does but in this process."""
    database = SimpleNamespace(vendor="sqlite", settings_dict={"NAME": site / "soup.sqlite3"})
    monkeypatch.setattr(backups, "connection", database)

    def manage(command, file):
        try:
            load_command_class("soup", command).run_from_argv(["soup", command, str(file)])
        except SystemExit as exit:
            return subprocess.CompletedProcess(command, exit.code, *capsys.readouterr())
        return subprocess.CompletedProcess(command, 0, *capsys.readouterr())

    return manage


@pytest.fixture
def backup(site, manage):
    assert manage("backup", site / "my soup?.bak").returncode == 0
    return site / "my soup?.bak"


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 8192 * 4096)
        file.write(b"\xff" * 8192)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "there is no file"),
        (lambda path: path.write_bytes(b""), "not a whole Protocol Soup database"),
        (lambda path: path.write_text("format: 1\n"), "not a database"),
        (overwrite_a_page, "not a whole Protocol Soup database"),
        (lambda path: query(path, "DROP TABLE keys_storedkey"), "no such table"),
        (
            lambda path: query(
                path, "INSERT INTO django_migrations VALUES (999, 'catalog', '9999_later', '')"
            ),
            "from a later release",
        ),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_is_touched(site, manage, backup, spoil, cause):
    spoil(backup)
    before = {file.name: file.read_bytes() for file in site.iterdir()}
    done = manage("restore", backup)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert {file.name: file.read_bytes() for file in site.iterdir()} == before


def test_a_restore_keeps_the_database_that_it_replaces(site, manage, backup):
    query(site / "soup.sqlite3", "DELETE FROM catalog_flow WHERE slug = 'dpop'")
    said = manage("restore", backup).stdout
    (kept,) = site.glob("*.replaced")
    assert str(kept) in said
    assert (flow_count(site / "soup.sqlite3"), flow_count(kept)) == (FLOW_COUNT, FLOW_COUNT - 1)
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600


@pytest.mark.slow
@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), overwrite_a_page])
def test_a_lost_or_damaged_database_is_restored(site, backup, spoil):
    database = site / "soup.sqlite3"
    spoil(database)
    assert soup(site, "restore", backup).returncode == 0
    assert query(database, "PRAGMA integrity_check") == [("ok",)]
    assert (flow_count(database), stat.S_IMODE(database.stat().st_mode)) == (FLOW_COUNT, 0o600)


@pytest.mark.slow
def test_a_restore_that_runs_out_of_room_leaves_a_damaged_database_in_place(site, backup):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    overwrite_a_page(site / "soup.sqlite3")
    before = (site / "soup.sqlite3").read_bytes()
    done = subprocess.run([*SOUP, "restore", backup], env=environment(site), preexec_fn=little_room)
    assert done.returncode == 1
    assert (site / "soup.sqlite3").read_bytes() == before


@pytest.mark.slow
def test_a_backup_is_written_through_a_link(site, tmp_path):
    (link := tmp_path / "link").symlink_to(tmp_path / "real")
    assert soup(site, "backup", link).returncode == 0
    assert (link.is_symlink(), flow_count(tmp_path / "real")) == (True, FLOW_COUNT)


@pytest.mark.slow
def test_a_missing_database_does_not_replace_a_good_backup(backup, tmp_path):
    assert "there is no file" in soup(tmp_path / "mistyped", "backup", backup).stderr
    assert flow_count(backup) == FLOW_COUNT


@pytest.mark.parametrize("name", ["secret_key", "soup.sqlite3", "no/such/folder", "."])
def test_a_backup_replaces_nothing_but_a_backup(site, manage, name):
    key = (site / "secret_key").read_text()
    done = manage("backup", site / name)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert (site / "secret_key").read_text() == key


@pytest.mark.slow
def test_postgresql_is_pointed_to_its_own_programs(tmp_path):
    done = soup(tmp_path, "backup", "soup.bak", DATABASE_URL="postgresql://localhost/soup")
    assert "use pg_dump" in done.stderr
