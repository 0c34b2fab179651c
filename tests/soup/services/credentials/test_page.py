from soup.sandbox.html import Page
from soup.services.credentials.models import CredentialOffer
from tests.soup.services.credentials.client import query


def test_reading_the_page_stores_nothing(client, db):
    client.get("/credentials/")
    assert not CredentialOffer.objects.exists()
    assert not client.cookies


def test_the_pages_form_makes_an_offer_that_a_wallet_can_redeem(wallet):
    form = Page(wallet.http.get("/credentials/").text)
    chosen = {"user": "demo-user-2", "tx_code": "true", "by_reference": "true"}
    shown = Page(wallet.http.post(form.action, chosen).text).texts
    offer = wallet.http.get(query(shown["offer"])["credential_offer_uri"]).json()
    [(grant_type, grant)] = offer["grants"].items()
    fields = grant | {"grant_type": grant_type, "tx_code": shown["tx-code"]}
    assert wallet.token(fields).status_code == 200
