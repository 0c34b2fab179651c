"""Writes and reads the metadata of one identity provider or service provider."""

import re
from base64 import b64encode
from collections.abc import Iterator
from datetime import datetime, timedelta

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding
from django.http import HttpResponse
from django.utils import timezone

from soup.sandbox.checks import quoted, require
from soup.sandbox.refusals import Refusal
from soup.services.saml import names
from soup.services.saml.parties import ACS, IDP_ROLE, SSO, Entity, Party, SamlEndpoint
from soup.services.saml.wire import encryption, messages, signatures, xml
from soup.services.saml.wire.xml import Element, build

VALIDITY = timedelta(days=14)
CACHE_DURATION = "PT6H"
MAX_ENTITY_ID = 1024
_CERTIFICATE = "ds:KeyInfo/ds:X509Data/ds:X509Certificate"


def publish(party: Party) -> HttpResponse:
    return HttpResponse(xml.serialize(write(party)), names.METADATA_TYPE)


def write(party: Party) -> Element:
    entity = party.describe()
    endpoints = [_write_endpoint(endpoint) for endpoint in entity.endpoints]
    # The schema puts the formats between the endpoints of any role and those of this one.
    own = [each for each in endpoints if xml.local_name(each) in (SSO, ACS)]
    role = build(
        f"md:{entity.role}",
        *(key_descriptor("signing", certificate) for certificate in entity.signing),
        *(key_descriptor("encryption", certificate) for certificate in entity.encryption),
        *(each for each in endpoints if each not in own),
        *(build("md:NameIDFormat", each) for each in entity.name_id_formats),
        *own,
        protocolSupportEnumeration=names.NAMESPACES["samlp"],
        WantAssertionsSigned=None if entity.role == IDP_ROLE else "true",
    )
    document = build(
        "md:EntityDescriptor",
        role,
        ID=messages.new_id(),
        entityID=entity.entity_id,
        validUntil=xml.timestamp(party.clock() + VALIDITY),
        cacheDuration=CACHE_DURATION,
    )
    return signatures.sign(document, party.key)


def read(document: Element, role_name: str) -> Entity:
    """Whether to trust the document is for the caller to decide."""
    if document.tag == xml.tag("md:EntitiesDescriptor"):
        document = xml.one(document, "md:EntityDescriptor")
    role = xml.find(xml.expect(document, "md:EntityDescriptor"), f"md:{role_name}")
    if role is None:
        party = "an identity provider" if role_name == IDP_ROLE else "a service provider"
        problem = f"This is not the metadata of {party}: it has no {role_name}."
        raise Refusal("metadata.role", problem)
    entity_id = document.get("entityID", "").strip()
    if not 0 < len(entity_id) <= MAX_ENTITY_ID:
        problem = f"The entityID must have 1 to {MAX_ENTITY_ID} characters."
        raise Refusal("metadata.entity_id", problem)
    if names.NAMESPACES["samlp"] not in role.get("protocolSupportEnumeration", "").split():
        problem = f"The protocolSupportEnumeration must include {names.NAMESPACES['samlp']}."
        raise Refusal("metadata.protocol", problem)
    return Entity(
        entity_id=entity_id,
        role=role_name,
        valid_until=_read_expiry(document, role),
        signing=tuple(_read_certificates(role, "signing")),
        encryption=tuple(_read_certificates(role, "encryption")),
        endpoints=tuple(_read_endpoints(role)),
        name_id_formats=tuple(xml.texts(role, "md:NameIDFormat")),
        signs_requests=bool(xml.flag(role, "AuthnRequestsSigned")),
    )


def read_index(element: Element, name: str) -> int | None:
    if (value := element.get(name)) is None:
        return None
    if not re.fullmatch("[0-9]{1,5}", value.strip()):
        raise Refusal("metadata.index", f"The {name} must be a small number, not {quoted(value)}.")
    return int(value)


def key_descriptor(use: str, certificate: x509.Certificate) -> Element:
    encoded = b64encode(certificate.public_bytes(Encoding.DER)).decode()
    data = build("ds:X509Data", build("ds:X509Certificate", encoded))
    return build("md:KeyDescriptor", build("ds:KeyInfo", data), use=use)


def _write_endpoint(endpoint: SamlEndpoint) -> Element:
    return build(
        f"md:{endpoint.service}",
        Binding=endpoint.binding,
        Location=endpoint.location,
        index=None if endpoint.index is None else str(endpoint.index),
        isDefault="true" if endpoint.is_default else None,
    )


def _read_expiry(*elements: Element) -> datetime | None:
    given = (xml.instant(element, "validUntil") for element in elements)
    # Go's library has written its zero time, in the year 1, to mean none.
    expiry = min((each for each in given if each and each.year > 1), default=None)
    if expiry:
        rule, until = "The validUntil must not have passed.", xml.timestamp(expiry)
        require("metadata.expiry", rule, timezone.now() < expiry, validUntil=until)
    return expiry


def _read_certificates(role: Element, use: str) -> Iterator[x509.Certificate]:
    """A key with no `use` has both. Of a chain, the first certificate holds the key."""
    for descriptor in xml.find_all(role, "md:KeyDescriptor"):
        if descriptor.get("use", use) == use:
            # Its lines may have been joined with spaces.
            yield _read_certificate("".join(xml.text(descriptor, _CERTIFICATE).split()))


def _read_certificate(encoded: str) -> x509.Certificate:
    try:
        certificate = x509.load_der_x509_certificate(xml.from_base64(encoded, "X509Certificate"))
        key = certificate.public_key()
        if (
            isinstance(key, rsa.RSAPublicKey)
            and 2048 <= key.key_size <= 8192
            and key.public_numbers().e < 2**32
        ):
            # OpenSSL finds out that a key is unusable only when it uses it.
            key.encrypt(b"", encryption.OAEP)
            return certificate
    except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion):
        problem = "A KeyDescriptor has no X509Certificate that can be read."
        raise Refusal("metadata.certificate", problem) from None
    raise Refusal("metadata.key", "A certificate's key must be RSA, of 2048 to 8192 bits.")


def _read_endpoints(role: Element) -> Iterator[SamlEndpoint]:
    for element in xml.find_all(role, "md:*[@Binding]"):
        yield SamlEndpoint(
            xml.local_name(element),
            element.get("Binding", "").strip(),
            element.get("Location", "").strip(),
            index=read_index(element, "index"),
            is_default=xml.flag(element, "isDefault"),
            response_location=element.get("ResponseLocation", "").strip(),
        )
