"""A Response and its assertion, checked as a service provider checks them."""

from soup.inspector.expected import YOU, Expected
from soup.inspector.findings import Findings, named
from soup.inspector.reading import Reading
from soup.inspector.saml import contents, signatures
from soup.inspector.saml.bindings import Delivered
from soup.services.saml import names
from soup.services.saml.wire import xml
from soup.services.saml.wire.xml import Element

_MOST_ASSERTIONS = 5
_RULES = "saml-profiles 4.1.4.2"


def check(delivered: Delivered, response: Element, expected: Expected, reading: Reading) -> None:
    """`response` may be an assertion that was pasted alone."""
    findings, is_bare = reading.findings, xml.local_name(response).endswith("Assertion")
    held = [response] if is_bare else list(response)
    assertions = [each for each in held if each.tag == xml.tag("saml:Assertion")]
    encrypted = [each for each in held if each.tag == xml.tag("saml:EncryptedAssertion")]
    # An ArtifactResponse's signature covers the Response in it.
    around = [] if is_bare else list(dict.fromkeys([delivered.message, response]))
    signatures.check(delivered, [*around, *assertions], expected, reading)
    in_query = delivered.is_signed_in_query
    covering = [xml.local_name(each) for each in around if signatures.is_signed(each)]
    _check_coverage(response, assertions, covering or ["query"] * in_query, findings)
    if "assertion_unsigned" in findings and (is_bare or delivered.message is not response):
        _excuse_unsigned(is_bare, findings)
    if encrypted:
        findings.add(
            "encrypted",
            "The assertion is encrypted for the service provider, so its subject, conditions and "
            "own signature cannot be read here.",
            "saml-core 2.3.4",
        )
    elif xml.local_name(response) == "ArtifactResponse":
        if "saml_status" not in findings and "Status" in map(xml.local_name, held[-1:]):
            message = "It is empty, so the artifact was unknown, used, expired or another party's."
            findings.add("saml_status", message, "saml-core 3.5.3")
    elif not assertions and "saml_status" not in findings:
        findings.add("saml_invalid", "The status is Success, but there is no assertion.", _RULES)
    for assertion in assertions[:_MOST_ASSERTIONS]:
        _check_issuer(response, assertion, expected, findings)
        _check_conditions(assertion, expected, findings)
        _check_subject(delivered, response, assertion, expected, findings)
    answered = response.get("InResponseTo") or next(
        (str(id) for id in response.xpath(".//@InResponseTo")), ""
    )
    findings.compare("in_response_to_mismatch", "InResponseTo", answered, expected.nonce, YOU)
    if not answered and not is_bare:
        findings.add(
            "unsolicited",
            "There is no InResponseTo, so the identity provider began this sign-in. Many service "
            "providers refuse that unless it is switched on.",
        )
    reading.facts |= {
        "InResponseTo": answered,
        "assertions": [each.get("ID") for each in assertions],
        "audiences": [name for each in assertions for name in xml.texts(each, ".//saml:Audience")],
    }


def _check_coverage(
    response: Element, assertions: list[Element], covering: list[str], findings: Findings
) -> None:
    """`covering` names what is signed around the assertions."""
    unsigned = [each for each in assertions if not signatures.is_signed(each)]
    buried = [
        each
        for each in response.iter(xml.tag("saml:Assertion"), xml.tag("samlp:Response"))
        if each is not response and each not in assertions and signatures.is_signed(each)
    ]
    if unsigned and not covering:
        subject = named(xml.text(unsigned[0], "saml:Subject/saml:NameID"))
        if buried or len(unsigned) < len(assertions):
            findings.add(
                "signature_wrapping",
                f"No signature covers the assertion for {subject}, although another one is "
                "signed. That is how signature wrapping works: refuse the whole response.",
            )
        else:
            message = (
                f"Nothing is signed, so anyone could have written this assertion for {subject}."
            )
            findings.add("assertion_unsigned", message)
    elif covering and assertions and not unsigned:
        findings.add("signature_covers", f"Both the {covering[0]} and its assertion are signed.")
    elif covering:
        own = " A service provider that wants the assertion signed too will refuse it."
        message = f"The {covering[0]} is signed, which covers all that is in it."
        findings.add("signature_covers", message + own * bool(unsigned))
    elif assertions and assertions[0] is not response:
        findings.add(
            "signature_covers",
            "Only the assertion is signed, so the Response's Destination, InResponseTo and status "
            "are not protected. A service provider that wants the Response signed will refuse it.",
        )
    if assertions[1:]:
        message = f"It has {len(assertions)} assertions. Most service providers take only one."
        findings.add("several_assertions", message)


