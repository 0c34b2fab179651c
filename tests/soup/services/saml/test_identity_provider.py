import base64

import pytest
from django.utils import timezone

from soup.keys import keyring
from soup.keys.certificates import keys_of
from soup.services.saml.models import HeldResponse
from soup.services.saml.wire import bindings, encryption, signatures
from tests.soup.services.saml.client import (
    ARTIFACT,
    OWN,
    POST,
    REDIRECT,
    SAML,
    OwnApp,
    encoded,
    fields_of,
    form_of,
    key_descriptor,
    link_of,
    message_of,
    own_key,
    refused_by,
    status_of,
)


def policy(format):
    return f'<samlp:NameIDPolicy Format="{format}"/>'


def context(name, comparison="exact"):
    reference = f"<saml:AuthnContextClassRef>{SAML}:ac:classes:{name}</saml:AuthnContextClassRef>"
    name = "samlp:RequestedAuthnContext"
    return f'<{name} Comparison="{comparison}">{reference}</{name}>'


def name_id(answer):
    return message_of(answer).findtext(".//{*}NameID")


def basic(pair):
    return f"Basic {base64.b64encode(pair.encode()).decode()}"


@pytest.mark.parametrize("binding", [REDIRECT, POST])
def test_a_signed_request_is_answered_with_its_relay_state(binding):
    app, state = OwnApp(role='AuthnRequestsSigned="true"'), "a b&\"<é>'"
    page = app.send("sso", app.message("AuthnRequest"), binding, state, own_key())
    answer = app.browser.submit(page, user="demo-user-2")
    assert (status_of(answer), fields_of(answer)["RelayState"]) == ("Success", state)
    assert message_of(answer).get("InResponseTo") == "_1"
    assert refused_by(app.ask()) == "signature.present"
    forged = app.send("sso", app.message("AuthnRequest"), binding, key=keys_of("sp")[0])
    assert refused_by(forged) == "signature.key"


def test_a_query_signature_covers_the_relay_state_as_it_was_encoded(app):
    url = f"{app.idp}/sso"
    link = bindings.encode(REDIRECT, url, app.message("AuthnRequest", Destination=url)).link
    query = f"{link.partition('?')[2]}&RelayState=%2fa%20b&SigAlg={signatures.RSA_SHA256}"
    query = query.replace("#", "%23")
    signed = f"{url}?Signature={base64.b64encode(signatures.sign_query(query, own_key())).decode()}"
    assert refused_by(app.browser.get(f"{signed}&{query}")) == ""
    assert refused_by(app.browser.get(f"{signed}&{query.replace('%2fa', 'c')}")) == "signature.key"
    weak = query.replace("rsa-sha256", "rsa-sha1")
    assert refused_by(app.browser.get(f"{signed}&{weak}")) == "signature.algorithm"


@pytest.mark.parametrize(
    ("content", "attributes", "status"),
    [
        ("", {"Version": "1.1"}, "VersionMismatch"),
        ("", {"IssueInstant": None}, "Requester RequestDenied"),
        ("", {"Destination": "https://elsewhere.example"}, "Requester RequestDenied"),
        ("", {"ProtocolBinding": REDIRECT}, "Requester UnsupportedBinding"),
        ("", {"IsPassive": "true"}, "Responder NoPassive"),
        (policy(f"{SAML}:nameid-format:kerberos"), {}, "Requester InvalidNameIDPolicy"),
        (context("Smartcard"), {}, "Responder NoAuthnContext"),
        (context("PasswordProtectedTransport", "better"), {}, "Responder NoAuthnContext"),
        ("<saml:Subject/>", {}, "Responder RequestUnsupported"),
    ],
)
def test_a_refusal_is_a_signed_status_that_waits_for_a_click(app, content, attributes, status):
    answer = app.ask(content, **attributes)
    assert (status_of(answer), form_of(answer)[0]) == (status, f"{OWN}/acs")
    assert "form_post.js" not in answer.text
    response = signatures.verify(message_of(answer), [keys_of("idp")[0].certificate])
    assert response.find("{*}Assertion") is None


