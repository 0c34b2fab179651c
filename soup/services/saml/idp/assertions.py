"""Writes the assertion of the Web Browser SSO profile (Profiles section 4.1.4.2)."""

import json
from collections.abc import Iterator, Mapping
from datetime import timedelta

from soup.sandbox.checks import tell
from soup.sandbox.users import DemoUser
from soup.services.saml import names
from soup.services.saml.idp.authn_requests import Terms
from soup.services.saml.models import SingleSignOn
from soup.services.saml.parties import IdentityProvider
from soup.services.saml.wire import messages, signatures, xml
from soup.services.saml.wire.xml import Element, build


def signed(
    idp: IdentityProvider,
    terms: Terms,
    session: SingleSignOn,
    name_id: Mapping[str, str],
    session_index: str,
) -> Element:
    now = idp.clock()
    deadline = xml.timestamp(now + timedelta(seconds=idp.lifetimes.assertion))
    delivery = build(
        "saml:SubjectConfirmationData",
        Recipient=terms.acs,
        NotOnOrAfter=deadline,
        InResponseTo=terms.request_id,
    )
    attributes = list(_attributes(idp, idp.users[session.subject]))
    assertion = messages.issue(
        "saml:Assertion",
        idp,
        build(
            "saml:Subject",
            build("saml:NameID", name_id["value"], Format=name_id["format"]),
            build("saml:SubjectConfirmation", delivery, Method=names.BEARER),
        ),
        build(
            "saml:Conditions",
            build("saml:AudienceRestriction", build("saml:Audience", terms.entity_id)),
            NotBefore=xml.timestamp(now),
            NotOnOrAfter=deadline,
        ),
        build(
            "saml:AuthnStatement",
            build("saml:AuthnContext", build("saml:AuthnContextClassRef", terms.context)),
            AuthnInstant=xml.timestamp(session.authenticated_at),
            SessionIndex=session_index,
            SessionNotOnOrAfter=xml.timestamp(session.expires_at),
        ),
        build("saml:AttributeStatement", *attributes) if attributes else None,
    )
    tell(
        "assertion",
        "Writes an assertion for this service provider alone, and signs it.",
        ID=assertion.get("ID"),
        NameID=name_id["value"],
        Audience=terms.entity_id,
        NotOnOrAfter=deadline,
        certificate=signatures.fingerprint(idp.key.certificate),
    )
    return idp.outgoing(assertion, signatures.sign)


def _attributes(idp: IdentityProvider, user: DemoUser) -> Iterator[Element]:
    """Some libraries read only short names, and others only OIDs. The demos need only one."""
    claims = user.claims or {}
    for name, claim in claims.items():
        form = names.URI_ATTRIBUTE if ":" in name else names.BASIC_ATTRIBUTE
        yield _attribute(claim, Name=name, NameFormat=form)
    for name, oid, value in [
        ("mail", "0.9.2342.19200300.100.1.3", user.email),
        ("givenName", "2.5.4.42", user.given_name),
        ("sn", "2.5.4.4", user.family_name),
    ]:
        basic = {"Name": name, "NameFormat": names.BASIC_ATTRIBUTE}
        uri = {"Name": f"urn:oid:{oid}", "NameFormat": names.URI_ATTRIBUTE, "FriendlyName": name}
        for naming in [basic] if idp.serves_demos else [basic, uri]:
            if value and naming["Name"] not in claims:
                yield _attribute(value, **naming)


def _attribute(claim: object, **naming: str) -> Element:
    """A list has a value for each item. What is not text is written as JSON."""
    items = claim if isinstance(claim, list) else [] if claim is None else [claim]
    texts = (item if isinstance(item, str) else json.dumps(item) for item in items)
    return build(
        "saml:Attribute", *(build("saml:AttributeValue", text) for text in texts), **naming
    )
