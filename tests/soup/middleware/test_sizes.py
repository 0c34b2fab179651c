"""What is larger than real use is refused before it is parsed."""

from urllib.parse import quote

import pytest
from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.test import Client

from tests.benchmarks.costly_requests import CSRF, FORM, MULTIPART, parts

pytestmark = pytest.mark.django_db


def post(path, body, headers, client=None):
    client = client or Client(enforce_csrf_checks=True)
    client.cookies["csrftoken"] = CSRF
    return client.generic("POST", path, body, headers["Content-Type"])


@pytest.fixture
def _no_form_is_parsed(monkeypatch):
    monkeypatch.delattr(HttpRequest, "_load_post_and_files")


@pytest.mark.parametrize(
    ("path", "headers", "status", "said"),
    [
        ("/", {"Accept": 'text/html;a="' + ";" * 32_000}, 431, "at most 1 KiB"),
        ("/api/specs/", {"Accept": "a" * 1025}, 431, '{"detail": "The Accept header'),
        ("/", {"X-One": "a" * 20_000, "X-Two": "a" * 20_000}, 431, "32 KiB in all"),
        ("/" + "a" * 8192, {}, 414, "at most 8 KiB"),
        ("/search/?q=" + "a" * 8192, {}, 414, "at most 8 KiB"),
        ("/idp/authorize?" + "a&" * 8192, {}, 400, "client_id"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_long_address_or_header_is_refused_with_its_limit(client, path, headers, status, said):
    response = client.get(path, headers=headers)
    assert (response.status_code, said in response.text) == (status, True)


def test_another_sites_escaped_cookie_is_passed_over(admin_client):
    session = admin_client.cookies["sessionid"].value
    response = Client().get("/admin/", headers={"Cookie": f'a="\\101"; sessionid={session}'})
    assert response.status_code == 200
    assert list(response.wsgi_request.COOKIES) == ["sessionid"]


@pytest.mark.usefixtures("_no_form_is_parsed")
@pytest.mark.parametrize("path", ["/", "/jwt/", "/runs/", "/idp/consent", "/admin/login/"])
@pytest.mark.parametrize(
    ("body", "headers", "said"),
    [
        (parts(500), MULTIPART, "The form is over"),
        (parts(17), MULTIPART, "more than 16 parts"),
        ("token=" + "%41" * 800_000, FORM, "The form is over"),
        ("a=1&" * 101, FORM, "more than 100 fields"),
        ("token=" + "%" * 140_000, FORM, "The form is over"),
    ],
    ids=["large parts", "many parts", "escapes", "many fields", "stray percent signs"],
)
def test_a_large_form_is_refused_unparsed(path, body, headers, said):
    response = post(path, body, headers)
    assert (response.status_code, said in response.text) == (413, True)


def test_the_inspector_takes_its_largest_token_and_key_however_they_are_encoded():
    text = quote("/" * 2**16, safe="")
    response = post("/jwt/", f"csrfmiddlewaretoken={CSRF}&token={text}&key={text}", FORM)
    assert "This cannot be decoded" in response.text
    assert "over the limit" not in response.text


@pytest.mark.usefixtures("_no_form_is_parsed")
def test_a_form_for_the_admin_is_not_parsed_without_a_session():
    response = post("/admin/catalog/flow/add/", parts(500), MULTIPART)
    assert response.url == "/admin/login/?next=/admin/catalog/flow/add/"
    (said,) = get_messages(response.wsgi_request)
    assert "Your session had ended, so nothing was saved." in str(said)


def test_staff_may_send_a_large_form(admin_client):
    body = "a=1&" * 19_000 + "description=" + "%41" * 800_000
    response = post("/admin/catalog/specification/add/", body, FORM, admin_client)
    assert "This field is required." in response.text
