import re
from xml.etree import ElementTree

import pytest
from django.contrib.auth.models import Permission
from django.utils.html import escape

from catalog import models, queries, slot
from tests.catalog.samples import edited, forget_pages, load

FLOW = "/protocols/demo/till_ticket/"
PAGES = ["/", "/protocols/demo/", FLOW, "/specs/", "/specs/rfc6749/", "/search/?q=till"]
MARKUP = "<img src=x onerror=\"alert('1')\"> & </svg>"


@pytest.mark.parametrize("path", PAGES)
def test_a_page_has_a_title_a_description_and_nothing_inline(client, sample_flow, path):
    response = client.get(path)
    assert re.search(r"<title>\w.* · Protocol Soup</title>", response.text)
    assert re.search(r'<meta name="description" content="\w', response.text)
    assert "default-src 'none'" in response["Content-Security-Policy"]
    assert not re.search(r"<style| style=|<script(?![^>]* src=\"/static/)", response.text)


@pytest.mark.slow
def test_every_page_in_the_sitemap_renders(client, builtin_catalog, settings):
    urls = [url[0].text for url in ElementTree.fromstring(client.get("/sitemap.xml").content)]
    kinds = (models.Protocol, models.Flow, models.Specification, models.Term)
    assert len(urls) == 8 + sum(model.objects.count() for model in kinds)
    for url in urls:
        assert client.get(url.removeprefix(settings.BASE_URL)).status_code == 200, url
    assert f"Sitemap: {settings.BASE_URL}/sitemap.xml" in client.get("/robots.txt").text


def test_home_gives_the_mcp_url_and_offers_only_flows_that_exist(client, sample_flow, settings):
    page = client.get("/").text
    assert f">{settings.BASE_URL}/mcp<" in page
    assert 'href="/protocols/demo/"' in page
    assert "authorization_code_pkce" not in page


def purposes(client):
    groups = re.findall(r'(?s)class="purpose.*?<h3>(.*?)</h3>(.*?)</section>', client.get("/").text)
    return {heading: re.findall(r'href="/protocols/(\w+)/"', group) for heading, group in groups}


def test_home_groups_the_protocols_by_what_they_are_for(client, builtin_catalog):
    assert list(purposes(client).items()) == [
        ("Decide who may call an API", ["oauth2", "authzen"]),
        ("Sign people in", ["oidc", "saml", "webauthn", "kerberos", "otp", "fedcm", "ldap"]),
        ("Identify servers and workloads", ["spiffe", "acme", "http_signatures"]),
        ("Keep accounts and sessions in step", ["ssf", "scim"]),
        ("Connect AI agents", ["mcp", "agentauth", "a2a"]),
        ("Carry credentials in a wallet", ["oid4vci", "oid4vp", "sd_jwt"]),
    ]


@pytest.mark.parametrize(
    ("tags", "heading"),
    [
        (["tills", "Agents", "authorization"], "Connect AI agents"),
        (["tills"], "More"),
        ([], "More"),
    ],
)
def test_an_admins_protocol_is_grouped_by_its_first_known_tag(client, sample_flow, tags, heading):
    models.Protocol.objects.filter(slug="demo").update(tags=tags)
    assert purposes(client) == {heading: ["demo"]}


def test_home_says_how_many_flows_run(client, builtin_catalog, monkeypatch):
    count = sum(flow.executable for listed in queries.protocols() for flow in listed.flows)
    assert f"Run {count} of them" in client.get("/").text
    monkeypatch.setattr(slot, "is_executable", lambda *ids: False)
    forget_pages()
    assert "break them on purpose" not in client.get("/").text


@pytest.mark.parametrize("accept", ["text/html", "text/markdown"])
@pytest.mark.parametrize("path", ["/protocols/oauth2/dpop/", "/llms.txt"])
def test_runs_come_only_through_the_slot(client, builtin_catalog, monkeypatch, path, accept):
    assert "/runs/" in client.get(path, headers={"Accept": accept}).text
    monkeypatch.setattr(slot, "executor", None)
    forget_pages()
    alone = client.get(path, headers={"Accept": accept})
    assert (alone.status_code, "/runs/" in alone.text) == (200, False)


