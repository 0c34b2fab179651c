import pytest
from django.test import Client

from soup.services.scim.models import Directory
from tests.soup.services.scim.client import refusal, user

pytestmark = pytest.mark.django_db


def test_reading_the_page_makes_no_directory(client):
    assert "Bearer TOKEN" in client.get("/scim/").text
    assert Client(enforce_csrf_checks=True).post("/scim/").status_code == 403
    assert not Directory.objects.exists()


def test_a_browser_gets_one_directory_that_no_other_sees(client):
    client.post("/scim/")
    page = client.post("/scim/", follow=True)
    token = client.cookies["scim_token"].value
    assert Directory.objects.count() == 1
    assert f"Bearer {token}" in page.text
    assert page["Cache-Control"] == "no-store"
    assert token not in Client().get("/scim/").text
    refusal(client.get("/scim/v2/Users"), 401)


def test_the_page_shows_the_directory_as_text_until_it_is_deleted(client, tenant):
    client.cookies["scim_token"] = tenant.token
    tenant.add(user("<script>"))
    assert "<td>&lt;script&gt;</td>" in client.get("/scim/").text
    assert "Get a directory" in client.post("/scim/", {"delete": ""}, follow=True).text
    refusal(tenant.call("GET", "/Users"), 401)


def test_a_cookie_that_opens_nothing_is_not_put_in_a_command(client):
    client.cookies["scim_token"] = "$(reboot)"
    assert "reboot" not in client.get("/scim/").text


def test_an_address_at_its_cap_is_told_on_the_page(client, tenant, monkeypatch):
    monkeypatch.setattr(Directory, "MAX_PER_ADDRESS", 1)
    response = client.post("/scim/")
    assert response.status_code == 429
    assert 'role="alert">This address already has' in response.text
