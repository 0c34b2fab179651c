import pytest

from tests.soup.services.webauthn.device import Device


@pytest.fixture
def device(db):
    return Device().enrol()
