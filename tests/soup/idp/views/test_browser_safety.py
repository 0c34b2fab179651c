from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.soup.idp.client import (
    CALLBACK,
    ELSEWHERE,
    ISSUER,
    App,
    Page,
    ok,
    post,
    refusal,
    returned,
)


def log_out(app, **parameters):
    return app.browser.get("/idp/logout", parameters)


def is_signed_in(app):
    return "code" in returned(app.ask(prompt="none", scope="openid"))


def test_the_consent_page_says_what_it_is_and_where_it_leads():
    response = App.register(client_name="<b>Bank</b>").ask()
    html = response.content.decode()
    assert "This is a sandbox" in html
    assert 'type="password"' not in html
    assert "<b>Bank" not in html
    assert Page(response).text["redirect-uri"] == ELSEWHERE
    assert "form-action" not in response["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in response["Content-Security-Policy"]
    assert response["Cross-Origin-Opener-Policy"] == "unsafe-none"


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"scope": "everything"}, "invalid_scope"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"scope": "openid", "prompt": "none"}, "consent_required"),
    ],
)
def test_a_self_registered_client_gets_even_an_error_only_by_a_click(changes, error):
    app = App.register()
    app.authorize(scope="openid")
    response = app.ask(**changes)
    assert response.status_code == 400
    link = Page(response).attributes["return"]["href"]
    assert link.startswith(f"{ELSEWHERE}?")
    sent = dict(parse_qsl(urlsplit(link).query))
    assert (sent["error"], sent["state"], sent["iss"]) == (error, "the-state", ISSUER)


def test_a_self_registered_clients_form_post_error_waits_for_a_click():
    response = App.register().ask(scope="everything", response_mode="form_post")
    assert Page(response).fields["return"]["error"] == "invalid_scope"
    assert b"form_post.js" not in response.content


def test_a_client_cannot_swap_the_address_that_the_user_was_shown(client):
    app = App.register()
    page = app.ask(redirect_uri=None)
    body = {"client_id": app.id, "redirect_uris": ["https://other.example.com/"]}
    headers = {"Authorization": f"Bearer {app.registration['registration_access_token']}"}
    ok(client.put(f"/idp/register/{app.id}", body, "application/json", headers=headers))
    assert "changed its redirect URI" in refusal(app.browser.approve(page))


@pytest.mark.parametrize("path", ["/idp/consent", "/idp/device", "/idp/logout/confirm"])
def test_a_form_needs_its_csrf_token(web, path):
    fields = Page(web.ask()).fields["consent"] | {"csrfmiddlewaretoken": None}
    assert post(path, fields | {"decision": "approve"}, web.browser).status_code == 403


def test_the_providers_cookie_is_its_own(web):
    response = web.browser.approve(web.ask())
    assert list(response.cookies) == ["idp_session"]
    cookie = response.cookies["idp_session"]
    assert (cookie["path"], cookie["httponly"], cookie["samesite"]) == ("/idp", True, "Lax")
    assert web.browser.get("/admin/").status_code == 302


def test_logout_leaves_an_admin_signed_in(web, admin_user):
    web.browser.force_login(admin_user)
    web.authorize(scope="openid")
    assert web.browser.submit(log_out(web), "logout").status_code == 200
    assert not is_signed_in(web)
    assert web.browser.get("/admin/").status_code == 200


def test_logout_asks_then_ends_the_session_and_returns(web, later):
    hint = web.tokens(scope="openid")["id_token"]
    cookie = web.browser.cookies["idp_session"].value
    later(hours=2)
    page = log_out(web, id_token_hint=hint, post_logout_redirect_uri=CALLBACK, state="a b")
    assert is_signed_in(web)
    assert web.browser.submit(page, "logout")["Location"] == f"{CALLBACK}?state=a+b"
    web.browser.cookies["idp_session"] = cookie
    assert not is_signed_in(web)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"post_logout_redirect_uri": f"{ELSEWHERE}/"}, "not one that the client registered"),
        ({"client_id": "demo-web"}, "issued to another client_id"),
        ({"id_token_hint": ""}, "needs the id_token_hint"),
        ({"id_token_hint": "a.b.c"}, "is not a JWT"),
    ],
)
def test_logout_returns_only_to_a_proven_address(changes, expected):
    app = App.register(post_logout_redirect_uris=[ELSEWHERE])
    good = {"client_id": app.id, "post_logout_redirect_uri": ELSEWHERE}
    good["id_token_hint"] = app.tokens(scope="openid")["id_token"]
    page = log_out(app, **good)
    for response in log_out(app, **good | changes), app.browser.submit(page, "logout", **changes):
        assert response.status_code == 400
        assert expected in refusal(response)
    assert app.browser.submit(page, "logout")["Location"] == ELSEWHERE


def test_the_callback_page_shows_its_parameters_as_text(client):
    assert b"&lt;i&gt;" in client.get("/idp/callback", {"code": "<i>"}).content
