import pytest

from tests.soup.services.scim.client import Tenant


@pytest.fixture
def tenant(db):
    return Tenant()


@pytest.fixture
def ids(tenant):
    """Of the two demo users."""
    return tenant.listed("id")


@pytest.fixture
def first(ids):
    return f"/Users/{ids[0]}"


@pytest.fixture
def everyone(tenant):
    """The id of the group that has both."""
    return tenant.listed("id", "/Groups")[0]
