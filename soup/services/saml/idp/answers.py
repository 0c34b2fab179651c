"""Makes each Response, and sends it by the binding of its ACS. All of them leave through here."""

from dataclasses import dataclass
from typing import Self

from django.http import HttpRequest, HttpResponse

from soup.sandbox import refusals
from soup.sandbox.checks import tell
from soup.sandbox.refusals import Refusal
from soup.services.saml import browsers, names
from soup.services.saml.idp import artifact_resolution, assertions, sessions
from soup.services.saml.idp.authn_requests import Terms
from soup.services.saml.models import SingleSignOn
from soup.services.saml.parties import IdentityProvider
from soup.services.saml.wire import bindings, encryption, messages, signatures, soap
from soup.services.saml.wire.messages import SamlStatus
from soup.services.saml.wire.xml import Element


@dataclass(frozen=True)
class Protection:
    """What is done besides signing the assertion."""

    sign_response: bool
    # It needs a key in the service provider's metadata.
    encrypt: bool

    @classmethod
    def usual(cls, idp: IdentityProvider) -> Self:
        """Some libraries insist on both. The demos' messages are there to be read."""
        return cls(not idp.serves_demos, not idp.serves_demos)


def grant(
    http: HttpRequest,
    idp: IdentityProvider,
    terms: Terms,
    session: SingleSignOn,
    chosen: Protection | None = None,
) -> HttpResponse:
    """A protection is `chosen` on the sign-in form, which also shows where its button leads."""
    protection, sp = chosen or Protection.usual(idp), idp.partners[terms.entity_id]
    name_id, index = sessions.join(http, idp, session, sp.entity_id, terms.name_id_format)
    assertion = assertions.signed(idp, terms, session, name_id, index)
    if protection.encrypt and sp.encryption:
        assertion = encryption.encrypt(assertion, sp.encryption[0])
        text = "Encrypts the signed assertion to the key in the service provider's metadata."
        tell("assertion", text, certificate=signatures.fingerprint(sp.encryption[0]))
    response = _response(idp, terms, SamlStatus(), assertion)
    response = idp.outgoing(response, signatures.sign if protection.sign_response else _unsigned)
    return _send(http, idp, terms, response, clicked=chosen is not None)


def refuse(
    http: HttpRequest,
    idp: IdentityProvider,
    terms: Terms,
    refusal: Refusal,
    *,
    clicked: bool = False,
) -> HttpResponse:
    refusals.note(http, refusal.check, refusal.description)
    response = idp.outgoing(_response(idp, terms, SamlStatus.refusing(refusal)), signatures.sign)
    return _send(http, idp, terms, response, clicked=clicked)


def _unsigned(response: Element, key: object) -> Element:
    return response


def _response(idp: IdentityProvider, terms: Terms, status: SamlStatus, *more: Element) -> Element:
    heading = {"Destination": terms.acs, "InResponseTo": terms.request_id}
    return messages.issue("samlp:Response", idp, status.element(), *more, **heading)


def _send(
    http: HttpRequest, idp: IdentityProvider, terms: Terms, response: Element, *, clicked: bool
) -> HttpResponse:
    if terms.binding == names.PAOS:
        header = soap.block("ecp:Response", AssertionConsumerServiceURL=terms.acs)
        return soap.answer(soap.envelope(response, header))
    if terms.binding == names.ARTIFACT:
        fields = {"SAMLart": artifact_resolution.hold(http, idp, terms.entity_id, response)}
        outgoing = bindings.Outgoing(terms.acs, bindings.relayed(fields, terms.relay_state))
    else:
        outgoing = bindings.encode(names.POST, terms.acs, response, terms.relay_state)
    at_once = clicked or idp.needs_no_click
    return browsers.carry(http, outgoing, at_once=at_once, status=SamlStatus.of(response))
