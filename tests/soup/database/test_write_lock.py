import sqlite3

import pytest
from django.db import OperationalError

from soup.database import write_lock


class Writer:
    """Stands for a connection that finds the database locked, while others commit or do not."""

    def __init__(self, versions):
        self.versions, self.tries, self.connection = versions, 0, self

    def write(self):
        self.tries += 1
        if self.tries > len(self.versions):
            return "written"
        locked = sqlite3.OperationalError("database is locked")
        locked.sqlite_errorname = "SQLITE_BUSY"
        raise OperationalError from locked

    def execute(self, pragma):
        return self

    def fetchone(self):
        return [self.versions[self.tries - 1]]


def test_a_request_waits_for_as_long_as_others_are_committing(monkeypatch):
    monkeypatch.setattr(write_lock, "connection", writer := Writer([1, 2, 3, 4, 5]))
    assert write_lock._retry(writer.write) == "written"


@pytest.mark.parametrize(("versions", "tries"), [([7] * 99, 2), (range(99), 31)])
def test_it_gives_up_soon_behind_one_writer_and_at_last_behind_many(monkeypatch, versions, tries):
    monkeypatch.setattr(write_lock, "connection", writer := Writer(versions))
    with pytest.raises(OperationalError):
        write_lock._retry(writer.write)
    assert writer.tries == tries