def _excuse_unsigned(is_bare: bool, findings: Findings) -> None:
    findings.withdraw("assertion_unsigned")
    if is_bare:
        message = "The assertion is not signed, so it counts only inside a signed Response."
        findings.add("saml_incomplete", message, "saml-core 5.3")
    else:
        message = "Nothing is signed, which is safe only over a mutually authenticated channel."
        findings.add("signature_covers", message, "saml-profiles 4.1.4.4")


def _check_issuer(
    response: Element, assertion: Element, expected: Expected, findings: Findings
) -> None:
    issuer, name = xml.text(assertion, "saml:Issuer"), "The assertion's Issuer"
    if not issuer:
        findings.add("saml_invalid", "The assertion has no Issuer.", "saml-core 2.3.3")
    outer = xml.text(response, "saml:Issuer")
    findings.compare("issuer_mismatch", name, issuer, outer, "the Response's is", _RULES)
    if not outer:
        findings.compare("issuer_mismatch", name, issuer, expected.issuer, YOU, _RULES)


def _check_conditions(assertion: Element, expected: Expected, findings: Findings) -> None:
    conditions = xml.find(assertion, "saml:Conditions")
    start, end = (contents.instant(conditions, n, findings) for n in ("NotBefore", "NotOnOrAfter"))
    expected.check_window(findings, "The assertion", start, end, "saml-core 2.5.1.2")
    restrictions = xml.find_all(assertion, "saml:Conditions/saml:AudienceRestriction")
    if not restrictions:
        message = "There is no AudienceRestriction, so any service provider could be given this."
        findings.add("saml_incomplete", message)
    for audiences in [xml.texts(each, "saml:Audience") for each in restrictions] or [[]]:
        findings.compare(
            "audience_mismatch", "Audience", audiences, expected.audience, YOU, "saml-core 2.5.1.4"
        )
    if xml.find(assertion, "saml:AuthnStatement") is None:
        findings.add("saml_incomplete", "There is no AuthnStatement, which a sign-in needs.")


def _check_subject(
    delivered: Delivered,
    response: Element,
    assertion: Element,
    expected: Expected,
    findings: Findings,
) -> None:
    name_id = xml.find(assertion, "saml:Subject/saml:NameID")
    if name_id is None and xml.find(assertion, "saml:Subject/saml:EncryptedID") is None:
        findings.add("saml_incomplete", "There is no NameID, which most service providers need.")
    elif name_id is not None and len(name_id):
        findings.add(
            "name_id_split",
            "A comment or an element splits the NameID. A signature ignores comments, and some "
            "libraries read only the text before one, which names another user.",
        )
    path = f"saml:Subject/saml:SubjectConfirmation[@Method='{names.BEARER}']"
    data = xml.find(assertion, f"{path}/saml:SubjectConfirmationData")
    if data is None:
        findings.add("saml_incomplete", "There is no bearer SubjectConfirmationData.")
        return
    for name in ("Recipient", "NotOnOrAfter"):
        if not data.get(name):
            findings.add("saml_incomplete", f"SubjectConfirmationData lacks {name}.")
    if "expired" not in findings:
        end = contents.instant(data, "NotOnOrAfter", findings)
        subject = "The assertion's SubjectConfirmationData"
        expected.check_window(findings, subject, None, end, "saml-profiles 4.1.4.3")
    if recipient := data.get("Recipient"):
        if "://" in (arrival := delivered.arrival):
            target, source = recipient.partition("?")[0], "it was sent to"
            findings.compare("recipient_mismatch", "Recipient", target, arrival, source)
        else:
            destination, source = response.get("Destination"), "Destination is"
            findings.compare("recipient_mismatch", "Recipient", recipient, destination, source)
    findings.compare(
        "in_response_to_mismatch",
        "SubjectConfirmationData's InResponseTo",
        data.get("InResponseTo"),
        response.get("InResponseTo"),
        "the Response's is",
    )
