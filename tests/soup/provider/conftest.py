import pytest

from tests.soup.provider.client import ADA, OwnApp


@pytest.fixture
def issuer(provider):
    with provider.issuer(users={"ada": ADA}, signIn="ada") as issuer:
        yield issuer


@pytest.fixture
def app(issuer):
    with OwnApp(issuer.url) as app:
        yield app
