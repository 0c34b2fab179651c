import subprocess
import sys
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from soup.sandbox.rows import FROM_RUN
from soup.services.scim.models import Directory
from tests.servers import environment
from tests.soup.services.scim.client import Tenant, group, ok, op, refusal, user

pytestmark = pytest.mark.django_db


def test_a_new_directory_has_the_demo_users_and_lasts_seven_days(client, settings, tenant):
    made = ok(client.post("/scim/directories"), 201)
    assert made["baseUrl"] == f"{settings.BASE_URL}/scim/v2"
    left = datetime.fromisoformat(made["expires"]) - timezone.now()
    assert timedelta(days=6, hours=23) < left <= timedelta(days=7)
    assert tenant.listed("externalId") == ["demo-user-1", "demo-user-2"]
    assert made["token"] not in str(Directory.objects.values())


@pytest.mark.parametrize(
    ("authorization", "challenge"),
    [
        ("", 'Bearer realm="SCIM"'),
        ("Basic YTpi", 'Bearer realm="SCIM"'),
        ("Bearer é", 'Bearer realm="SCIM", error="invalid_token"'),
    ],
)
def test_a_request_needs_a_directorys_token(tenant, authorization, challenge):
    response = tenant.call("GET", "/Users", headers={"Authorization": authorization})
    assert "/scim/" in refusal(response, 401)
    assert response["WWW-Authenticate"] == challenge


def test_an_expired_token_is_told_so(tenant):
    Directory.objects.update(expires_at=timezone.now())
    assert "expired" in refusal(tenant.call("GET", "/Users"), 401)


def test_a_runs_directory_is_short_lived_and_open_to_a_copied_request(client, tenant):
    made = ok(client.post("/scim/directories", **{FROM_RUN: True}), 201)
    assert datetime.fromisoformat(made["expires"]) <= timezone.now() + timedelta(hours=1)
    tenant.token = made["token"]
    assert len(tenant.listed("id")) == 2


def test_deleting_a_directory_ends_its_token_and_frees_its_place(client, tenant, monkeypatch):
    monkeypatch.setattr(Directory, "MAX_PER_ADDRESS", 1)
    assert "already has 1 directories" in refusal(client.post("/scim/directories"), 429)
    refusal(client.delete("/scim/directories/current"), 401)
    headers = {"Authorization": f"Bearer {tenant.token}"}
    ok(client.delete("/scim/directories/current", headers=headers), 204)
    refusal(tenant.call("GET", "/Users"), 401)
    ok(client.post("/scim/directories"), 201)


def test_another_tenant_can_neither_see_nor_change_a_directory(tenant, ids, first):
    before, other = tenant.get("/"), Tenant()
    for response in (
        other.call("GET", first),
        other.call("PUT", first, user("taken-over")),
        other.patch(first, op("replace", "active", False)),
        other.call("DELETE", first),
    ):
        refusal(response, 404)
    assert ok(other.bulk({"method": "DELETE", "path": first}))["Operations"][0]["status"] == "404"
    refusal(other.call("POST", "/Groups", group("Theirs", ids[0])), 400, "invalidValue")
    assert other.listed("id", filter=f'id eq "{ids[0]}" or userName eq "x"') == []
    assert tenant.get("/") == before


@pytest.mark.slow
def test_the_library_is_not_imported_until_it_is_used(tmp_path):
    script = (
        "import django, sys; django.setup(); import soup.services.scim.urls; "
        "import soup.runs.runners.scim.user_lifecycle; print('scim2_models' in sys.modules)"
    )
    env = environment(tmp_path, DJANGO_SETTINGS_MODULE="soup.settings")
    assert subprocess.check_output([sys.executable, "-c", script], env=env, text=True) == "False\n"