def test_a_protocol_groups_its_flows_by_category(client, builtin_catalog):
    page = client.get("/protocols/oidc/").text
    group = page.partition("<h2>Logout</h2>")[2].partition("</section>")[0]
    linked = re.findall(r'href="/protocols/oidc/(\w+)/"', group)
    assert linked == [f.id for f in queries.protocol("oidc").flows if f.category == "logout"]
    assert len(linked) > 1


@pytest.mark.parametrize("path", ["/protocols/demo/", FLOW])
def test_flows_that_run_or_are_deprecated_are_marked(client, sample_flow, monkeypatch, path):
    assert not re.search("Deprecated|Runs live", client.get(path).text)
    models.Flow.objects.update(status="deprecated")
    monkeypatch.setattr(slot, "is_executable", lambda *ids: True)
    assert re.search("Deprecated.*Runs live", client.get(path).text, re.S)


def test_a_step_shows_its_parameters_notes_and_sources(client, sample_flow):
    step = client.get(FLOW).text.partition('id="step-ask"')[2].partition('id="step-hand')[0]
    assert re.search(r"grant_type</code></a>\s*<span[^>]*>required.*<code>no</code>", step, re.S)
    assert step.count(">required<") == 1
    assert "Keep the secret out of the browser." in step
    assert 'href="https://www.rfc-editor.org/rfc/rfc6749#section-4.10"' in step
    assert 'href="/specs/rfc6749/#section-4.10"' in step
    assert 'id="section-4.10"' in client.get("/specs/rfc6749/").text


def test_an_example_message_is_folded_and_stays_text(client, sample_flow):
    models.Step.objects.filter(slug="ask").update(message="<b>\n```\n# a")
    assert re.search(r"<details[^>]*>.*<code>&lt;b&gt;\n```\n# a<", client.get(FLOW).text, re.S)
    page = client.get(FLOW, headers={"Accept": "text/markdown"}).text
    assert "````\n<b>\n```\n# a\n````" in page


@pytest.mark.parametrize(
    ("path", "offered"),
    [
        ("/protocols/dem/", "/protocols/demo/"),
        ("/protocols/demo/till/", FLOW),
        ("/specs/rfc674/", "/specs/rfc6749/"),
        ("/terms/ticket_refuse/", "/terms/refused/"),
    ],
)
def test_an_unknown_id_is_answered_with_links(client, sample_term, path, offered):
    response = client.get(path)
    assert response.status_code == 404
    assert f'Did you mean <a href="{offered}">' in response.text
    assert f"{offered})" in client.get(path, headers={"Accept": "text/markdown"}).text


def test_a_parameter_links_to_the_other_steps_that_have_it(client, builtin_catalog):
    page = client.get("/protocols/oauth2/authorization_code_pkce/").text
    first_use = page.partition("<dt>")[2].partition("</dt>")[0]
    assert "code_verifier" in first_use
    assert re.findall(r'href="#step-(\w+)"', first_use) == ["token_request", "check_verifier"]


def test_a_specification_lists_citing_steps_in_the_order_of_its_sections(client, empty_catalog):
    earlier = "\n          - {spec: rfc6749, section: 4.2, title: Second}"
    load(edited("title: Syntax}", "title: Syntax}" + earlier))
    page = client.get("/specs/rfc6749/").text
    assert re.findall(r"§([\w.]+)", page) == ["4.2", "4.10", "A.1"]
    last = "hand_over_the_ticket"
    assert re.findall(rf'href="{FLOW}#step-(\w+)"', page) == [last, "ask", last]


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("/protocols/DEMO/", "/protocols/demo/"),
        ("/protocols/Demo/Till-Ticket/", FLOW),
        ("/protocols/demo/till_ticket%20/", FLOW),
        ("/specs/RFC6749/", "/specs/rfc6749/"),
        ("/protocols/", "/"),
    ],
)
def test_another_spelling_redirects(client, sample_flow, typed, canonical):
    assert client.get(typed)["Location"] == canonical


