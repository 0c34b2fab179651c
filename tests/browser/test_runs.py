import json
import re
import subprocess
from base64 import b64encode

import httpx
import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}


@pytest.fixture
def recorded(site):
    """The address of a new run."""

    def recorded(protocol_id, flow_id, variant=None):
        order = {"protocolId": protocol_id, "flowId": flow_id, "variant": variant}
        return httpx.post(f"{site.url}/api/runs/", json=order, timeout=30).json()["url"]

    return recorded


def copied(page, button):
    button.click()
    expect(page.locator("#announcer")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_pressing_run_gets_an_id_token_that_decode_jwt_verifies(page, site):
    page.goto("/protocols/oidc/oidc_authorization_code/")
    page.get_by_label("User", exact=True).select_option("demo-user-2")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator("#outcome")).to_contain_text("Completed")

    page.get_by_role("navigation", name="Tokens").get_by_role("link", name="id_token").click()
    report = page.locator("details.token[open]")
    expect(report.get_by_text("Signature verified")).to_be_in_viewport()
    token = copied(page, report.get_by_role("button", name="Copy token"))
    decoded = site.call("decode_jwt", token=token)
    assert decoded["signature"]["verified"] is True
    claims = decoded["payload"]
    assert (claims["iss"], claims["sub"]) == (f"{site.url}/idp", "demo-user-2")
    expect(page.locator("#step-authorization_request")).to_contain_text(claims["nonce"])


def test_a_what_if_runs_and_is_explained_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/protocols/oauth2/dpop/")
    page.get_by_role("button", name="a thief has the token but not the key?").click()
    expect(page.locator("#outcome")).to_contain_text("signed by another key")
    page.locator("#outcome").get_by_role("link", name="step").click()
    expect(page.locator(".step:target")).to_contain_text("401")
    page.get_by_text("Inspect access_token").click()
    expect(page.locator("details.token[open] dt", has_text="cnf")).to_be_visible()
    assert page.context.cookies() == []


def test_enter_in_an_input_runs_the_plain_flow(page):
    page.goto("/protocols/oauth2/client_credentials/")
    page.get_by_label("Scope", exact=True).fill("invoices.read")
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_contain_text("Completed")
    expect(page.locator("#step-token_response")).to_contain_text("invoices.read")


@pytest.mark.parametrize(
    ("flow", "step", "answer"),
    [
        ("oauth2/client_credentials", "token_request", '"access_token"'),
        ("oauth2/authorization_code", "resource_request", "Tomato soup"),
        ("oauth2/authorization_code", "token_request", "already used"),
        ("mcp/mcp_tool_call", "call_request", "structuredContent"),
        ("oauth2/authorization_code_pkce/missing_challenge", "authorization_request", "?error="),
    ],
)
def test_a_copied_curl_command_repeats_the_request(page, recorded, flow, step, answer):
    page.goto(recorded(*flow.split("/")))
    command = copied(page, page.locator(f"#step-{step}").get_by_role("button", name="Copy as curl"))
    assert answer in subprocess.check_output(["sh", "-c", command], text=True)


def test_a_curl_command_sends_a_binary_body_whole(page):
    body = bytes(range(256))
    request = {"method": "POST", "url": "/", "body": b64encode(body).decode(), "encoding": "base64"}
    page.goto("/")
    write = "async (request) => (await import('/static/js/curl.js')).curl(request)"
    command = page.evaluate(write, request)
    assert command.endswith("--data-binary @-")
    assert subprocess.check_output(["sh", "-c", f"curl() {{ cat; }}; {command}"]) == body


def test_a_run_can_be_shared_and_downloaded(page, open_page, recorded):
    page.goto(recorded("oauth2", "refresh_token"))
    friend = open_page()
    friend.goto(copied(page, page.get_by_role("button", name="Copy link")))
    with friend.expect_download() as download:
        friend.get_by_role("link", name="Download HAR").click()
    assert download.value.suggested_filename.endswith(".har")
    entries = json.loads(download.value.path().read_text())["log"]["entries"]
    assert len(entries) == page.locator("[data-request]").count() == 7


def test_hidden_text_is_copied_on_plain_http_where_there_is_no_clipboard(page, recorded):
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(url := recorded("oauth2", "client_credentials"))
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#announcer")).to_have_text("Copied")
    page.get_by_label("Scope", exact=True).clear()
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_label("Scope", exact=True)).to_have_value(url)


def test_the_diagram_follows_a_run_that_goes_back_to_a_step(page, recorded):
    page.goto(recorded("oauth2", "authorization_code", "replayed_code") + "#step-token_response")
    diagram = page.locator(".sheet.wide")
    expect(diagram.locator("a.ending")).to_have_attribute("data-step", "check_code")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".step.current")).to_have_id(re.compile("again"))
    expect(diagram.locator("a.current")).to_have_attribute("data-step", "token_request")
    expect(page.get_by_label("Current step")).to_have_text("Step 7 of 12")


def test_the_failed_row_opens_the_visit_that_failed_and_the_what_if_runs_again(page, recorded):
    page.goto(url := recorded("oauth2", "device_authorization", "fast_polling"))
    row = page.locator(".sheet.wide a.ending")
    expect(page.locator(f".step[data-step={row.get_attribute('data-step')}]")).to_have_count(2)
    row.click()
    expect(page.locator(".step.current:target")).to_contain_text("Stopped here")

    page.get_by_role("button", name="Run again").dblclick()
    page.wait_for_url(lambda address: not address.startswith(url))
    expect(page.locator("#outcome")).to_contain_text("Stopped")
    page.go_back()
    page.get_by_role("button", name="Run the plain flow").click()
    expect(page.locator("#outcome")).to_contain_text("Completed")


def test_a_run_still_shows_when_its_steps_and_then_its_flow_are_gone(page, site, recorded):
    url = recorded("oauth2", "server_metadata")
    flow = "Flow.objects.filter(slug='server_metadata')"
    first_step = f"{flow}.get().steps.filter(slug__endswith='build_metadata_url')"
    try:
        for edit in (
            f"{first_step}.update(slug='x_build_metadata_url')",
            f"{flow}.update(draft=1)",
        ):
            site.run("shell", "-c", edit)
            page.goto(f"{url}#step-build_metadata_url")
            page.reload()
            expect(page.get_by_role("heading", name="Build metadata url")).to_be_visible()
        expect(page.locator("#diagram")).to_have_count(0)
    finally:
        restore = f"{first_step}.update(slug='build_metadata_url'); {flow}.update(draft=0)"
        site.run("shell", "-c", restore)


@pytest.mark.parametrize(
    ("run", "options"),
    [
        (("oidc", "oidc_implicit", "swapped_access_token"), {}),
        (("oauth2", "authorization_code", "replayed_code"), {"viewport": PHONE}),
        (("mcp", "mcp_tool_call"), {"viewport": PHONE}),
        (("saml", "idp_initiated_sso"), {"viewport": PHONE}),
        (("webauthn", "registration"), {"viewport": PHONE}),
    ],
)
def test_a_run_is_accessible_and_fits_the_screen(open_page, recorded, axe, run, options):
    page = open_page(color_scheme="light", **options)
    page.goto(recorded(*run))
    page.locator("details.aside, details.token").evaluate_all("all => all.map(d => d.open = true)")
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.emulate_media(color_scheme="dark")
    assert axe(page, ["color-contrast", "link-in-text-block"]) == []
