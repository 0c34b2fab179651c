"""Chromium records real sign-ins to the sandbox, and the inspector's page is given each file."""

import json
import re
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import httpx
import pytest
from playwright.sync_api import expect

from tests.servers import NO_ROOTS
from tests.soup.inspector.messages import ASKED, VERIFIER, authorize, entry, har
from tests.soup.inspector.saml import documents

PASSWORD = "correct-horse-battery"


@pytest.fixture
def record(open_page, tmp_path, console_errors):
    """Runs `act` in a page that is recorded, among noise, and returns the file."""

    def record(act):
        path = tmp_path / "sign-in.har"
        page = open_page(record_har_path=path)
        page.goto("/admin/login/")
        page.get_by_label("Username").fill("someone")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        expect(page.locator(".errornote")).to_be_visible()
        act(page)
        page.wait_for_load_state()
        page.context.close()
        assert all("status of 4" in error for error in console_errors)
        console_errors.clear()
        return path

    return record


def upload(page, path):
    """Returns all that the page sent."""
    page.goto("/inspect/")
    with page.expect_request("/inspect/") as sent:
        page.get_by_label("Open a file").set_input_files(path)
    expect(page.locator(".trace-head")).to_be_visible()
    return sent.value.post_data


def ask(page, site, **changes):
    asked = (
        ASKED | {"client_id": "demo-public", "redirect_uri": f"{site.url}/idp/callback"} | changes
    )
    page.goto(f"/idp/authorize?{urlencode(asked)}")


def oidc(site, verifier=VERIFIER):
    def act(page):
        ask(page, site)
        page.get_by_role("button", name="Approve").click()
        code = page.locator("#received dd").first.inner_text()
        form = {"grant_type": "authorization_code", "client_id": "demo-public", "code": code}
        form |= {"redirect_uri": f"{site.url}/idp/callback", "code_verifier": verifier}
        redeem = "f => fetch('/idp/token', {method: 'POST', body: new URLSearchParams(f)})"
        page.evaluate(f"{redeem}.then(answer => answer.text())", form)

    return act


def wrong_state(site):
    def act(page):
        ask(page, site)
        page.get_by_role("button", name="Approve").click()
        expect(page.locator("#received")).to_be_visible()
        page.goto(page.url.replace("state=s-1", "state=s-2").replace("code=", "code=other"))

    return act


def saml(page):
    page.goto("/saml/sp/account")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Signed in as Demo One")


def expired_assertion(site):
    """The what-if's identity provider has a slow clock. Its form is posted by this browser."""

    def act(page):
        order = {"protocolId": "saml", "flowId": "sp_initiated_sso", "variant": "expired_assertion"}
        run = httpx.post(f"{site.url}/api/runs/", json=order, verify=NO_ROOTS).json()
        form = next(
            e["response"]["body"] for e in run["exchanges"] if e["responseStep"] == "saml_response"
        )
        page.route("/saml/held", lambda route: route.fulfill(body=form, content_type="text/html"))
        page.goto("/saml/held")
        expect(page.get_by_role("alert")).to_be_visible()

    return act


