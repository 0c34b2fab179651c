from django.db import OperationalError
from django.test import Client

from catalog import queries
from soup.sandbox.rows import Rows


def test_an_unknown_address_gets_the_sites_own_page(client):
    response = client.get("/no/such/page")
    assert response.status_code == 404
    assert "There is no page at this address." in response.text


def test_a_failure_gets_a_page_that_needs_no_database_and_tells_no_secret(monkeypatch):
    def fail(**options):
        raise RuntimeError("the secret")

    monkeypatch.setattr(queries, "protocols", fail)
    response = Client(raise_request_exception=False).get("/")
    assert response.status_code == 500
    assert "The fault is ours." in response.text
    assert "the secret" not in response.text


def test_an_unknown_host_is_told_which_setting_names_the_right_one(client):
    response = client.get("/", headers={"Host": "other.example.com"})
    assert response.status_code == 400
    assert "SHOWCASE_BASE_URL" in response.text


def test_a_full_database_is_a_503(client, db, monkeypatch):
    def fail(*args, **fields):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(Rows, "store", fail)
    metadata = {"grant_types": ["client_credentials"]}
    response = client.post("/idp/register", metadata, "application/json")
    assert (response.status_code, response.json()["error"]) == (503, "temporarily_unavailable")
    assert response["Access-Control-Allow-Origin"] == "*"