@pytest.mark.parametrize(
    ("attributes", "check"),
    [
        ({"AssertionConsumerServiceURL": f"{OWN}/acs/"}, "authn_request.acs"),
        ({"AssertionConsumerServiceURL": f"{OWN}/paos"}, "authn_request.acs"),
        ({"AssertionConsumerServiceIndex": "3"}, "authn_request.acs"),
        ({"ID": "1"}, "message.id"),
    ],
)
def test_a_request_with_no_safe_return_address_gets_only_a_page(app, attributes, check):
    answer = app.ask(**attributes)
    assert (answer.status_code, refused_by(answer)) == (400, check)
    assert "SAMLResponse" not in answer.text


def test_an_unknown_issuer_or_a_long_relay_state_is_refused(app):
    long = app.send("sso", app.message("AuthnRequest"), relay_state="é" * 513)
    app.entity_id = "urn:other"
    assert [refused_by(long), refused_by(app.ask())] == ["binding.relay_state", "message.issuer"]


def test_a_signed_in_user_still_clicks_before_going_to_a_visitors_address(app):
    app.sign_in()
    launch = app.browser.get(f"{app.idp}/launch", {"sp": app.entity_id})
    passive = [app.ask(IsPassive="1"), app.ask(IsPassive="1", ProtocolBinding=ARTIFACT)]
    assert status_of(passive[0]) == "Success"
    for page in [app.ask(), launch, *passive]:
        assert page.status_code == 200
        assert "form_post.js" not in page.text
    assert status_of(app.ask(IsPassive="1", ForceAuthn="1")) == "Responder NoPassive"


def test_the_form_can_be_cancelled_and_needs_its_token_and_a_real_user(app):
    page = app.ask()
    assert status_of(app.browser.submit(page, cancel="")) == "Responder AuthnFailed"
    assert refused_by(app.browser.submit(page, user="admin")) == "user.unknown"
    assert app.browser.submit(page, user="demo-user-1", csrfmiddlewaretoken="").status_code == 403


def test_each_name_id_format_lasts_as_long_as_it_should(app):
    def twice(format):
        names = []
        for _ in range(2):
            app.browser.cookies.clear()
            names.append(name_id(app.sign_in(policy(format))))
        return set(names)

    assert twice("urn:oasis:names:tc:SAML:1.1:nameid-format:emailAddress") == {"demo1@example.com"}
    assert len(twice(f"{SAML}:nameid-format:transient")) == 2
    (persistent,) = twice(f"{SAML}:nameid-format:persistent")
    assert persistent not in (name_id(OwnApp().sign_in()), name_id(app.sign_in(user="demo-user-2")))


def test_the_assertion_is_encrypted_only_to_a_key_for_that_use(app):
    assert 'name="encrypt"' not in app.ask().text
    app = OwnApp(keys=key_descriptor())
    response = message_of(app.browser.submit(app.ask(), user="demo-user-1", encrypt="on"))
    assert b"demo1" not in base64.b64decode(encoded(response))
    assertion = encryption.decrypt(response.find("{*}EncryptedAssertion"), [own_key()])
    assert assertion.findtext(".//{*}AttributeValue") == "demo1@example.com"


def test_an_artifact_resolves_once_and_only_in_time_for_a_caller_who_signs(app):
    def artifact():
        answer = app.sign_in(AssertionConsumerServiceIndex="7")
        assert answer["Location"].startswith(f"{OWN}/artifact?")
        return fields_of(answer)["SAMLart"]

    def resolves(request):
        return message_of(app.call("artifact", request)).find("{*}Response") is not None

    value = artifact()
    unsigned = app.message("ArtifactResolve", f"<samlp:Artifact>{value}</samlp:Artifact>")
    assert status_of(app.call("artifact", unsigned)) == "Requester RequestDenied"
    assert [resolves(app.resolve_request(value)) for _ in range(2)] == [True, False]
    late = app.resolve_request(artifact())
    HeldResponse.objects.update(expires_at=timezone.now())
    assert not resolves(late)


