import functools
import gc
import time
from datetime import timedelta

import pytest
from django.core.handlers.base import BaseHandler
from django.core.signals import setting_changed
from django.test.client import ClientHandler
from django.utils import timezone
from hypothesis import HealthCheck, is_hypothesis_test, settings

from soup.testing import Provider
from tests.servers import install

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def django_db_setup():
    """A copy of the template, in place of a database that each worker would migrate."""
    from django.conf import settings

    from soup.keys import certificates

    install(settings.DATA_DIR)
    # Each test rolls back the SAML keys that it made, and an RSA key is slow to make.
    certificates._generate = functools.cache(certificates._generate)
    _share_middleware()


def _share_middleware():
    """Each test client would build it again, which takes longer than a request."""

    @functools.cache
    def built():
        handler = BaseHandler()
        handler.load_middleware()
        return vars(handler)

    ClientHandler.load_middleware = lambda handler: vars(handler).update(built())
    setting_changed.connect(lambda **_: built.cache_clear(), weak=False)


@pytest.fixture(scope="session")
def provider():
    with Provider() as provider:
        yield provider


@pytest.fixture
def later(monkeypatch):
    """Moves both of the site's clocks forward."""

    def move(**amount):
        step, seconds, now = timedelta(**amount), time.time, timezone.now
        monkeypatch.setattr(time, "time", lambda: seconds() + step.total_seconds())
        monkeypatch.setattr(timezone, "now", lambda: now() + step)

    return move


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """pytest-django lets no other test reach the database, except through a subprocess."""
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & {
            *item.fixturenames
        }:
            item.add_marker("database")
        if "database" in item.keywords and is_hypothesis_test(getattr(item, "obj", None)):
            item.add_marker("slow")


def pytest_collection_finish():
    # The collector would go through all that is imported again and again.
    gc.freeze()
    gc.set_threshold(50_000)
