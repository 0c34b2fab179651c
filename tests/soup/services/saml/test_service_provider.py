from copy import deepcopy

import pytest
from django.utils.html import strip_tags
from lxml import etree

from soup.keys.certificates import keys_of
from soup.services.saml.wire import signatures
from tests.soup.services.saml.client import (
    ANNOUNCEMENT,
    SAML,
    Visitor,
    encoded,
    enveloped,
    message_of,
    refused_by,
)

PAST, FUTURE = "2020-01-01T00:00:00Z", "2999-01-01T00:00:00Z"


def post(visitor, response):
    return visitor.post("/saml/sp/acs", {"SAMLResponse": encoded(response)})


def set_on(path, name, value):
    def change(element):
        attributes = element.find(path).attrib
        del attributes[name]
        attributes.update({name: value} if value else {})

    return change


def remove(path):
    return lambda element: (found := element.find(path)).getparent().remove(found)


def add(path, markup):
    child = f'<a xmlns="{SAML}:assertion">{markup}</a>'
    return lambda element: element.find(path).append(etree.fromstring(child)[0])


@pytest.mark.parametrize("query", ["", "binding=artifact"])
@pytest.mark.parametrize("choices", [{}, {"encrypt": "on", "sign_response": "on"}])
def test_a_visitor_signs_in_and_reads_the_assertion(visitor, query, choices):
    page = visitor.sign_in(user="demo-user-2", query=query, **choices)
    assert "Signed in as Demo Two" in page.text
    shown = strip_tags(visitor.get("/saml/sp/assertion").text)
    assert "demo2@example.com&lt;/saml:NameID&gt;" in shown
    assert not visitor.is_signed_in("other-sp")


@pytest.mark.parametrize(
    ("change", "check"),
    [
        (
            set_on(".//{*}SubjectConfirmationData", "Recipient", "https://a.example"),
            "assertion.recipient",
        ),
        (set_on(".//{*}SubjectConfirmationData", "NotOnOrAfter", PAST), "assertion.time"),
        (set_on(".//{*}SubjectConfirmationData", "NotOnOrAfter", None), "assertion.deadline"),
        (set_on(".//{*}SubjectConfirmationData", "InResponseTo", "_other"), "request.same"),
        (set_on(".//{*}SubjectConfirmation", "Method", "holder-of-key"), "xml.element"),
        (set_on("{*}Conditions", "NotBefore", FUTURE), "assertion.time"),
        (remove(".//{*}AudienceRestriction"), "assertion.audience"),
        (remove("{*}AuthnStatement"), "xml.element"),
        (add("{*}Conditions", "<AudienceRestriction/>"), "assertion.audience"),
        (add("{*}Conditions", "<Condition/>"), "assertion.condition"),
        (add("{*}Conditions", "<OneTimeUse/>"), ""),
    ],
)
def test_a_well_signed_assertion_is_still_checked(visitor, change, check):
    response = message_of(visitor.answer_for())
    assertion = response.find("{*}Assertion")
    remove("{*}Signature")(assertion)
    change(assertion)
    response.replace(assertion, signatures.sign(assertion, keys_of("idp")[0]))
    assert refused_by(post(visitor, response)) == check
    assert visitor.is_signed_in() == (not check)


def hide_the_genuine_one(response):
    genuine = response.find("{*}Assertion")
    genuine.addprevious(forgery := deepcopy(genuine))
    forgery.find("{*}Signature").append(genuine)


@pytest.mark.parametrize(
    ("change", "check"),
    [
        (hide_the_genuine_one, "signature.one_assertion"),
        (lambda r: r.find("{*}Status").append(r.find("{*}Assertion")), "signature.one_assertion"),
        (set_on("{*}Assertion", "ID", "_other"), "signature.reference"),
        (set_on(".//{*}Transform", "Algorithm", "xslt"), "signature.transforms"),
        (set_on(".//{*}SignatureMethod", "Algorithm", "hmac-sha256"), "signature.algorithm"),
        (lambda r: r.find(".//{*}Transform").set("PrefixList", "a " * 33), "signature.transforms"),
        (lambda r: r.find(".//{*}SignatureValue").clear(), "signature.form"),
        (set_on(".", "Destination", "https://a.example"), "message.destination"),
        (set_on(".//{*}StatusCode", "Value", f"{SAML}:status:Responder"), "response.status"),
    ],
)
def test_a_changed_response_is_refused(visitor, change, check):
    change(response := message_of(visitor.answer_for()))
    assert refused_by(post(visitor, response)) == check


def test_a_comment_cannot_cut_a_name_short(visitor):
    response = message_of(visitor.answer_for())
    name = response.find(".//{*}NameID")
    name.append(etree.Comment(""))
    name.text, name[0].tail = "demo1@example", ".com"
    assert ">demo1@example.com</code>" in visitor.travel(post(visitor, response)).text


def test_a_damaged_encrypted_assertion_is_refused(visitor):
    response = message_of(visitor.answer_for(encrypt="on"))
    value = response.findall(".//{*}CipherValue")[1]
    value.text = "AAAA" + value.text
    assert refused_by(post(visitor, response)) == "signature.decryption"


def test_two_tabs_can_sign_in_at_once_but_a_response_works_once(visitor):
    first, second = visitor.answer_for(), visitor.answer_for()
    assert [visitor.travel(each).status_code for each in (second, first)] == [200, 200]
    assert refused_by(visitor.travel(first)) == "replay.assertion"


@pytest.mark.parametrize(
    "start", ["/saml/sp/account", "/saml/other-sp/account", "/saml/idp/portal"]
)
def test_a_logout_reaches_both_apps_and_no_other_visitor(visitor, start):
    bystander = Visitor()
    for each in (visitor, bystander):
        each.sign_in()
        each.sign_in("other-sp")
    page = visitor.travel(visitor.submit(visitor.get(start)))
    assert "logged out everywhere" in page.text
    states = [each.is_signed_in(app) for each in (visitor, bystander) for app in ("sp", "other-sp")]
    assert states == [False, False, True, True]
    assert "Sign in as" in visitor.get("/saml/idp/portal").text


def test_an_assertion_that_a_logout_overtook_is_refused(visitor):
    page, on_its_way = visitor.sign_in(), visitor.answer_for("other-sp")
    visitor.travel(visitor.submit(page))
    assert refused_by(visitor.travel(on_its_way)) == "session.ended"


def test_a_second_click_on_log_out_claims_no_more_than_it_knows(visitor):
    page = visitor.sign_in()
    visitor.submit(page)
    assert "may still be signed in" in visitor.submit(page).text


def test_an_enhanced_client_gets_a_soap_fault(visitor):
    request = message_of(visitor.get("/saml/sp/account", headers=ANNOUNCEMENT))
    answer = visitor.post("/saml/sp/acs", enveloped(request), ANNOUNCEMENT["Accept"])
    assert "Expected samlp:Response" in message_of(answer).findtext("faultstring")
