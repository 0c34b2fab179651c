"""A service provider's checks of a Response (Profiles section 4.1.4.3), by whichever binding."""

from datetime import datetime, timedelta

from django.http import HttpRequest

from soup.sandbox.checks import require, require_equal, tell
from soup.sandbox.refusals import Refusal
from soup.services.saml import names
from soup.services.saml.models import SpentIdentifier
from soup.services.saml.parties import Entity, ServiceProvider
from soup.services.saml.sp import requests
from soup.services.saml.wire import encryption, messages, signatures, xml
from soup.services.saml.wire.messages import Received
from soup.services.saml.wire.xml import Element

_BEARER = f"saml:Subject/saml:SubjectConfirmation[@Method='{names.BEARER}']"
# Refusing a replay is all that OneTimeUse asks.
_KNOWN_CONDITIONS = {xml.tag("saml:AudienceRestriction"), xml.tag("saml:OneTimeUse")}


def accept(http: HttpRequest, sp: ServiceProvider, idp: Entity, received: Received) -> Element:
    """The assertion, as its signature covers it."""
    messages.require_success("response.status", received.element)
    response = received.authentic(idp, must_be_signed=False)
    assertion = _verified_assertion(sp, idp, response)
    delivery = xml.one(assertion, f"{_BEARER}/saml:SubjectConfirmationData")
    is_solicited = "InResponseTo" in response.attrib
    if not is_solicited:
        _check_unsolicited(sp, delivery)
    _check_conditions(sp, xml.one(assertion, "saml:Conditions"))
    deadline = _check_delivery(sp, delivery)
    received.check_heading(sp.url("acs"))
    _check_replay(http, sp, messages.id_of(assertion), deadline)
    if is_solicited:
        rule = "The Response and its assertion must answer the same request."
        request_id = delivery.get("InResponseTo")
        require_equal("request.same", rule, response.get("InResponseTo"), request_id)
        requests.require_answered(http, sp, request_id)
    return assertion


def _verified_assertion(sp: ServiceProvider, idp: Entity, response: Element) -> Element:
    found = [
        *xml.find_all(response, ".//saml:Assertion"),
        *xml.find_all(response, ".//saml:EncryptedAssertion"),
    ]
    rule = "The Response must hold exactly one assertion, as its own child."
    is_alone = len(found) == 1 and found[0] in xml.find_all(response, "*")
    require("signature.one_assertion", rule, is_alone, assertions=len(found))
    assertion = found[0]
    if xml.local_name(assertion) == "EncryptedAssertion":
        assertion = encryption.decrypt(assertion, sp.keys)
        text = "Decrypts the assertion. Anyone can encrypt to this key, so that proves nothing yet."
        tell("signature", text, Assertion=xml.serialize(assertion).decode())
    rule = "The assertion's Issuer must be the identity provider that is trusted here."
    require_equal("signature.issuer", rule, xml.text(assertion, "saml:Issuer"), idp.entity_id)
    return signatures.verify(assertion, idp.signing)


def _check_unsolicited(sp: ServiceProvider, delivery: Element) -> None:
    rule = "With no InResponseTo on the Response, the signed assertion must have none either."
    request_id = delivery.get("InResponseTo")
    require("unsolicited.disguised", rule, request_id is None, InResponseTo=request_id or "none")
    rule = "A response that answers no request is taken only by an app that is set to allow it."
    require("unsolicited.allowed", rule, sp.accepts_unsolicited, app=sp.entity_id)


def _check_conditions(sp: ServiceProvider, conditions: Element) -> None:
    restrictions = xml.find_all(conditions, "saml:AudienceRestriction")
    audiences = [xml.texts(each, "saml:Audience") for each in restrictions]
    require(
        "assertion.audience",
        "Every AudienceRestriction must name this service provider.",
        bool(audiences) and all(sp.entity_id in each for each in audiences),
        expected=sp.entity_id,
        received=" ".join(audience for each in audiences for audience in each),
    )
    for condition in xml.find_all(conditions, "*"):
        if condition.tag not in _KNOWN_CONDITIONS:
            rule = "Every condition must be one that is understood here."
            require("assertion.condition", rule, False, received=xml.local_name(condition))
    _check_time(sp, conditions, "The assertion's Conditions must hold now")


def _check_delivery(sp: ServiceProvider, delivery: Element) -> datetime:
    rule = "The Recipient must be the ACS where the response arrived."
    require_equal("assertion.recipient", rule, delivery.get("Recipient"), sp.url("acs"))
    deadline = xml.instant(delivery, "NotOnOrAfter")
    if deadline is None:
        raise Refusal("assertion.deadline", "A bearer assertion must have a NotOnOrAfter.")
    _check_time(sp, delivery, "The deadline for delivering it must not have passed")
    return deadline


def _check_time(sp: ServiceProvider, element: Element, rule: str) -> None:
    now, skew = sp.clock(), timedelta(seconds=sp.lifetimes.clock_skew)
    start, end = xml.instant(element, "NotBefore"), xml.instant(element, "NotOnOrAfter")
    require(
        "assertion.time",
        f"{rule}, give or take {skew.seconds} seconds.",
        (start is None or start <= now + skew) and (end is None or now - skew < end),
        now=xml.timestamp(now),
        **{name: value for name, value in element.items() if name.startswith("Not")},
    )


def _check_replay(http: HttpRequest, sp: ServiceProvider, id: str, deadline: datetime) -> None:
    seconds = int((deadline - sp.clock()).total_seconds()) + sp.lifetimes.clock_skew + 1
    is_new = SpentIdentifier.add_once(http, f"{sp.name} assertion {id}", seconds)
    require("replay.assertion", "The assertion's ID must not have been seen before.", is_new, ID=id)
