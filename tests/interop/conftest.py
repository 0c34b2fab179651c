import pytest

from tests.servers import serve


@pytest.fixture(scope="session")
def site():
    """A server with the default settings, but for the rate that all of its tests share."""
    with serve(SHOWCASE_RATE_LIMIT="100000/minute") as server:
        yield server