def test_ecp_challenges_then_answers_for_the_paos_endpoint(app):
    request = app.message("AuthnRequest")
    challenge = app.call("ecp", request)
    assert (challenge.status_code, challenge["WWW-Authenticate"]) == (401, 'Basic realm="saml"')
    assert message_of(challenge).findtext("faultcode") == "soap:Client"
    wrong = app.call("ecp", request, Authorization=basic("demo-user-1:"))
    assert status_of(wrong) == "Responder AuthnFailed"
    right = app.call("ecp", request, Authorization=basic("demo2@example.com:demo-password"))
    assert (status_of(right), message_of(right).get("Destination")) == ("Success", f"{OWN}/paos")


@pytest.mark.parametrize("binding", [REDIRECT, POST])
def test_a_logout_needs_no_cookie_and_its_answer_waits_for_a_click(binding):
    app = OwnApp(logout=binding)
    request, cookies = app.logout_request(app.sign_in()), app.browser.cookies
    app.browser.cookies = type(cookies)()
    answer = app.send("slo", request, binding, "back", own_key())
    app.browser.cookies = cookies
    assert (answer.status_code, "form_post.js" in answer.text) == (200, False)
    assert (status_of(answer), fields_of(answer)["RelayState"]) == ("Success", "back")
    assert not app.has_session()


@pytest.mark.parametrize(
    ("change", "check"),
    [
        (lambda request: request.set("NotOnOrAfter", "2020-01-01T00:00:00Z"), "logout.expiry"),
        (lambda request: request.set("Destination", OWN), "message.destination"),
        (lambda request: request.remove(request[2]), "logout.session"),
        (lambda request: setattr(request[1], "text", "another"), "logout.session"),
    ],
)
def test_a_refused_logout_ends_nothing(app, change, check):
    change(request := app.logout_request(app.sign_in()))
    answer = app.send("slo", request, key=own_key())
    assert (refused_by(answer), status_of(answer).split()[0]) == (check, "Requester")
    assert app.has_session()


@pytest.mark.parametrize(("code", "heading"), [("Success", "everywhere"), ("Responder", "here")])
def test_the_portals_logout_reports_what_the_participant_said_once(app, code, heading):
    app.sign_in()
    asked = app.browser.submit(app.browser.get(f"{app.idp}/portal"))
    assert link_of(asked).startswith(f"{OWN}/slo?")
    assert not app.has_session()
    status = f'<samlp:Status><samlp:StatusCode Value="{SAML}:status:{code}"/></samlp:Status>'
    response = app.message("LogoutResponse", status, InResponseTo=message_of(asked).get("ID"))
    assert f"logged out {heading}<" in app.send("slo", response, key=own_key()).text
    assert refused_by(app.send("slo", response, key=own_key())) == "logout.request"


def test_a_participants_unsigned_answer_makes_the_logout_partial_and_says_why(app):
    app.sign_in()
    asked = app.browser.submit(app.browser.get(f"{app.idp}/portal"))
    status = f'<samlp:Status><samlp:StatusCode Value="{SAML}:status:Success"/></samlp:Status>'
    response = app.message("LogoutResponse", status, InResponseTo=message_of(asked).get("ID"))
    page = app.send("slo", response).text
    assert "logged out here<" in page
    assert "The LogoutResponse must be signed." in page


@pytest.mark.parametrize("path", ["idp/sso", "idp/slo", "sp/acs"])
def test_a_damaged_form_gets_the_services_own_page(client, path):
    answer = client.generic("POST", f"/saml/{path}", "a=b", "multipart/form-data")
    assert (answer.status_code, refused_by(answer)) == (400, "body.form")


def test_a_participant_with_no_logout_endpoint_makes_the_logout_partial():
    app = OwnApp(logout=None)
    app.sign_in()
    page = app.browser.submit(app.browser.get(f"{app.idp}/portal"))
    assert "may still be signed in" in page.text


def test_metadata_lists_old_certificates_until_they_are_revoked(visitor):
    def published():
        return visitor.get("/saml/idp").text.count("<md:KeyDescriptor")

    assert published() == 1
    answer = visitor.answer_for(encrypt="on")
    keyring.rotate()
    assert published() == 2
    assert visitor.travel(answer).status_code == 200
    answer = visitor.answer_for("other-sp")
    keyring.rotate(revoke_old=True)
    assert (published(), refused_by(visitor.travel(answer))) == (1, "signature.key")
