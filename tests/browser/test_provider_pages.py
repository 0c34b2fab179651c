"""The provider's pages, and their commands, pasted in order into one shell."""

import json
import re
import subprocess
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}


def command(page, title):
    return page.locator(".panel", has_text=title).locator("pre").text_content()


@pytest.fixture
def paste(tmp_path):
    """Gives a shell some text, and returns what it prints until it is done or sleeps."""
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(["bash"], cwd=tmp_path, **options) as shell:

        def paste(text):
            shell.stdin.write(f"{{ {text}\nprintf '\\nPAUSE\\n'; }}\n" if text else "\n")
            return "".join(iter(lambda: shell.stdout.readline() or "PAUSE\n", "PAUSE\n"))

        paste("sleep() { echo PAUSE; read || exit; }")
        yield paste


def approve(page, user):
    page.get_by_role("radio", name=user).check()
    page.get_by_role("button", name="Sign in and approve").click()


def test_the_front_pages_commands_work_in_order(open_page, paste, axe):
    page = open_page(viewport=PHONE)
    page.goto("/idp/")
    example = command(page, "Redeem the code")
    page.get_by_role("link", name="Ask for a code").click()
    approve(page, "Demo One")
    redeem = command(page, "Redeem the code")
    assert redeem == example.replace("CODE", re.search(r"code=([\w-]+)", page.url)[1])
    assert "id_token" in json.loads(paste(redeem))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert axe(page) == []

    page.get_by_role("link", name="spend the access token").click()
    userinfo, poll = command(page, "Ask UserInfo"), command(page, "Poll for the tokens")
    assert "Tomato soup" in paste(command(page, "Call the API"))
    assert "Demo One" in paste(userinfo)
    assert "client_id" in json.loads(paste(command(page, "Register a client")))

    device = json.loads(paste(command(page, "Ask for a device code")))
    assert json.loads(paste(poll))["error"] == "authorization_pending"
    page.goto(device["verification_uri_complete"])
    approve(page, "Demo Two")
    expect(page.locator("#consent")).to_have_count(0)
    assert "access_token" in json.loads(paste(""))
    assert "Demo Two" in paste(userinfo)

    page.goto("/idp/")
    collect = command(page, "Collect the tokens")
    page.goto(json.loads(paste(command(page, "Ask for a user's approval")))["sandbox_phone_uri"])
    assert axe(page) == []
    page.get_by_role("button", name="Approve").dblclick()
    expect(page.get_by_role("heading", level=1)).to_contain_text("You approved")
    assert "id_token" in json.loads(paste(collect))


def test_a_fragments_code_is_filled_in_and_stays_text(page, site, paste, tmp_path):
    asked = f"client_id=demo-web&redirect_uri={site.url}/idp/callback&scope=openid&nonce=n"
    page.goto(f"/idp/authorize?response_type=code+id_token&{asked}")
    approve(page, "Demo One")
    expect(page.locator("#redeem")).to_be_visible()
    assert "access_token" in json.loads(paste(command(page, "Redeem the code")))

    hostile = "'; touch ran; '$(touch ran)\n<marquee>"
    page.goto(f"/idp/callback?state=1#code={quote(hostile)}")
    assert json.loads(paste(command(page, "Redeem the code")))["error"] == "invalid_grant"
    assert not list(tmp_path.iterdir())
    expect(page.locator("marquee")).to_have_count(0)

    page.goto("/idp/callback?state=2#error=access_denied&code=x")
    expect(page.locator("#no-code")).to_be_visible()
    expect(page.locator("#redeem")).to_be_hidden()


def test_a_second_click_that_cancels_the_first_still_ends_at_the_client(open_page, site):
    """With no script to hold it back. The server answers the first, and the browser drops that."""
    page = open_page(java_script_enabled=False)
    page.goto("/idp/")
    page.get_by_role("link", name="Ask for a code").click()

    def lose_the_answer(route):
        assert route.fetch(max_redirects=0).status == 303
        route.fulfill(status=204)

    page.route("**/idp/consent", lose_the_answer, times=1)
    with page.expect_response("**/idp/consent"):
        approve(page, "Demo One")
    approve(page, "Demo One")
    expect(page).to_have_url(re.compile("/idp/callback.code="))


def test_a_second_factor_and_then_a_logout_that_reaches_the_app(open_page, site, own_app, axe):
    page, app, told = open_page(viewport=PHONE), own_app.url, own_app.visits
    metadata = {"redirect_uris": [f"{app}/callback"], "frontchannel_logout_uri": f"{app}/logout"}
    client_id = page.request.post("/idp/register", data=metadata).json()["client_id"]
    page.goto(
        f"/idp/authorize?response_type=code&client_id={client_id}&acr_values={site.url}/idp/acr/mfa"
    )
    assert (axe(page), page.evaluate("document.documentElement.scrollWidth")) == (
        [],
        PHONE["width"],
    )
    page.get_by_label("One-time code").fill(page.locator("#shown-code").text_content())
    approve(page, "Demo One")
    page.wait_for_url(f"{app}/callback?code=*")

    page.goto("/idp/logout")
    assert len(told) == 1
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You are signed out of the sandbox")
    assert re.fullmatch(r"/logout\?iss=.+&sid=[\w-]+", told[1])
