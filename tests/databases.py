"""A database of its own for each data directory, of the kind under test.

That is SQLite, unless DATABASE_URL names a PostgreSQL server on which to create them.
"""

import atexit
import hashlib
import os
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

SERVER = os.environ.get("DATABASE_URL", "")
IS_POSTGRESQL = SERVER.startswith("postgres")


def _execute(statement, *values):
    import psycopg

    with psycopg.connect(SERVER, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []


def _clear_up():
    shutil.rmtree(SHARED, ignore_errors=True)
    if IS_POSTGRESQL:
        for (name,) in _existing(_PREFIX):
            _execute(f"DROP DATABASE {name} WITH (FORCE)")


def _existing(prefix):
    return _execute("SELECT datname FROM pg_database WHERE starts_with(datname, %s)", prefix)


def _digest(path):
    return hashlib.sha256(bytes(path)).hexdigest()[:12]


# The first process makes it, and pytest-xdist's workers inherit it.
if "SOUP_TESTS_SHARED" not in os.environ:
    os.environ["SOUP_TESTS_SHARED"] = tempfile.mkdtemp(prefix="soup-tests-")
    atexit.register(_clear_up)
SHARED = Path(os.environ["SOUP_TESTS_SHARED"])
_PREFIX = f"soup_tests_{_digest(SHARED)}_"


def name(data_dir):
    """What Django calls the NAME."""
    return _PREFIX + _digest(data_dir) if IS_POSTGRESQL else data_dir / "soup.sqlite3"


def url(data_dir):
    """Its DATABASE_URL. The database is empty at first."""
    if not IS_POSTGRESQL:
        return f"sqlite:///{name(data_dir)}"
    if not _existing(name(data_dir)):
        _execute(f"CREATE DATABASE {name(data_dir)}")
    return urlsplit(SERVER)._replace(path=f"/{name(data_dir)}").geturl()


def copy(source_dir, data_dir):
    if IS_POSTGRESQL:
        _execute(f"CREATE DATABASE {name(data_dir)} TEMPLATE {name(source_dir)}")
    else:
        data_dir.mkdir(mode=0o700, exist_ok=True)
        shutil.copy(name(source_dir), name(data_dir))
