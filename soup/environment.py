"""Reads the site's environment variables. A bad value raises one line that names the variable."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management.utils import get_random_secret_key

from mcp_endpoint.shared import is_word, parse_rate, parse_site_origin, revisions

T = TypeVar("T")

# What a database URL may set besides libpq's parameters.
DJANGO_OPTIONS = {
    "pool",
    "assume_role",
    "isolation_level",
    "prepare_threshold",
    "server_side_binding",
}
SWITCHES = {"ATOMIC_REQUESTS", "AUTOCOMMIT", "CONN_HEALTH_CHECKS", "DISABLE_SERVER_SIDE_CURSORS"}


def read(name: str, parse: Callable[[str], T], default: str = "") -> T:
    """A variable's parsed value. One that is blank counts as unset."""
    try:
        return parse(os.environ.get(name, "").strip() or default)
    except (ValueError, OSError) as error:
        raise ImproperlyConfigured(f"{name}: {error}") from None


def boolean(text: str) -> bool:
    # django-environ would read a misspelt "ture" as false.
    if text.lower() not in (*environ.Env.BOOLEAN_TRUE_STRINGS, "false", "off", "no", "n", "0"):
        raise ValueError(f"{text!r} is neither true nor false.")
    return text.lower() in environ.Env.BOOLEAN_TRUE_STRINGS


def count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(f"{text!r} is not a whole number.")
    return int(text)


def origin(text: str) -> str:
    if (parsed := parse_site_origin(text)) is None:
        raise ValueError(f"{text!r} is not an origin such as https://soup.example.com.")
    return parsed


def origins(text: str) -> list[str]:
    """A system check says what each wildcard does not open."""
    return [item if "*" in item else origin(item) for item in _items(text)]


def issuer(text: str) -> str | None:
    url = urlsplit(text)
    if text and (
        url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment
    ):
        raise ValueError(f"{text!r} is not an issuer URL such as https://login.example.com.")
    return text or None


def words(text: str) -> list[str]:
    """Separated by commas or by spaces, as scopes are."""
    listed = text.replace(",", " ").split()
    if not all(map(is_word, listed)):
        raise ValueError(f"{text!r} is not a list of ASCII names, without quotes.")
    return listed


def rate(text: str) -> str:
    parse_rate(text)
    return text


def site_rate(call_rate: str) -> str:
    """Five times the rate of calls, so that whoever raised that does not meet this instead."""
    limit = parse_rate(call_rate)
    return f"{max(3000, 5 * limit.amount * 60 // limit.get_expiry())}/minute"


def mcp_revisions(text: str) -> list[str]:
    wanted = _items(text)
    if not wanted or not set(wanted) <= set(revisions.KNOWN):
        raise ValueError(f"{text!r} is not a list out of {', '.join(revisions.KNOWN)}.")
    return [revision for revision in revisions.KNOWN if revision in wanted]


def redis_url(text: str) -> str | None:
    if text:
        from redis.connection import parse_url

        with _secret_url():
            parse_url(text)
    return text or None


def database(text: str) -> dict[str, Any]:
    if text and urlsplit(text).scheme not in ("postgres", "postgresql", "sqlite"):
        raise ValueError("it must begin with postgresql:// or sqlite://.")
    with _secret_url():
        config: dict[str, Any] = environ.Env.db_url_config(text) if text else {}
    return _postgresql(config) if "postgresql" in config.get("ENGINE", "") else config


def _postgresql(config: dict[str, Any]) -> dict[str, Any]:
    """Reads the URL's options, which django-environ leaves as text. `pool` becomes a boolean."""
    from psycopg import pq

    options, age = config.setdefault("OPTIONS", {}), config.get("CONN_MAX_AGE", 0)
    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()} | DJANGO_OPTIONS
    if unknown := sorted(options.keys() - known):
        raise ValueError(f"{unknown[0]!r} is not an option of a PostgreSQL connection.")
    if not isinstance(age, int | None):
        raise ValueError(f"conn_max_age={age} is not a number of seconds.")
    options["pool"] = boolean(str(options.get("pool", age == 0)))
    if options["pool"] and age != 0:
        raise ValueError("give pool=true or conn_max_age, not both.")
    return config | {name: boolean(str(config[name])) for name in SWITCHES & config.keys()}


def data_directory(text: str) -> Path:
    directory = Path(text).expanduser().absolute()
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        NamedTemporaryFile(dir=directory).close()
    except OSError as error:
        raise ValueError(f"cannot write to {directory}: {error.strerror}.") from None
    return directory


def stored_secret_key(directory: Path) -> str:
    """The key kept in the data directory. Of processes that make one at once, the first wins."""
    path = directory / "secret_key"
    # An empty file is one that another process is filling, or was killed before it could.
    if not (path.exists() and path.stat().st_size):
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            locks.lock(file, locks.LOCK_EX)
            if not path.stat().st_size:
                file.write(get_random_secret_key())
    return path.read_text().strip()


@contextmanager
def _secret_url() -> Iterator[None]:
    """A parser's own message may quote the password."""
    try:
        yield
    except ValueError:
        form = "scheme://user:password@host:port/name"
        raise ValueError(f"it is not of the form {form}. Percent-encode a password.") from None


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]
