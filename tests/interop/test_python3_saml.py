"""python3-saml, in strict mode, as a visitor's service provider. Nothing calls its addresses."""

import html
import re
import subprocess
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from onelogin.saml2.auth import OneLogin_Saml2_Auth
from onelogin.saml2.idp_metadata_parser import OneLogin_Saml2_IdPMetadataParser
from onelogin.saml2.settings import OneLogin_Saml2_Settings
from onelogin.saml2.utils import OneLogin_Saml2_Utils
from onelogin.saml2.xml_utils import OneLogin_Saml2_XML

from tests.servers import NO_ROOTS, serve

APP = "https://app.example"


@pytest.fixture(scope="module")
def server():
    with serve() as server:
        yield server


@pytest.fixture
def browser():
    with httpx.Client(verify=NO_ROOTS, timeout=30) as browser:
        yield browser


class App:
    def __init__(self, server, browser, sp_keys, encrypted=False):
        signed = ["authnRequestsSigned", "logoutRequestSigned", "logoutResponseSigned"]
        wanted = ["wantMessagesSigned", "wantAssertionsSigned", "rejectDeprecatedAlgorithm"]
        security = dict.fromkeys([*signed, *wanted, "failOnAuthnContextMismatch"], True)
        self.browser = browser
        self.settings = {
            "strict": True,
            "sp": sp_keys
            | {
                "entityId": f"{APP}/metadata",
                "assertionConsumerService": {"url": f"{APP}/acs"},
                "singleLogoutService": {"url": f"{APP}/slo"},
            },
            "security": security
            | {"wantAssertionsEncrypted": encrypted, "allowSingleLabelDomains": True},
        }
        own = OneLogin_Saml2_Settings(self.settings, sp_validation_only=True).get_sp_metadata()
        self.idp = browser.post(f"{server.url}/saml/register", content=own).json()["metadata_url"]
        self.import_metadata()

    def import_metadata(self):
        parsed = OneLogin_Saml2_IdPMetadataParser.parse(self.browser.get(self.idp).text)
        self.settings["idp"] = parsed["idp"]

    def at(self, url=APP, form=None):
        """The library, as it serves a request."""
        parts = urlsplit(url)
        request = {"https": "on", "http_host": parts.netloc, "script_name": parts.path}
        request |= {"get_data": dict(parse_qsl(parts.query)), "post_data": form or {}}
        return OneLogin_Saml2_Auth(request, self.settings)

    def submit(self, page, **fields):
        action, defaults = form_of(page)
        return self.browser.post(page.url.join(action), data=defaults | fields)

    def receive(self, page, request_id=None):
        auth = self.at(*form_of(page))
        auth.process_response(request_id)
        return auth

    def sign_in(self):
        start = self.at()
        page = self.submit(self.browser.get(start.login("/after")), user="demo-user-1")
        return self.receive(page, start.get_last_request_id())

    def is_signed_in_at_the_idp(self):
        return "Apps for" in self.browser.get(f"{self.idp}/portal").text


def form_of(page):
    action = re.search(r'method="post" action="([^"]*)"', page.text)[1]
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text)
    ticked = dict.fromkeys(re.findall(r'"checkbox" name="(\w+)" checked', page.text), "on")
    return action, {name: html.unescape(value) for name, value in hidden} | ticked


@pytest.fixture
def app(server, browser, sp_keys):
    return App(server, browser, sp_keys)


@pytest.mark.parametrize("encrypted", [False, True])
def test_it_signs_in_and_logs_out(server, browser, sp_keys, encrypted):
    app = App(server, browser, sp_keys, encrypted)
    auth = app.sign_in()
    assert auth.is_authenticated(), auth.get_last_error_reason()
    for name in ("mail", "urn:oid:0.9.2342.19200300.100.1.3"):
        assert auth.get_attribute(name) == ["demo1@example.com"]
    assert app.is_signed_in_at_the_idp()

    start = app.at()
    link = start.logout("/bye", auth.get_nameid(), auth.get_session_index())
    onward = re.search(r'id="continue"[^>]* href="([^"]*)"', browser.get(link).text)[1]
    back, ended = app.at(html.unescape(onward)), []
    back.process_slo(False, start.get_last_request_id(), lambda: ended.append(True))
    assert ended, back.get_last_error_reason()
    assert not app.is_signed_in_at_the_idp()


def test_it_follows_a_sign_in_and_a_logout_that_the_idp_starts(app, browser):
    form = browser.get(f"{app.idp}/launch", params={"sp": f"{APP}/metadata"})
    auth = app.receive(app.submit(form, user="demo-user-2"))
    assert auth.get_attribute("sn") == ["Two"], auth.get_last_error_reason()
    asked = app.at(app.submit(browser.get(f"{app.idp}/portal")).headers["Location"])
    answer = asked.process_slo()
    assert answer, asked.get_last_error_reason()
    assert "logged out everywhere" in browser.get(answer).text


def test_it_reads_a_refusal(app, browser):
    auth = app.receive(browser.get(app.at().login(is_passive=True)))
    assert "was Responder -> The user would have to sign in" in auth.get_last_error_reason()


def test_after_a_rotation_it_needs_the_new_metadata(server, app):
    server.run("rotate_keys")
    assert "Signature validation failed" in app.sign_in().get_last_error_reason()
    app.import_metadata()
    assert app.sign_in().is_authenticated()


@pytest.mark.parametrize("party", ["idp", "sp"])
def test_metadata_fits_the_schema_and_is_well_signed(server, browser, party):
    document = browser.get(f"{server.url}/saml/{party}").text
    parsed = OneLogin_Saml2_XML.validate_xml(document, "saml-schema-metadata-2.0.xsd")
    assert not isinstance(parsed, str), parsed
    certificate = OneLogin_Saml2_Utils.format_cert(
        parsed.findtext("*/{*}KeyDescriptor//{*}X509Certificate")
    )
    assert OneLogin_Saml2_Utils.validate_metadata_sign(document, certificate, raise_exceptions=True)


def test_the_pages_ecp_commands_sign_in(server, browser, tmp_path):
    page = browser.get(f"{server.url}/saml/").text
    commands = html.unescape(re.search('id="ecp-command">(.*?)</code>', page, re.S)[1])
    assert b"Signed in as Demo One" in subprocess.check_output(["sh", "-c", commands], cwd=tmp_path)