@pytest.mark.parametrize("id", ["till", "%00", "%ED%A0%80", "%3Cb%3E", "x" * 3000])
def test_an_unknown_id_is_not_found_and_the_closest_is_named(client, sample_flow, id):
    response = client.get(f"/protocols/demo/{id}/")
    assert response.status_code == 404
    assert "till_ticket" in response.text
    assert "<b>" not in response.text


@pytest.mark.parametrize("path", PAGES)
def test_markup_in_the_catalog_stays_text(client, sample_flow, path):
    for model, fields in {
        models.Specification: ["label", "title"],
        models.Protocol: ["name", "description"],
        models.Flow: ["description", "category"],
        models.Step: ["name", "description", "sender"],
        models.Parameter: ["description", "example"],
        models.SecurityNote: ["text"],
        models.Reference: ["section", "title"],
    }.items():
        model.objects.update(**dict.fromkeys(fields, MARKUP))
    page = client.get(path).text
    assert "&lt;img src=x" in page
    assert "<img src=x" not in page


def test_search_links_to_the_step_that_matches(client, sample_flow):
    assert f'href="{FLOW}#step-ask"' in client.get("/search/", {"q": "grant_type"}).text


@pytest.mark.parametrize("query", [MARKUP, '"zzz OR', "zzz\0"])
def test_a_query_stays_text(client, sample_flow, query):
    assert f'value="{escape(query)}"' in client.get("/search/", {"q": query}).text


def test_a_query_past_the_limit_is_refused_with_the_limit(client, sample_flow):
    response = client.get("/search/", {"q": "x" * 501})
    assert response.status_code == 400
    assert re.search(r'role="alert">[^<]*500', response.text)


@pytest.fixture(params=[models.Flow, models.Protocol])
def draft(request, sample_flow):
    request.param.objects.update(draft=True)


@pytest.fixture
def sign_in(client, django_user_model):
    def sign_in(*codenames):
        user = django_user_model.objects.create_user("someone", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        client.force_login(user)

    return sign_in


def test_a_draft_does_not_exist_for_staff_without_the_permission(client, draft, sign_in):
    sign_in("view_protocol")
    for path in [FLOW, f"{FLOW}diagram.svg"]:
        assert client.get(path).status_code == 404
    for path in ["/", "/protocols/demo/", "/specs/rfc6749/", "/search/?q=till"]:
        assert "till_ticket" not in client.get(path).text


@pytest.mark.parametrize("permission", ["view_flow", "change_flow"])
def test_a_preview_is_marked_and_never_cached(client, draft, sign_in, permission):
    sign_in(permission)
    for path in ["/protocols/demo/", FLOW]:
        response = client.get(path)
        assert re.search(">Draft[.<]", response.text)
        assert {"no-store", "private"} <= set(response["Cache-Control"].split(", "))
    assert "no-store" in client.get(f"{FLOW}diagram.svg")["Cache-Control"]
    assert "(draft)" in client.get(FLOW, headers={"Accept": "text/markdown"}).text
    client.logout()
    assert client.get(FLOW).status_code == 404


@pytest.mark.parametrize("path", ["/sitemap.xml", "/llms.txt"])
def test_indexes_never_list_a_draft(editor, draft, path):
    assert "till_ticket" not in editor.get(path).text


@pytest.mark.parametrize(("permission", "shown"), [("view_flow", False), ("change_flow", True)])
def test_the_edit_link_is_for_those_who_can_edit(client, sample_flow, sign_in, permission, shown):
    link = f"/admin/catalog/flow/{sample_flow.pk}/change/"
    assert link not in client.get(FLOW).text
    sign_in(permission)
    assert (link in client.get(FLOW).text) is shown
