"""Copies the SQLite database to a file and back. Whatever is written is private, and whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone


def back_up(file: Path) -> None:
    database = _database(other_than=file)
    with _reporting(f"Nothing was written to {file}"):
        _applied_migrations(database)
        if file.exists() and not file.is_file():
            raise ValueError("it is a folder or a device. Name a file")
        if file.exists() and file.stat().st_size:
            # Only an earlier backup is replaced.
            _applied_migrations(file)
        # Through a link, and not over it.
        target = file.resolve()
        with _copy(database, beside=target) as copy:
            copy.replace(target)


def restore(file: Path) -> Path | None:
    """Returns where the database that it replaces has been kept."""
    database = _database(other_than=file)
    with _reporting("Nothing was restored"):
        loader = MigrationLoader(None)
        replaced = {key for each in loader.disk_migrations.values() for key in each.replaces}
        applied = {key for key in _applied_migrations(file) if key[0] in loader.migrated_apps}
        if applied - loader.disk_migrations.keys() - replaced:
            raise ValueError(f"{file} is from a later release. Install that one first")
        kept = database.with_name(f"{database.name}.{timezone.now():%Y%m%dT%H%M%S%f}.replaced")
        try:
            _applied_migrations(database)
        except ValueError:
            # It is missing or damaged. A -wal file that stayed would be played into the new one.
            with _copy(file, beside=database) as copy:
                for suffix in ("", "-wal", "-shm"):
                    if (part := Path(f"{database}{suffix}")).exists():
                        part.replace(f"{kept}{suffix}")
                copy.replace(database)
        else:
            with _copy(database, beside=kept) as copy:
                copy.replace(kept)
            # One transaction, so that a process which has the database open sees all or nothing.
            with _reading(file) as source, closing(sqlite3.connect(database)) as target:
                source.backup(target)
    return kept if kept.exists() else None


def _database(other_than: Path) -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for SQLite. For PostgreSQL, use pg_dump and pg_restore.")
    path = Path(connection.settings_dict["NAME"]).resolve()
    if path == other_than.resolve():
        raise CommandError(f"{path} is the database itself. Name another file.")
    return path


@contextmanager
def _reporting(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"{outcome}: {error.strerror}.") from None
    except (ValueError, sqlite3.Error) as error:
        raise CommandError(f"{outcome}: {error}.") from None


def _reading(path: Path) -> closing[sqlite3.Connection]:
    # Unlike the default, this mode never creates the file. Unlike ro, it leaves no -wal behind.
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True))


def _applied_migrations(path: Path) -> set[tuple[str, str]]:
    """Raises ValueError unless the file is a whole database of this site."""
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    try:
        with _reading(path) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            database.execute("SELECT 1 FROM catalog_flow, keys_storedkey LIMIT 1")
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.DatabaseError as error:
        verdict = error
    if verdict != "ok":
        raise ValueError(f"{path} is not a whole Protocol Soup database ({verdict})")
    return applied


@contextmanager
def _copy(source: Path, *, beside: Path) -> Iterator[Path]:
    """A whole copy, on the volume where it is wanted, for the caller to rename."""
    with TemporaryDirectory(dir=beside.parent) as folder:
        path = Path(folder, "copy")
        path.touch(0o600)
        with _reading(source) as original, closing(sqlite3.connect(path)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        yield path
