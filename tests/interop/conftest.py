import pytest

from soup.testing import Provider
from tests.servers import serve


@pytest.fixture(scope="session")
def site():
    """A server with the default settings, but for the rate that all of its tests share."""
    with serve(SHOWCASE_RATE_LIMIT="100000/minute") as server:
        yield server


@pytest.fixture(scope="session")
def provider():
    with Provider() as provider:
        yield provider


@pytest.fixture
def issuer(provider):
    """One of `soup provider`'s, which signs in a user with groups and shows no page."""
    ada = {"email": "ada@shop.example", "groups": ["admins", "billing"]}
    with provider.issuer(users={"ada": ada}, signIn="ada") as issuer:
        yield issuer
