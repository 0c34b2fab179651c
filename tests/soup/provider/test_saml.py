"""tests/interop has python3-saml sign in and refuse each fault."""

from base64 import b64decode, b64encode

import pytest
from lxml import etree

from soup.sandbox.html import Page
from soup.testing import ProviderError
from tests.soup.provider.client import refusal
from tests.soup.services.saml.client import XMLNS, sp_metadata

ACS = "http://testserver/acs"
FORMAT = "urn:oasis:names:tc:SAML:"


def request(content="", acs=ACS, sender="my-app"):
    address = f'AssertionConsumerServiceURL="{acs}"' if acs else ""
    heading = f'ID="_1" Version="2.0" IssueInstant="2026-01-15T09:30:00Z" {address}'
    body = f"<saml:Issuer>{sender}</saml:Issuer>{content}"
    document = f"<samlp:AuthnRequest {XMLNS} {heading}>{body}</samlp:AuthnRequest>"
    return {"SAMLRequest": b64encode(document.encode()).decode(), "RelayState": "/after"}


def response(issuer, *content, **options):
    url, form = issuer.visit(f"{issuer.url}/saml/sso", request(*content, **options))
    assert (url, form["RelayState"]) == (ACS, "/after")
    return etree.fromstring(b64decode(form["SAMLResponse"]))


def test_each_claim_is_an_attribute_and_stays_text(issuer):
    claims = {"groups": ["a", "<b>&"], "n": 1, "ok": True, "home": {"a": None}, "mail": "x\x01"}
    issuer.control(users={"ada": claims | {"email": "ada@example.com", "none": None}, "bob": {}})
    found = [
        (each.get("Name"), [value.text for value in each])
        for each in response(issuer).iter("{*}Attribute")
    ]
    assert found == [
        ("groups", ["a", "<b>&"]),
        ("n", ["1"]),
        ("ok", ["true"]),
        ("home", ['{"a": null}']),
        ("mail", ["x\ufffd"]),
        ("email", ["ada@example.com"]),
        ("none", []),
        ("urn:oid:0.9.2342.19200300.100.1.3", ["ada@example.com"]),
    ]
    issuer.control(signIn="bob")
    assert response(issuer).find(".//{*}AttributeStatement") is None


def test_the_name_id_and_context_are_what_was_asked_for(issuer):
    for kind, name in [
        ("2.0:nameid-format:persistent", "ada"),
        ("1.1:nameid-format:emailAddress", "ada@example.com"),
    ]:
        policy = f'<samlp:NameIDPolicy Format="{FORMAT}{kind}"/>'
        assert response(issuer, policy).findtext(".//{*}NameID") == name
    wanted = "<saml:AuthnContextClassRef>urn:mfa</saml:AuthnContextClassRef>"
    answer = response(
        issuer, f"<samlp:RequestedAuthnContext>{wanted}</samlp:RequestedAuthnContext>"
    )
    assert answer.findtext(".//{*}AuthnContextClassRef") == "urn:mfa"


def test_a_request_needs_a_web_address_or_listed_metadata(issuer):
    for acs in (None, "javascript:alert(1)"):
        with pytest.raises(ProviderError, match="AssertionConsumerServiceURL must be an http"):
            response(issuer, acs=acs)
    metadata = {"saml_metadata": sp_metadata(keys="", acs=ACS, entity_id="my-app")}
    with pytest.raises(ProviderError, match="by its entityID, which is my-app"):
        issuer.control(clients={"other": metadata})
    issuer.control(clients={"my-app": metadata})
    assert response(issuer, acs=None).findtext(".//{*}Audience") == "my-app"
    with pytest.raises(ProviderError, match="metadata lists"):
        response(issuer, acs=f"{ACS}2")
    assert response(issuer, sender="unlisted").findtext(".//{*}Audience") == "unlisted"


def test_the_page_takes_a_new_user_and_a_fault_needs_no_signed_response(issuer, app):
    issuer.control(signIn=None, users={})

    def sign_in(**fields):
        return app.submit(app.post("saml/sso", data=request()), **fields)

    def sent(page):
        return etree.fromstring(b64decode(Page(page.text).hidden["SAMLResponse"]))

    assert "needs a subject" in refusal(sign_in())
    assert sent(sign_in(new_user="bob")).findtext(".//{*}NameID") == "bob"
    issuer.control(fault="access_denied")
    denied = sent(sign_in(user="bob"))
    assert denied.find("{*}Assertion") is None
    assert denied.find(".//{*}StatusCode/{*}StatusCode").get("Value").endswith("RequestDenied")


def test_a_fault_does_not_hide_a_real_refusal(issuer):
    issuer.control(fault="server_error")
    answer = response(issuer, '<samlp:NameIDPolicy Format="urn:unknown"/>')
    assert "The NameID format must be" in answer.findtext(".//{*}StatusMessage")
    assert "fault" not in issuer.requests()[-1]
