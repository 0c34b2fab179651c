import pytest

from soup.keys import keyring
from tests.soup.idp.client import App, Key


@pytest.fixture(autouse=True)
def _keys(db):
    keyring.ensure_keys()


@pytest.fixture
def web():
    return App("demo-web", "demo-web-secret")


@pytest.fixture
def public():
    return App("demo-public")


@pytest.fixture
def service():
    return App("demo-service", "demo-service-secret")


@pytest.fixture
def api():
    return App("demo-api", "demo-api-secret")


@pytest.fixture
def key():
    return Key()
