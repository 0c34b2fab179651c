"""XML signatures as SAML restricts them (Core section 5.4), and the Redirect binding's own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from lxml import etree
from signxml.algorithms import CanonicalizationMethod, SignatureConstructionMethod, SignatureMethod
from signxml.exceptions import InvalidDigest, SignXMLException
from signxml.signer import XMLSigner
from signxml.verifier import SignatureConfiguration, VerifyResult, XMLVerifier

from soup.keys.certificates import CertifiedKey
from soup.sandbox.checks import quoted, require, require_equal
from soup.sandbox.refusals import Refusal
from soup.services.saml.wire import xml
from soup.services.saml.wire.xml import Element

MAX_PREFIXES = 32
RSA_SHA256 = SignatureMethod.RSA_SHA256.value
_HASHES: dict[str | None, hashes.HashAlgorithm] = {
    RSA_SHA256: hashes.SHA256(),
    SignatureMethod.RSA_SHA384.value: hashes.SHA384(),
    SignatureMethod.RSA_SHA512.value: hashes.SHA512(),
}
_EXCLUSIVE = CanonicalizationMethod.EXCLUSIVE_XML_CANONICALIZATION_1_0.value
_TRANSFORMS = {_EXCLUSIVE, f"{_EXCLUSIVE}WithComments", SignatureConstructionMethod.enveloped.value}

Certificates = Sequence[x509.Certificate]


@dataclass(frozen=True)
class QuerySignature:
    # The parameters that it covers, exactly as they came.
    signed: bytes
    algorithm: str | None
    value: bytes


def fingerprint(certificate: x509.Certificate) -> str:
    """Enough of its SHA-256 hash for a reader to tell it from another."""
    return certificate.fingerprint(hashes.SHA256())[:8].hex(":")


def is_signed(element: Element) -> bool:
    return xml.find(element, "ds:Signature") is not None


def sign(element: Element, key: CertifiedKey) -> Element:
    # The schemas put the signature straight after any Issuer.
    place = len(xml.find_all(element, "saml:Issuer"))
    element.insert(place, placeholder := xml.build("ds:Signature", Id="placeholder"))
    signed: Element = XMLSigner(c14n_algorithm=_EXCLUSIVE).sign(
        element, key=key.private_key, cert=[key.certificate], id_attribute="ID"
    )
    element.remove(placeholder)
    # signxml wraps the certificate's lines, which no signature covers.
    certificate = xml.one(signed, "ds:Signature/ds:KeyInfo/ds:X509Data/ds:X509Certificate")
    certificate.text = "".join((certificate.text or "").split())
    return signed


def verify(element: Element, certificates: Certificates, *, required: bool = True) -> Element:
    """What the element's own signature covers. Nothing else of it may be read."""
    name = xml.local_name(element)
    if required:
        require("signature.present", f"The {name} must be signed.", is_signed(element))
    elif not is_signed(element):
        return element
    info = xml.one(xml.one(element, "ds:Signature"), "ds:SignedInfo")
    rule = f"The signature's one Reference must be to this {name}'s ID."
    reference = xml.one(info, "ds:Reference").get("URI")
    require_equal("signature.reference", rule, reference, f"#{element.get('ID')}")
    _hash_of(xml.attribute(info, "ds:SignatureMethod", "Algorithm"))
    steps = [
        *xml.find_all(info, "ds:CanonicalizationMethod"),
        *xml.find_all(info, ".//ds:Transform"),
    ]
    if len(steps) > 3 or not {step.get("Algorithm") for step in steps} <= _TRANSFORMS:
        problem = "A signature must be enveloped, and use exclusive canonicalization."
        raise Refusal("signature.transforms", problem)
    # Canonicalization looks up each of these at every element.
    if sum(len(each.get("PrefixList", "").split()) for each in info.iter("{*}*")) > MAX_PREFIXES:
        raise Refusal("signature.transforms", f"A signature lists at most {MAX_PREFIXES} prefixes.")
    signer, covered = _find_signer(element, certificates)
    _require_signer(signer, certificates)
    rule = f"The {name} must still have the digest that was signed."
    digest = xml.text(info, "ds:Reference/ds:DigestValue")
    require("signature.digest", rule, covered is not None, DigestValue=digest)
    assert covered is not None
    return covered


def sign_query(query: str, key: CertifiedKey) -> bytes:
    return key.private_key.sign(query.encode(), padding.PKCS1v15(), _HASHES[RSA_SHA256])


def verify_query(signature: QuerySignature, certificates: Certificates) -> None:
    algorithm, signer = _hash_of(signature.algorithm), None
    for certificate in certificates:
        key = certificate.public_key()
        assert isinstance(key, rsa.RSAPublicKey)
        with suppress(InvalidSignature):
            key.verify(signature.value, signature.signed, padding.PKCS1v15(), algorithm)
            signer = certificate
            break
    _require_signer(signer, certificates)


def _hash_of(algorithm: str | None) -> hashes.HashAlgorithm:
    if algorithm not in _HASHES:
        problem = f"Sign with RSA and SHA-256, SHA-384 or SHA-512, not with {quoted(algorithm)}."
        raise Refusal("signature.algorithm", problem)
    return _HASHES[algorithm]


def _find_signer(
    element: Element, certificates: Certificates
) -> tuple[x509.Certificate | None, Element | None]:
    """The certificate whose key made the signature, and what it signed if that is unchanged."""
    for certificate in certificates:
        # Metadata is what makes a key trusted, so a certificate's own dates do not count.
        config = SignatureConfiguration(
            location="./",
            verification_time=certificate.not_valid_before_utc,
            ignore_ambiguous_key_info=True,
        )
        try:
            result = XMLVerifier().verify(
                element, x509_cert=certificate, id_attribute="ID", expect_config=config
            )
        except InvalidDigest:
            return certificate, None
        except InvalidSignature:
            continue
        # An empty SignatureValue or DigestValue gives a TypeError.
        except (SignXMLException, etree.LxmlError, ValueError, TypeError) as error:
            problem = f"The signature is malformed: {quoted(error)}"
            raise Refusal("signature.form", problem) from None
        assert isinstance(result, VerifyResult)
        return certificate, result.signed_xml
    return None, None


def _require_signer(signer: x509.Certificate | None, certificates: Certificates) -> None:
    rule = "The signature must verify with a certificate that is already trusted for its sender."
    if signer is None:
        require("signature.key", rule, False, trusted=[fingerprint(c) for c in certificates])
    else:
        require("signature.key", rule, True, certificate=fingerprint(signer))
