import gzip

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from catalog import models

pytestmark = pytest.mark.usefixtures("sample_term")

FLOW = "/protocols/demo/till_ticket/"
PAGES = ["/protocols/demo/", FLOW, f"{FLOW}diagram.svg", "/specs/rfc6749/", "/terms/refused/"]
PAGES += ["/search/?q=till", "/llms.txt"]


@pytest.mark.parametrize("path", [*PAGES, "/", "/terms/", "/sitemap.xml"])
def test_a_warm_page_takes_one_query(client, path, django_assert_num_queries):
    first = client.get(path)
    with django_assert_num_queries(1):
        assert client.get(path).content == first.content


@pytest.mark.parametrize("path", PAGES)
def test_an_edit_shows_at_once_and_ends_the_304s(client, path):
    held = {"If-None-Match": client.get(path)["ETag"]}
    assert client.get(path, headers=held).status_code == 304
    models.Flow.objects.update(name="Zeppelin")
    assert "Zeppelin" in client.get(path, headers=held).text


def test_an_edit_elsewhere_leaves_the_304s(client):
    held = {"If-None-Match": client.get("/protocols/demo/")["ETag"]}
    models.Term.objects.update(description="Changed")
    assert client.get("/protocols/demo/", headers=held).status_code == 304


def test_a_page_that_becomes_a_draft_is_gone_at_once(client):
    held = {"If-None-Match": client.get(FLOW)["ETag"]}
    models.Flow.objects.update(draft=True)
    assert client.get(FLOW, headers=held).status_code == 404


def test_formats_encodings_and_queries_are_kept_apart(client):
    page = client.get(FLOW)
    as_markdown = client.get(
        FLOW, headers={"Accept": "text/markdown", "If-None-Match": page["ETag"]}
    )
    assert as_markdown.text.startswith("# Till ticket")
    packed = client.get(FLOW, headers={"Accept-Encoding": "gzip"})
    assert (packed["Content-Encoding"], gzip.decompress(packed.content)) == ("gzip", page.content)
    assert "Content-Encoding" not in client.get(FLOW)
    assert {"Accept", "Accept-Encoding", "Cookie"} <= set(packed["Vary"].split(", "))
    assert ["Till ticket" in client.get(f"/search/?q={q}").text for q in ("till", "zzz")] == [1, 0]


def test_what_staff_see_is_never_kept_for_others(client, django_user_model):
    user = django_user_model.objects.create_user("someone", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename="change_term"))
    staff = Client()
    staff.force_login(user)
    pages = [each.get("/terms/refused/").text for each in (staff, client, staff)]
    assert ["/admin/catalog/term/" in page for page in pages] == [True, False, True]
