"""The sign-in page of `soup provider`, on a phone, and the form that it posts to an application."""

import json
from urllib.parse import parse_qsl, urlencode

import jwt
import pytest
from playwright.sync_api import expect

from soup.testing import Provider

PHONE = {"width": 360, "height": 740}
USERS = {"ada": {"name": "Ada Lovelace", "email": "ada@example.com"}, "grace": {}}


@pytest.fixture(scope="module")
def site():
    """In place of the site, so that `open_page` starts no other server."""
    with Provider() as provider:
        yield provider


def test_the_page_lists_users_and_takes_a_new_one_whom_a_form_posts_back(
    open_page, site, own_app, axe
):
    app = f"{own_app.url}/callback"
    page, issuer = open_page(viewport=PHONE), site.issuer(users=USERS)
    asked = {"client_id": "shop", "redirect_uri": app, "scope": "openid", "nonce": "n"}
    asked |= {"response_type": "code id_token", "response_mode": "form_post", "prompt": "login"}
    start = f"{issuer.url}/authorize?{urlencode(asked)}"

    def approve():
        page.get_by_role("button", name="Sign in and approve").click()
        page.wait_for_url(app)
        token = dict(parse_qsl(page.locator("xmp").text_content()))["id_token"]
        claims = jwt.decode(token, options={"verify_signature": False})
        return claims["sub"], claims.get("groups")

    page.goto(start)
    expect(page.locator("label:has([type=radio])")).to_have_text(
        ["Ada Lovelace ada@example.com", "grace"]
    )
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert axe(page) == []
    page.get_by_label("Or as a new user").fill("linus")
    page.get_by_label("Their claims, as JSON").fill(json.dumps({"groups": ["maintainers"]}))
    assert approve() == ("linus", ["maintainers"])

    page.goto(start)
    expect(page.get_by_role("radio", name="linus")).to_be_visible()
    page.get_by_role("radio", name="Ada Lovelace").check()
    assert approve() == ("ada", None)
