from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from soup.sandbox.html import Page
from soup.services.credentials.models import WalletSecret
from tests.soup.services.credentials.client import ISSUER, query


def test_a_browser_goes_to_the_wallet_only_after_a_click_and_only_once(wallet):
    browser, url = Client(enforce_csrf_checks=True), "/credentials/authorize"
    pushed = wallet.push(wallet.attestation("<b>"), client_id="<b>", state="a&b").json()
    assert browser.get(url, pushed | {"client_id": "another"}).status_code == 400
    page = browser.get(url, pushed | {"client_id": "<b>"})
    assert "<code>&lt;b&gt;</code>" in page.text
    fields = Page(page.text).hidden | {"decision": "deny"}
    assert browser.post(url, fields | {"csrfmiddlewaretoken": ""}).status_code == 403
    answer = query(browser.post(url, fields)["Location"])
    assert answer == {"error": "access_denied", "state": "a&b", "iss": ISSUER}
    approval = {"decision": "approve", "user": "demo-user-1"}
    assert browser.post(url, fields | approval).status_code == 400
    assert browser.get(url, fields).status_code == 400


def test_a_form_survives_a_mistake_and_a_double_click_in_its_own_browser(wallet):
    browser, stranger, url = Client(), Client(), "/credentials/authorize"
    pushed = wallet.push().json() | {"client_id": "wallet"}
    for each in (browser, stranger):
        each.get(url, pushed)
    fields = pushed | {"decision": "approve", "user": "demo-user-1"}
    for mistake in ({"user": "nobody"}, {"client_id": "another"}):
        assert browser.post(url, fields | mistake).status_code == 400
    assert all(query(browser.post(url, fields)["Location"])["code"] for _ in range(2))
    assert stranger.post(url, fields).status_code == 400
    assert browser.post(url, fields | {"user": "demo-user-2"}).status_code == 400
    soon = timezone.now() + timedelta(seconds=10)
    WalletSecret.objects.filter(expires_at__lte=soon).update(expires_at=timezone.now())
    assert browser.post(url, fields).status_code == 400


@pytest.mark.parametrize("uri", ["wallet://", "wallet:///back", "wallet://back?a=%ff&b"])
def test_the_browser_goes_to_exactly_the_redirect_uri(wallet, uri):
    pushed = wallet.push(redirect_uri=uri).json() | {"client_id": "wallet"}
    assert wallet.form("authorize", pushed)["Location"].partition("error=")[0][:-1] == uri
