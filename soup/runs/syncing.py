"""Spares a run SQLite's wait for the disk after each of its many small writes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def postponed() -> Iterator[None]:
    """The block's commits are seen at once, and reach the disk with the first commit after it.

    They are all in one write-ahead log, so a power cut can lose them but damages nothing.
    """
    # The level cannot change inside a transaction, where nothing is committed anyway.
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        (level,) = cursor.execute("PRAGMA synchronous").fetchone()
        cursor.execute("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA synchronous = {level}")
