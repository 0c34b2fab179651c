import pytest

from soup.keys import keyring
from tests.soup.services.ssf.client import Caller, DemoApp


@pytest.fixture
def caller(db):
    keyring.ensure_keys()
    return Caller()


@pytest.fixture
def app(db):
    keyring.ensure_keys()
    return DemoApp()
