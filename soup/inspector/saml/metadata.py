"""The metadata of an identity provider, a service provider or a federation."""

from soup.inspector.expected import YOU, Expected
from soup.inspector.findings import Findings, named
from soup.inspector.keys import certificates
from soup.inspector.oauth.redirect_uris import is_plain_http
from soup.inspector.reading import Reading, by
from soup.inspector.saml import contents, signatures
from soup.inspector.saml.bindings import Delivered
from soup.services.saml.wire import xml
from soup.services.saml.wire.xml import Element

# What each role is, the endpoint that it must have, and where that rule is.
_ROLES = {
    "IDPSSODescriptor": ("An identity provider", "SingleSignOnService", "saml-metadata 2.4.3"),
    "SPSSODescriptor": ("A service provider", "AssertionConsumerService", "saml-metadata 2.4.4"),
}
_STEPS = ["saml/metadata/idp_metadata_response", "saml/metadata/sp_metadata_response"]


def read(delivered: Delivered, expected: Expected) -> Reading:
    document = delivered.message
    entities = list(document.iter(xml.tag("md:EntityDescriptor")))
    roles = list(document.iter(*(xml.tag(f"md:{name}") for name in _ROLES)))
    held = [name for name in _ROLES if name in map(xml.local_name, roles)]
    what = f"{_ROLES[held[0]][0] if held else 'An entity'}'s SAML metadata"
    if entities[1:]:
        what = f"SAML metadata of {len(entities)} entities"
    elif entities:
        what += by("for", entities[0].get("entityID"))
    steps = _STEPS[::-1] if held == ["SPSSODescriptor"] else _STEPS
    decoded = {xml.local_name(document): contents.as_json(document)}
    reading = Reading("saml_metadata", "metadata", what, decoded, steps)
    findings = reading.findings
    signatures.check(delivered, [document], expected, reading)
    ids = [entity.get("entityID") for entity in entities]
    if not all(ids):
        findings.add("saml_invalid", "There is no entityID.", "saml-metadata 2.3.2")
    if "IDPSSODescriptor" in held:
        findings.compare(
            "issuer_mismatch", "entityID", ids, expected.issuer, YOU, "saml-metadata 2.3.2"
        )
    for element in dict.fromkeys([document, *entities, *roles]):
        end = contents.instant(element, "validUntil", findings)
        # Go's library has written its zero time, in the year 1, to mean none.
        if end and end.year > 1:
            expected.check_window(findings, "The metadata", None, end, "saml-metadata 2.3.2")
    for role in roles:
        _check_role(role, expected, findings)
    return reading


def _check_role(role: Element, expected: Expected, findings: Findings) -> None:
    party, service, cited = _ROLES[xml.local_name(role)]
    if xml.find(role, f"md:{service}") is None:
        findings.add("saml_invalid", f"{party} must have {service}.", cited)
    for endpoint in xml.find_all(role, "md:*[@Location]"):
        if is_plain_http(location := endpoint.get("Location", "")):
            message = f"{named(location)} is not https, so the network can read what goes there."
            findings.add("insecure_endpoint", message, "saml-profiles 4.1.3.5")
    signing = set()
    for descriptor in xml.find_all(role, "md:KeyDescriptor"):
        if certificate := certificates.load(xml.text(descriptor, ".//ds:X509Certificate")):
            certificates.check(certificate, expected, findings)
            signing |= set() if descriptor.get("use") == "encryption" else {certificate}
        else:
            findings.add("metadata_keys", "A KeyDescriptor has no certificate that can be read.")
    if not signing and service == "SingleSignOnService":
        findings.add("metadata_keys", "There is no certificate to verify its assertions with.")
    elif len(signing) > 1:
        message = f"It has {len(signing)} signing certificates, as in a rotation. Trust them all."
        findings.add("several_certificates", message)
