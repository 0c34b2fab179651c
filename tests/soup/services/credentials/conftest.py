import pytest

from soup.keys import keyring
from tests.soup.services.credentials.client import Wallet


@pytest.fixture
def wallet(db):
    keyring.ensure_keys()
    return Wallet()
