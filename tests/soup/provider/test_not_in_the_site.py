"""The site has none of the provider's powers. import-linter keeps its code out of reach too."""

import pytest
from django.core.management import CommandError, call_command
from django.urls import URLResolver, get_resolver

from soup.idp.site_issuer import site_issuer
from soup.services.saml.site_parties import site_provider
from tests.servers import serve
from tests.soup.provider.client import OwnApp, refusal, returned
from tests.soup.provider.test_saml import request

CALLBACK = "http://localhost/callback"


def views_of(resolver):
    for each in resolver.url_patterns:
        yield from views_of(each) if isinstance(each, URLResolver) else [each.lookup_str]


def test_no_view_or_party_of_the_sites_is_the_providers(db):
    views = list(views_of(get_resolver()))
    assert "soup.idp.views.token.token" in views
    assert [name for name in views if name.startswith("soup.provider")] == []
    for party in (site_issuer(), site_provider()):
        assert (party.is_open, party.users.automatic) == (False, None)
    with pytest.raises(CommandError, match="a process of its own"):
        call_command("provider")


@pytest.mark.slow
@pytest.mark.database
def test_soup_serve_has_no_controls_and_takes_no_stranger():
    with serve() as server, OwnApp(f"{server.url}/idp", "demo-web", "demo-web-secret") as app:
        # The site closes a connection whose body it did not read.
        app.headers["Connection"] = "close"
        for name in ("idp", "default"):
            for method, path in [
                ("PUT", "control"),
                ("DELETE", "control"),
                ("GET", "control/requests"),
                ("POST", "control/token"),
                ("POST", "control/rotate"),
                ("GET", "saml/metadata"),
            ]:
                url, controls = f"{server.url}/{name}/{path}", {"signIn": "ada"}
                assert app.request(method, url, json=controls).status_code == 404
        assert app.get(f"{server.url}/default/.well-known/openid-configuration").status_code == 404
        assert app.get("jwks.json", headers={"Host": "provider:9400"}).status_code == 400
        assert "is unknown" in refusal(app.own_token(client_id="app"))
        assert "secret is wrong" in refusal(app.own_token(client_secret="any"))
        assert "not one that the client registered" in refusal(app.ask())
        for changes, error in [
            ({"scope": "mine"}, "invalid_scope"),
            ({"resource": "urn:mine"}, "invalid_target"),
            ({"prompt": "none"}, "login_required"),
        ]:
            assert returned(app.ask(redirect_uri=CALLBACK, **changes))["error"] == error
        page = app.ask(redirect_uri=CALLBACK)
        new = {"user": "ada", "new_user": "ada", "new_claims": "{}"}
        assert "must be one of" in refusal(app.submit(page, decision="approve", **new))
        stranger = app.post(f"{server.url}/saml/idp/sso", data=request())
        assert "one that this identity provider serves" in refusal(stranger)
