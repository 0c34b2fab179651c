import pytest

from tests.soup.services.saml.client import OwnApp, Visitor


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def visitor():
    return Visitor()


@pytest.fixture
def app():
    return OwnApp()
