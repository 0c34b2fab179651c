from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from soup.services.scim.models import Directory
from tests.soup.services.scim.client import op, refusal, user

pytestmark = pytest.mark.django_db(transaction=True)
RACERS = 6


@pytest.fixture
def race(monkeypatch):
    """The statuses, when every racer has read the directory before any writes to it."""
    all_have_read, replace = Barrier(RACERS, timeout=30), Directory.replace_documents

    def replace_together(directory, documents):
        if directory.revision == 0:
            all_have_read.wait()
        return replace(directory, documents)

    def race(attempt):
        def status(number):
            try:
                return attempt(str(number)).status_code
            finally:
                connection.close()

        with ThreadPoolExecutor(RACERS) as pool:
            return sorted(pool.map(status, range(RACERS)))

    monkeypatch.setattr(Directory, "replace_documents", replace_together)
    return race


def test_a_raced_user_name_has_one_winner(tenant, race):
    assert race(lambda n: tenant.call("POST", "/Users", user("new"))) == [201] + [409] * 5
    assert tenant.listed("userName").count("new") == 1


def test_no_raced_patch_is_lost(tenant, first, race):
    assert race(lambda n: tenant.patch(first, op("add", "roles", [{"value": n}]))) == [204] * 6
    assert sorted(role["value"] for role in tenant.get(first)["roles"]) == list("012345")


def test_a_raced_version_has_one_winner(tenant, first, race):
    held = {"If-Match": tenant.call("GET", first)["ETag"]}
    assert race(lambda n: tenant.call("PUT", first, user(n), headers=held)) == [200] + [412] * 5


def test_a_request_that_loses_every_race_is_told_to_retry(tenant, monkeypatch):
    monkeypatch.setattr(Directory, "replace_documents", lambda *_: False)
    response = tenant.call("POST", "/Users", user("new"))
    assert "changed nothing" in refusal(response, 429)
    assert response["Retry-After"] == "1"