CASES = {
    "OpenID Connect": (oidc, None),
    "wrong state": (wrong_state, "check_state"),
    "wrong redirect_uri": (
        lambda site: lambda page: ask(page, site, redirect_uri=f"{site.url}/elsewhere"),
        "validate_request",
    ),
    "wrong verifier": (lambda site: oidc(site, "w" * 43), "validate_token_request"),
    "SAML": (lambda site: saml, None),
    "expired assertion": (expired_assertion, "check_assertion"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_recorded_sign_in_is_pinned_to_its_step_and_its_secrets_stay(record, page, site, case):
    make, failed_at = CASES[case]
    path = record(make(site))
    whole, sent = path.read_text(), upload(page, path)
    cookies = set(re.findall(r'"(?:csrftoken|\w*session\w*)=([\w:-]{16,})', whole))
    assert cookies
    assert PASSWORD in whole
    assert [
        secret for secret in (PASSWORD, "/static/", "/admin/", *cookies) if secret in sent
    ] == []
    assert len(sent) < len(whole) / 20

    flow = "SP-initiated" if case in ("SAML", "expired assertion") else "uthorization code"
    expect(page.locator(".what").first).to_contain_text(flow)
    ending = page.locator("#diagram .wide a.ending")
    assert [each.get_attribute("data-step") for each in ending.all()] == [failed_at] * bool(
        failed_at
    )
    assert json.loads(site.run("inspect", str(path), "--json"))["decoded"]["failedAt"] == failed_at


def test_what_the_page_keeps_reads_as_the_whole_file_does(page, site):
    flows = """
        oauth2/dpop oauth2/device_authorization oauth2/pushed_authorization oauth2/token_exchange
        oauth2/token_revocation oauth2/token_introspection oauth2/private_key_jwt oidc/oidc_hybrid
        oidc/oidc_discovery oidc/oidc_userinfo oidc/rp_initiated_logout saml/single_logout
        saml/artifact_binding scim/conditional_update webauthn/authentication ssf/ssf_poll_delivery
    """
    files = []
    with httpx.Client(base_url=site.url, verify=NO_ROOTS, timeout=30) as client:
        for protocol, flow in (each.split("/") for each in flows.split()):
            run = client.post("/api/runs/", json={"protocolId": protocol, "flowId": flow}).json()
            files.append(client.get(run["harUrl"]).text)
    posted = {"url": documents.ACS, "method": "POST", "post": [["SAMLResponse", "{hash:1}"]]}
    ended = (datetime.now(UTC) + timedelta(days=9999)).isoformat()
    files.append(
        json.dumps({"requests": [posted | {"saml": documents.response()}], "timestamp": ended})
    )

    def gist(text):
        result = site.call("inspect_message", text=text)
        return result["steps"], result["findings"], result["decoded"]["messages"]

    page.goto("/inspect/")
    for text in files:
        reduce = "async text => (await import('/static/js/trace_file.js')).reduce(text).json"
        assert gist(page.evaluate(reduce, text)) == gist(text)


def test_a_password_is_dropped_wherever_it_is(page, tmp_path):
    scim = "urn:ietf:params:scim:api:messages:2.0:PatchOp"
    secret, url = PASSWORD, "https://id.example/x"
    entries = [
        entry(f"{authorize()}&kennwort={secret}&session={secret}", sent={"X-Key": secret}),
        entry(url, post=f"grant_type=password&password={secret}&client_secret={secret}"),
        entry(url, post=ASKED | {"credentials": {"kennwort": secret}}),
        entry(url, post=f"grant_type=a&pw={secret}", sent={"Authorization": f"Basic {secret}"}),
        entry(
            url, post=f"j_password={secret}", to=f"https://a:{secret}@app.example/?code=c&state=s"
        ),
        entry(url, post={"schemas": [scim], "Operations": [{"path": "password", "value": secret}]}),
        entry(url, answer={"access_token": "t", "sessionId": secret}, **{"Set-Cookie": secret}),
        entry(f"{url}/Users/1", sent={"Authorization": f"Bearer {secret}"}, answer={"a": secret}),
        entry(f"{url}/devices?access_token={secret}", answer={"sets": secret}),
        entry(f"{url}/introspect", post={"stateHandle": secret}, answer={"stateHandle": secret}),
        entry(url, answer={"profile": {"access_token": secret}}),
        entry(url, post=f"<Envelope><Password>{secret}</Password>{documents.authn_request()}"),
    ]
    (path := tmp_path / "passwords.har").write_text(json.dumps(har(*entries)), "utf-16")
    sent = upload(page, path)
    assert "grant_type=password" in sent
    assert secret not in sent

    # However it gets into the box.
    with page.expect_request("/inspect/") as typed:
        page.get_by_label("Message").fill(json.dumps(har(*entries), indent=1))
    assert secret not in typed.value.post_data
    page.get_by_label("Message").fill(json.dumps(har(*entries))[:-9])
    expect(page.get_by_role("alert")).to_contain_text("none of it was sent")


def test_a_file_of_tens_of_megabytes_is_dropped_on_the_page(page):
    picture = entry("https://cdn.example/a.png")
    content = json.dumps(har(picture, entry(authorize(), 400)))
    page.goto("/inspect/")
    drop = """content => {
        const file = JSON.parse(content);
        file.log.entries[0].response.content.text = "A".repeat(40e6);
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([JSON.stringify(file)], "a.har"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(drop, content)
    expect(page.locator(".verdict").first).to_contain_text("Failed at step 4: Check the request")
    expect(page.locator("#dropped")).to_contain_text("Of 2 requests, 1 may be")
    page.get_by_role("button", name="Next step").click()
    expect(page.get_by_label("Current step")).to_contain_text("of 14")
