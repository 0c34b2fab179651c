import base64
import re

import jwt
import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("scripts", [True, False])
def test_an_example_verifies_until_it_is_changed(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    page.goto("/jwt/")
    page.get_by_role("button", name="Load an example").click()
    expect(page.locator(".verdict")).to_contain_text("Signature verified")

    field = page.get_by_label("Token", exact=True)
    header, payload, signature = field.input_value().split(".")
    expect(page.locator("pre.segments:visible span").nth(1)).to_have_text(payload)
    field.fill(f"{header}.{payload}.{'A' * len(signature)}")
    if not scripts:
        page.get_by_role("button", name="Inspect").click()
    expect(page.locator(".verdict")).to_contain_text("Invalid signature")
    assert not any(payload in url for url in urls)


def test_the_claims_can_be_copied(page):
    page.goto("/jwt/")
    page.get_by_label("Token", exact=True).fill("eyJhbGciOiJub25lIn0.eyJhIjoiPGI-In0.")
    page.get_by_role("button", name="Copy JSON").nth(1).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == '{\n  "a": "<b>"\n}'


def test_a_lost_connection_is_said_and_leaves_no_stale_verdict(page, console_errors):
    page.goto("/jwt/")
    page.get_by_role("button", name="Load an example").click()
    expect(page.locator(".verdict")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_label("Token", exact=True).fill("other")
    expect(page.get_by_label("Report")).to_have_text("The server did not answer.")
    assert "DISCONNECTED" in console_errors.pop()


@pytest.mark.parametrize(("path", "label"), [("/jwt/", "Token"), ("/inspect/", "Message")])
def test_an_hmac_is_checked_by_the_browser_and_its_secret_is_never_sent(page, path, label):
    secret, sent = "a secret of thirty-two bytes or more", []
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    page.goto(path)
    page.get_by_label(label, exact=True).fill(jwt.encode({"sub": "a"}, secret))
    field, output = page.get_by_label("Shared secret"), page.locator("[data-hmac] output")
    for typed, expected in [
        (f"{secret}!", "does not match"),
        (base64.b64encode(secret.encode()).decode(), "matches this secret, read as Base64"),
        (secret, "matches this secret."),
    ]:
        field.fill(typed)
        expect(output).to_contain_text(expected)
    field.press("Enter")
    with page.expect_response(path):
        page.get_by_role("button", name="Inspect").click()
    assert not any("thirty" in each for each in sent)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_message_is_checked_against_what_is_expected(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/inspect/")
    page.get_by_label("Message").fill("https://app.example/cb?code=c&iss=https://id.example/")
    page.get_by_text("Check it against").click()
    page.get_by_label("Issuer").fill("https://id.example")
    page.get_by_label("Issuer").press("Enter")
    expect(page.locator(".finding").first).to_contain_text("but you expected")


def test_back_from_a_term_brings_the_report_again(page):
    page.goto("/inspect/")
    page.get_by_role("button", name="Load an example").dblclick()
    page.get_by_role("link", name="redirect_uri", exact=True).click()
    expect(page).to_have_url(re.compile("/terms/"))
    page.go_back()
    expect(page.locator(".finding").first).to_contain_text("pkce_missing")
