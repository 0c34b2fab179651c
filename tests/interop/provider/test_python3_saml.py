"""python3-saml, in strict mode, against `soup provider`. Nothing calls its addresses."""

from base64 import b64decode
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx
import pytest
from onelogin.saml2.auth import OneLogin_Saml2_Auth
from onelogin.saml2.idp_metadata_parser import OneLogin_Saml2_IdPMetadataParser
from onelogin.saml2.settings import OneLogin_Saml2_Settings

from soup.provider.faults import FAULTS
from tests.servers import NO_ROOTS

APP = "http://shop.test"
ENTITY_ID = f"{APP}/metadata"
REASONS = {
    "bad_signature": "Signature validation failed",
    "alg_none": "of the Response is not signed",
    "unknown_key": "Signature validation failed",
    "wrong_issuer": "Invalid issuer in the Assertion/Response",
    "wrong_audience": f"{ENTITY_ID} is not a valid audience",
    "expired": "Could not validate timestamp: expired",
    "wrong_nonce": "does not match the ID of the AuthNRequest",
    "wrong_state": "does not match the ID of the AuthNRequest",
    "access_denied": "was Responder -> The test asked for this fault",
    "server_error": "was Responder -> The test asked for this fault",
}


class App:
    def __init__(self, issuer, sp_keys=None):
        """With sp_keys it signs its requests, wants encryption, and is listed in `clients`."""
        wanted = ["wantMessagesSigned", "wantAssertionsSigned", "rejectDeprecatedAlgorithm"]
        keyed = ["authnRequestsSigned", "logoutRequestSigned", "wantAssertionsEncrypted"]
        metadata = httpx.get(f"{issuer.url}/saml/metadata", verify=NO_ROOTS).text
        self.issuer = issuer
        self.settings = {
            "strict": True,
            "idp": OneLogin_Saml2_IdPMetadataParser.parse(metadata)["idp"],
            "sp": {
                "entityId": ENTITY_ID,
                "assertionConsumerService": {"url": f"{APP}/acs"},
                "singleLogoutService": {"url": f"{APP}/slo"},
                **(sp_keys or {}),
            },
            "security": dict.fromkeys(wanted, True) | dict.fromkeys(keyed, bool(sp_keys)),
        }
        if sp_keys:
            own = OneLogin_Saml2_Settings(self.settings).get_sp_metadata()
            issuer.control(clients={ENTITY_ID: {"saml_metadata": own.decode()}})

    def at(self, url=APP, form=None):
        """The library, as it serves a request."""
        parts = urlsplit(url)
        request = {"http_host": parts.netloc, "script_name": parts.path}
        request |= {"get_data": dict(parse_qsl(parts.query)), "post_data": form or {}}
        return OneLogin_Saml2_Auth(request, self.settings)

    def receive(self, url, request_id=None):
        self.callback = self.issuer.visit(url)
        auth = self.at(*self.callback)
        auth.process_response(request_id)
        return auth

    def sign_in(self, **options):
        start = self.at()
        return self.receive(start.login("/after", **options), start.get_last_request_id())

    @property
    def response(self):
        return b64decode(self.callback.form["SAMLResponse"]).decode()


@pytest.fixture
def app(issuer):
    return App(issuer)


@pytest.fixture
def listed(issuer, sp_keys):
    return App(issuer, sp_keys)


def assert_is_ada(auth):
    assert auth.is_authenticated(), auth.get_last_error_reason()
    assert (auth.get_nameid(), auth.get_attribute("groups")) == ("ada", ["admins", "billing"])


def test_it_signs_in_with_groups_and_no_registration(app):
    assert_is_ada(app.sign_in())
    assert (app.callback.url, app.callback.form["RelayState"]) == (f"{APP}/acs", "/after")


@pytest.mark.parametrize("fault", [fault for fault in FAULTS if fault != "invalid_grant"])
def test_it_refuses_each_fault_for_that_reason_and_then_signs_in(app, issuer, fault):
    issuer.control(fault=fault)
    refused = app.sign_in()
    assert not refused.is_authenticated()
    assert REASONS[fault] in refused.get_last_error_reason()
    assert ("SignatureValue" in app.response) == (fault != "alg_none")
    # The library words both statuses alike.
    assert ("status:RequestDenied" in app.response) == (fault == "access_denied")
    issuer.control(fault=None)
    assert_is_ada(app.sign_in())


def test_once_listed_its_assertions_are_encrypted_even_with_a_fault(listed, issuer):
    assert_is_ada(listed.sign_in())
    assert "EncryptedAssertion" in listed.response
    issuer.control(fault="wrong_audience")
    assert REASONS["wrong_audience"] in listed.sign_in().get_last_error_reason()
    assert "Audience" not in listed.response


def test_once_listed_its_requests_signatures_are_checked(listed):
    signed = listed.at().login("/after")
    altered = listed.receive(signed.replace("RelayState=%2Fafter", "RelayState=%2Fother"))
    assert "Requester -> The signature must verify" in altered.get_last_error_reason()
    unsigned = listed.receive(signed.partition("&Signature=")[0])
    assert "Requester -> The AuthnRequest must be signed" in unsigned.get_last_error_reason()
    assert_is_ada(listed.receive(signed))


def test_once_listed_it_logs_out(listed, issuer):
    auth, start, ended = listed.sign_in(), listed.at(), []
    link = start.logout("/bye", auth.get_nameid(), auth.get_session_index())
    back = listed.at(*issuer.visit(link))
    back.process_slo(False, start.get_last_request_id(), lambda: ended.append(True))
    assert ended, back.get_last_error_reason()
    issuer.control(signIn=None)
    assert not listed.sign_in(is_passive=True).is_authenticated()
    assert "status:NoPassive" in listed.response


def test_once_listed_it_takes_an_unsolicited_response(listed, issuer):
    auth = listed.receive(f"{issuer.url}/saml/launch?{urlencode({'sp': ENTITY_ID})}")
    assert_is_ada(auth)
    assert "InResponseTo" not in auth.get_last_response_xml()
