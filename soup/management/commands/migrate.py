from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from django.core.files import locks
from django.core.management.commands import migrate
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from catalog import editors
from catalog.files import upgrading
from soup.keys import keyring

ADVISORY_LOCK = int.from_bytes(b"soup")


class Command(migrate.Command):
    help = "Update the database's schema, load or upgrade the built-in catalog, and make keys."
    # For a command that only needs the database to be up to date, as it nearly always is.
    stealth_options = ("if_needed",)

    def handle(self, *args: Any, **options: Any) -> None:
        with _sqlite_alone() if connection.vendor == "sqlite" else _postgresql_alone():
            if options.get("if_needed") and _is_migrated():
                # The start that migrated may have been killed before it sent this.
                emit_post_migrate_signal(0, False, connection.alias)
            else:
                # fake_initial passes over the tables of a first start that was killed before
                # it could record them, as one of the first release could be.
                with ExitStack() as self.migration:
                    super().handle(*args, **options | {"fake_initial": True})
                if not _is_migrated() or options["plan"] or options["check_unapplied"]:
                    return
            upgrading.upgrade()
            editors.ensure_group()
            keyring.ensure_keys()

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        """Puts a migration and its record in one transaction. Django commits them apart."""
        if action in ("apply_start", "unapply_start") and migration.atomic:
            # SQLite's schema editor needs this, and cannot do it inside a transaction.
            self.migration.enter_context(connection.constraint_checks_disabled())
            self.migration.enter_context(transaction.atomic())
        elif action in ("apply_success", "unapply_success"):
            self.migration.close()
        super().migration_progress_callback(action, migration, fake)


def _is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


@contextmanager
def _postgresql_alone() -> Iterator[None]:
    """Instances that start together take turns."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])


@contextmanager
def _sqlite_alone() -> Iterator[None]:
    """Processes that start together take turns. The file holds private keys, so it is private."""
    if connection.is_in_memory_db():  # type: ignore[attr-defined]
        yield
        return
    connection.ensure_connection()
    path = Path(connection.settings_dict["NAME"])
    with Path(f"{path}.lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        path.chmod(0o600)
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA journal_mode = WAL")
        yield
