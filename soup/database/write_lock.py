"""How long a request waits for SQLite's write lock.

Among many short writers it waits its turn, as a command does. Behind one long writer, such as an
import, it soon gives up, since requests that waited would take every thread.
"""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError, connection
from django.db.backends.signals import connection_created

SECONDS_A_TRY = 1
MAX_TRIES = 30


def limit_waiting() -> None:
    if connection.vendor == "sqlite":
        connection.settings_dict["OPTIONS"]["timeout"] = SECONDS_A_TRY
        connection_created.connect(_install)


def _install(connection: Any, **kwargs: Any) -> None:
    if _retry not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _retry)


def _retry(execute: Callable[..., Any], *statement: Any) -> Any:
    seen: list[int] = []
    while True:
        try:
            return execute(*statement)
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorname", None) != "SQLITE_BUSY":
                raise
            # This changes whenever another connection commits.
            (version,) = connection.connection.execute("PRAGMA data_version").fetchone()
            if version in seen or len(seen) == MAX_TRIES:
                raise
            seen.append(version)
