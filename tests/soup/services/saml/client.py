"""A browser, and a visitor's own service provider, whose XML is written out by hand."""

import base64
import html
import re
import zlib
from urllib.parse import parse_qsl, urlsplit

from cryptography.hazmat.primitives.serialization import Encoding
from django.test import Client
from lxml import etree

from soup.keys.certificates import keys_of
from soup.sandbox import refusals
from soup.services.saml.wire import bindings, signatures

SITE = "http://localhost:8000"
OWN = "http://localhost:3000"
SAML = "urn:oasis:names:tc:SAML:2.0"
XMLNS = f'xmlns:samlp="{SAML}:protocol" xmlns:saml="{SAML}:assertion"'
POST, REDIRECT, ARTIFACT = (
    f"{SAML}:bindings:HTTP-{each}" for each in ("POST", "Redirect", "Artifact")
)
PAOS = f"{SAML}:bindings:PAOS"
ANNOUNCEMENT = {
    "Accept": "application/vnd.paos+xml",
    "PAOS": f'ver="urn:liberty:paos:2003-08";"{SAML}:profiles:SSO:ecp"',
}


def own_key():
    return keys_of("spare")[0]


def key_descriptor(certificate=None, use=""):
    der = (certificate or own_key().certificate).public_bytes(Encoding.DER)
    return (
        f'<KeyDescriptor {use}><KeyInfo xmlns="http://www.w3.org/2000/09/xmldsig#"><X509Data>'
        f"<X509Certificate>{base64.encodebytes(der).decode()}</X509Certificate>"
        "</X509Data></KeyInfo></KeyDescriptor>"
    )


def sp_metadata(keys=None, acs=f"{OWN}/acs", logout=REDIRECT, role="", entity_id=f"{OWN}/metadata"):
    keys = key_descriptor(use='use="signing"') if keys is None else keys
    slo = f'<SingleLogoutService Binding="{logout}" Location="{OWN}/slo"/>' if logout else ""
    return f"""<?xml version="1.0"?>
<EntityDescriptor xmlns="{SAML}:metadata" entityID="{entity_id}">
  <SPSSODescriptor protocolSupportEnumeration="{SAML}:protocol" {role}>{keys}{slo}
    <AssertionConsumerService index="7" Binding="{ARTIFACT}" Location="{OWN}/artifact"/>
    <AssertionConsumerService index="1" Binding="{POST}" Location="{acs}" isDefault="true"/>
    <AssertionConsumerService index="2" Binding="{PAOS}" Location="{OWN}/paos"/>
  </SPSSODescriptor>
</EntityDescriptor>"""


def register(document, content_type="application/xml"):
    return Client().generic("POST", "/saml/register", document, content_type)


def refused_by(response):
    return refusals.noted(response.wsgi_request.META)


def form_of(response):
    """The action and hidden fields of a page's form."""
    action = re.search(r'method="post" action="([^"]*)"', response.text)[1]
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', response.text)
    return html.unescape(action), {name: html.unescape(value) for name, value in hidden}


def link_of(response):
    onward = re.search(r'id="continue"[^>]* href="([^"]*)"', response.text)
    return html.unescape(onward[1]) if onward else response.get("Location")


def fields_of(response):
    link = link_of(response)
    return dict(parse_qsl(urlsplit(link).query)) if link else form_of(response)[1]


def message_of(response):
    if "xml" in response["Content-Type"]:
        return etree.fromstring(response.content).find("{*}Body/*")
    fields = fields_of(response)
    data = base64.b64decode(fields.get("SAMLResponse") or fields["SAMLRequest"])
    return etree.fromstring(zlib.decompress(data, -15) if link_of(response) else data)


def status_of(response):
    codes = message_of(response).iterfind("{*}Status//{*}StatusCode")
    return " ".join(code.get("Value").rpartition(":")[2] for code in codes)


def encoded(message):
    return base64.b64encode(etree.tostring(message)).decode()


def enveloped(message):
    envelope = '<S:Envelope xmlns:S="http://schemas.xmlsoap.org/soap/envelope/"><S:Body>'
    return f"{envelope}{etree.tostring(message).decode()}</S:Body></S:Envelope>"


class Visitor(Client):
    def __init__(self):
        super().__init__(enforce_csrf_checks=True)

    def submit(self, page, **fields):
        action, hidden = form_of(page)
        return self.post(action, hidden | fields)

    def travel(self, response):
        """Follows redirects, and posts the forms that a script would."""
        while response.status_code == 303 or "form_post.js" in response.text:
            link = response.get("Location")
            response = self.get(link) if link else self.submit(response)
        return response

    def answer_for(self, app="sp", user="demo-user-1", query="", **choices):
        """The identity provider's answer to a demo app's request."""
        page = self.get(self.get(f"/saml/{app}/account?{query}")["Location"])
        return self.submit(page, user=user, **choices) if "ticket" in page.text else page

    def sign_in(self, app="sp", **options):
        return self.travel(self.answer_for(app, **options))

    def is_signed_in(self, app="sp"):
        return self.get(f"/saml/{app}/account").status_code == 200


class OwnApp:
    def __init__(self, **options):
        answer = register(sp_metadata(**options))
        assert answer.status_code == 201, answer.text
        self.idp, self.browser = answer.json()["entity_id"], Visitor()
        self.entity_id = options.get("entity_id", f"{OWN}/metadata")

    def message(self, name, content="", **attributes):
        given = {"ID": "_1", "Version": "2.0", "IssueInstant": "2026-01-15T09:30:00Z"} | attributes
        issuer = f"<saml:Issuer>{self.entity_id}</saml:Issuer>"
        element = etree.fromstring(f"<samlp:{name} {XMLNS}>{issuer}{content}</samlp:{name}>")
        element.attrib.update({key: value for key, value in given.items() if value is not None})
        return element

    def send(self, endpoint, message, binding=REDIRECT, relay_state=None, key=None):
        url = f"{self.idp}/{endpoint}"
        if key:
            message.set("Destination", message.get("Destination", url))
        outgoing = bindings.encode(binding, url, message, relay_state, key)
        if binding == POST:
            return self.browser.post(url, outgoing.fields)
        return self.browser.get(outgoing.link)

    def ask(self, content="", **attributes):
        return self.send("sso", self.message("AuthnRequest", content, **attributes))

    def sign_in(self, content="", user="demo-user-1", **attributes):
        return self.browser.submit(self.ask(content, **attributes), user=user)

    def logout_request(self, answer, **attributes):
        response = message_of(answer)
        index = response.find(".//{*}AuthnStatement").get("SessionIndex")
        content = f"<saml:NameID>{response.findtext('.//{*}NameID')}</saml:NameID>"
        content += f"<samlp:SessionIndex>{index}</samlp:SessionIndex>"
        return self.message("LogoutRequest", content, **attributes)

    def call(self, endpoint, message, **headers):
        return Client().post(
            f"{self.idp}/{endpoint}", enveloped(message), "text/xml", headers=headers
        )

    def resolve_request(self, artifact):
        content = f"<samlp:Artifact>{artifact}</samlp:Artifact>"
        return signatures.sign(self.message("ArtifactResolve", content), own_key())

    def has_session(self):
        return "Apps for" in self.browser.get(f"{self.idp}/portal").text
