"""SAML as other products write it. It is signed with no code that the inspector uses."""

import hashlib
import zlib
from datetime import UTC, datetime
from urllib.parse import urlencode

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from lxml import etree

from tests.soup.inspector.messages import b64
from tests.soup.inspector.tokens import RSA_KEY

IDP, SP, ACS = "https://idp.example/saml", "https://app.example/saml", "https://app.example/acs"
THEN = "2030-01-01T00:00:00Z"
SAML = "urn:oasis:names:tc:SAML:2.0"
NAMESPACES = f'xmlns:samlp="{SAML}:protocol" xmlns:saml="{SAML}:assertion"'
DS, C14N = "http://www.w3.org/2000/09/xmldsig#", "http://www.w3.org/2001/10/xml-exc-c14n#"
ALGORITHMS = {
    "sha1": (f"{DS}rsa-sha1", f"{DS}sha1", hashes.SHA1()),
    "sha256": (
        "http://www.w3.org/2001/04/xmldsig-more#rsa-sha256",
        "http://www.w3.org/2001/04/xmlenc#sha256",
        hashes.SHA256(),
    ),
}
OTHER_KEY = rsa.generate_private_key(65537, 2048)


def certificate(key=RSA_KEY, name="idp", issuer=None, years=(2020, 2040), extensions=()):
    """In PEM. `issuer` is a key and a name."""
    signer, issuer_name = issuer or (key, name)
    names = [x509.Name.from_rfc4514_string(f"CN={each}") for each in (issuer_name, name)]
    dates = [datetime(year, 1, 15, tzinfo=UTC) for year in years]
    builder = x509.CertificateBuilder(*names, key.public_key(), 7, *dates)
    for extension in extensions:
        builder = builder.add_extension(extension, False)
    return builder.sign(signer, hashes.SHA256()).public_bytes(serialization.Encoding.PEM).decode()


CERTIFICATE, OTHER_CERTIFICATE = certificate(), certificate(OTHER_KEY)


def key_info(pem):
    body = "".join(pem.splitlines()[1:-1])
    return (
        f'<KeyInfo xmlns="{DS}"><X509Data><X509Certificate>{body}</X509Certificate></X509Data>'
        "</KeyInfo>"
    )


def sign(xml, digest="sha256", carried=CERTIFICATE, key=RSA_KEY, c14n=C14N):
    def canonical(text):
        root = etree.fromstring(text)
        return etree.tostring(root, method="c14n", exclusive=c14n == C14N, with_comments=False)

    method, digest_method, algorithm = ALGORITHMS[digest]
    info = (
        f'<SignedInfo xmlns="{DS}" {NAMESPACES}><CanonicalizationMethod Algorithm="{c14n}"/>'
        f'<SignatureMethod Algorithm="{method}"/>'
        f'<Reference URI="#{etree.fromstring(xml).get("ID")}"><Transforms>'
        f'<Transform Algorithm="{DS}enveloped-signature"/><Transform Algorithm="{c14n}"/>'
        f'</Transforms><DigestMethod Algorithm="{digest_method}"/>'
        f"<DigestValue>{b64(hashlib.new(digest, canonical(xml)).digest())}</DigestValue>"
        "</Reference></SignedInfo>"
    )
    value = b64(key.sign(canonical(info), padding.PKCS1v15(), algorithm))
    signature = (
        f"{info}<SignatureValue>{value}</SignatureValue>{key_info(carried) if carried else ''}"
    )
    return xml.replace(
        "</saml:Issuer>", f'</saml:Issuer><Signature xmlns="{DS}">{signature}</Signature>', 1
    )


def assertion(user="zoë@example.com", id="_a1", answers="_r1", audience=SP, recipient=ACS):
    answering = f' InResponseTo="{answers}"' if answers else ""
    return (
        f'<saml:Assertion {NAMESPACES} ID="{id}" Version="2.0" IssueInstant="{THEN}">'
        f"<saml:Issuer>{IDP}</saml:Issuer><saml:Subject><saml:NameID>{user}</saml:NameID>"
        f'<saml:SubjectConfirmation Method="{SAML}:cm:bearer"><saml:SubjectConfirmationData'
        f'{answering} Recipient="{recipient}" NotOnOrAfter="2030-01-01T00:05:00Z"/>'
        "</saml:SubjectConfirmation></saml:Subject>"
        f'<saml:Conditions NotBefore="{THEN}" NotOnOrAfter="2030-01-01T01:00:00Z">'
        f"<saml:AudienceRestriction><saml:Audience>{audience}</saml:Audience>"
        f'</saml:AudienceRestriction></saml:Conditions><saml:AuthnStatement AuthnInstant="{THEN}"/>'
        '<saml:AttributeStatement><saml:Attribute Name="groups">'
        "<saml:AttributeValue>a???>>>~~~</saml:AttributeValue><saml:AttributeValue>b"
        "</saml:AttributeValue></saml:Attribute></saml:AttributeStatement></saml:Assertion>"
    )


def message(name, content="", id="_m1", issuer=IDP, **attributes):
    more = "".join(f' {key}="{value}"' for key, value in attributes.items() if value)
    return (
        f'<samlp:{name} {NAMESPACES} ID="{id}" Version="2.0" IssueInstant="{THEN}"{more}>'
        f"<saml:Issuer>{issuer}</saml:Issuer>{content}</samlp:{name}>"
    )


def status(*codes):
    opened = "".join(f'<samlp:StatusCode Value="{SAML}:status:{code}">' for code in codes)
    return f"<samlp:Status>{opened}{'</samlp:StatusCode>' * len(codes)}</samlp:Status>"


def response(content=None, codes=("Success",), answers="_r1", **attributes):
    content = sign(assertion(answers=answers)) if content is None else content
    attributes = {"Destination": ACS, "InResponseTo": answers} | attributes
    return message("Response", status(*codes) + content, **attributes)


def authn_request(**attributes):
    attributes = {"id": "_r1", "AssertionConsumerServiceURL": ACS} | attributes
    return message("AuthnRequest", issuer=SP, **attributes)


def deflated(xml):
    return b64(zlib.compress(xml.encode(), wbits=-15))


def redirect(xml, digest=None):
    name = "SAMLRequest" if "Request " in xml[:30] else "SAMLResponse"
    query = urlencode({name: deflated(xml), "RelayState": "/a b"})
    if digest:
        method, _, algorithm = ALGORITHMS[digest]
        query += "&" + urlencode({"SigAlg": method})
        value = b64(RSA_KEY.sign(query.encode(), padding.PKCS1v15(), algorithm))
        query += "&" + urlencode({"Signature": value})
    return f"https://idp.example/sso?{query}"


def metadata(*keys, attributes="", location="https://idp.example/sso"):
    """Each key is a use and a certificate."""
    described = "".join(
        f'<KeyDescriptor use="{use}">{key_info(pem)}</KeyDescriptor>' for use, pem in keys
    )
    return (
        f'<EntityDescriptor xmlns="{SAML}:metadata" entityID="{IDP}" {attributes}>'
        f'<IDPSSODescriptor>{described}<SingleSignOnService Binding="b" Location="{location}"/>'
        "</IDPSSODescriptor></EntityDescriptor>"
    )
