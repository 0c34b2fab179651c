from tests.soup.idp.client import CALLBACK, ELSEWHERE, ISSUER, App, Page, refusal, verified

URI = "https://app.example.com/logout?tenant=1"


def test_each_app_of_the_session_is_named_before_the_click_and_framed_after_it():
    app, other = (
        App.register(frontchannel_logout_uri=URI, post_logout_redirect_uris=[ELSEWHERE])
        for _ in range(2)
    )
    token = app.tokens(scope="openid")["id_token"]
    other.tokens(scope="openid")
    query = {"id_token_hint": token, "post_logout_redirect_uri": ELSEWHERE, "state": "s"}
    question = app.browser.get("/idp/logout", query)
    assert (question.text.count(URI), "<iframe" in question.text) == (1, False)
    assert app.browser.get("/idp/logout/done")["Location"] == "/idp/logout"

    page = app.browser.submit(question, "logout")
    sid = verified(token, app.id)["sid"]
    assert page.text.count("<iframe") == 1
    assert f'src="{URI}&amp;iss=http%3A%2F%2Flocalhost%3A8000%2Fidp&amp;sid={sid}"' in page.text
    assert Page(page).attributes["continue"]["href"] == f"{ELSEWHERE}?state=s"
    assert "frame-src http" in page["Content-Security-Policy"]
    assert "You are signed out" in app.browser.get("/idp/logout/done").text


def test_a_refused_address_is_told_what_is_allowed(web):
    query = {"client_id": web.id, "post_logout_redirect_uri": ISSUER}
    for response in web.browser.get("/idp/logout", query), web.ask(redirect_uri=ISSUER):
        assert f"registered: {CALLBACK} http://127.0.0.1/callback" in refusal(response)
