"""Checks SAML's signatures with keys that the message had no say in, and says what they cover.

The sandbox's own parties refuse SHA-1 and all but RSA. This explains what others send.
"""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote_plus, unquote_plus

from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import ec, padding
from lxml import etree
from signxml.algorithms import DigestAlgorithm, SignatureMethod, digest_algorithm_implementations
from signxml.exceptions import InvalidDigest, SignXMLException
from signxml.verifier import SignatureConfiguration, XMLVerifier

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings, quote
from soup.inspector.jwt.inspection import usable_keys
from soup.inspector.jwt.public_keys import PublicKey
from soup.inspector.jwt.signatures import Verdict
from soup.inspector.keys import certificates
from soup.inspector.reading import Reading
from soup.inspector.saml.bindings import Delivered
from soup.keys.certificates import published
from soup.services.saml.wire import xml
from soup.services.saml.wire.xml import Element

MAX_SIGNATURES = 4
# Canonicalization takes quadratic time in an element's attributes, and in namespace prefixes.
MAX_NAMES = 64

_METHODS = {
    each.value: each for each in SignatureMethod if each.name.startswith(("RSA_", "ECDSA_"))
}
_ANY_ALGORITHM = SignatureConfiguration(
    location="./",
    signature_methods=frozenset(_METHODS.values()),
    digest_algorithms=frozenset(DigestAlgorithm),
    # SAML trusts a key whatever its certificate's dates.
    verification_time=certificates.CARRIER_TIME,
    ignore_ambiguous_key_info=True,
)
_WORST_FIRST = ["invalid", "not_checked", "unknown_key", "verified"]
_SUPPLY = "Supply the sender's certificate or metadata to verify it."


class _Verifier(XMLVerifier):
    def _c14n(self, nodes: Any, *arguments: Any, **options: Any) -> Any:
        # Inclusive canonicalization of an inner element, as .NET signs, gets a stray xmlns="".
        alone = etree.fromstring(xml.serialize(nodes))
        return super()._c14n(alone, *arguments, **options)


def is_signed(element: Element) -> bool:
    return xml.find(element, "ds:Signature") is not None


def check(
    delivered: Delivered, signable: list[Element], expected: Expected, reading: Reading
) -> None:
    """`signable` are the elements whose signatures count. One anywhere else proves nothing."""
    signed = [element for element in signable if is_signed(element)]
    in_query = delivered.is_signed_in_query
    source = "supplied" if expected.key else "sandbox"
    if not signed and not in_query:
        reading.signature = Verdict("unsigned", "It has no signature.").as_json()
        return
    keys = usable_keys(expected, reading.findings)
    if isinstance(keys, Verdict):
        reading.signature = keys.as_json()
        return
    keys = keys or [PublicKey(certificate.public_key()) for certificate in published()]
    verdicts = [_check_query(delivered, keys, source, expected, reading.findings)] * in_query
    if len(signed) > MAX_SIGNATURES:
        verdicts.append(Verdict("not_checked", f"It has over {MAX_SIGNATURES} signatures."))
    else:
        verdicts += [_check_xml(each, keys, source, expected, reading.findings) for each in signed]
    status = min((verdict.status for verdict in verdicts), key=_WORST_FIRST.index)
    verdicts.sort(key=lambda verdict: verdict.status != status)
    detail = " ".join(dict.fromkeys(verdict.detail for verdict in verdicts))
    cited = "saml-bindings 3.4.4.1" if in_query else "saml-core 5.4"
    reading.sign(Verdict(status, detail).as_json(source), cited)


def _check_xml(
    element: Element, keys: list[PublicKey], source: str, expected: Expected, findings: Findings
) -> Verdict:
    subject = f"The {xml.local_name(element)}'s signature"
    algorithm = xml.attribute(element, "ds:Signature/ds:SignedInfo/ds:SignatureMethod", "Algorithm")
    digest = xml.attribute(element, "ds:Signature/ds:SignedInfo//ds:DigestMethod", "Algorithm")
    _check_hash(f"{algorithm} {digest}", findings)
    if fault := _misdirected(element):
        return Verdict("invalid", f"{subject} {fault}")
    data = xml.serialize(element)
    if algorithm not in _METHODS or _is_too_intricate(element, data):
        cause = f"has over {MAX_NAMES} attributes or prefixes" if algorithm in _METHODS else None
        cause = cause or f"uses {quote(algorithm)}"
        return Verdict("not_checked", f"{subject} {cause}, which is not checked here.")
    carried = certificates.load(xml.text(element, "ds:Signature/ds:KeyInfo//ds:X509Certificate"))
    own = [PublicKey(carried.public_key())] if carried else []
    if carried:
        certificates.check(carried, expected, findings)
    trusted = [key.key for key in keys]
    # The key that it names goes first, to spare trying the others. The sandbox always names its.
    candidates = own + [key for key in keys if source == "supplied" and [key] != own]
    for key in _fitting(candidates, algorithm):
        expected.work.spend(32_768 + 4 * len(data) + 128 * (data.count(b"<") + data.count(b"=")))
        try:
            _Verifier().verify(
                data,
                x509_cert=certificates.carrier(key, x509.Name([])),
                id_attribute="ID",
                expect_config=_ANY_ALGORITHM,
            )
        except InvalidDigest:
            return Verdict(
                "invalid",
                f"The {xml.local_name(element)} was changed after it was signed. Indenting XML "
                "is enough to do that, so paste the Base64 as it was sent.",
            )
        except InvalidSignature:
            continue
        # An empty SignatureValue or DigestValue gives a TypeError.
        except (SignXMLException, etree.LxmlError, ValueError, TypeError) as error:
            return Verdict("invalid", f"{subject} is malformed: {quote(str(error))}.")
        if key.key in trusted:
            return Verdict("verified", f"{subject} matches the {source} key.")
        assert carried
        return _untrusted(subject, carried, source)
    if carried:
        return Verdict(
            "invalid",
            f"{subject} does not match even the certificate that it carries. The XML may have "
            "been indented, so paste the Base64 as it was sent.",
        )
    return _unmatched(f"{subject} names no certificate, and", source)


def _untrusted(subject: str, carried: x509.Certificate, source: str) -> Verdict:
    fingerprint = f"Its SHA-256 fingerprint is {certificates.fingerprint(carried)}."
    if source == "supplied":
        return Verdict(
            "invalid",
            f"{subject} was made with the certificate that it carries, not the supplied key: the "
            f"sender has rotated its certificate, or this is another sender. {fingerprint}",
        )
    return Verdict(
        "unknown_key",
        f"{subject} matches the certificate that it carries, as a forger's would too. "
        f"{fingerprint} {_SUPPLY}",
    )


def _unmatched(subject: str, source: str) -> Verdict:
    if source == "sandbox":
        return Verdict("unknown_key", f"{subject} is not the sandbox's. {_SUPPLY}")
    cause = "the message was changed, or another key signed it"
    return Verdict("invalid", f"{subject} does not match the supplied key: {cause}.")


def _misdirected(element: Element) -> str:
    """Signature wrapping leaves a good signature in place, and points it at another element."""
    references = xml.find_all(element, "ds:Signature/ds:SignedInfo/ds:Reference")
    if len(references) != 1:
        return f"must have one Reference, and has {len(references)}."
    id, uri = element.get("ID"), references[0].get("URI")
    if uri != f"#{id}" and (uri != "" or element.getparent() is not None):
        return f"is for {quote(uri)}, and not for this element, whose ID is {quote(id)}."
    if len(element.xpath("//*[@ID = $id]", id=id or "")) > 1:
        return f"is for the ID {quote(id)}, which several elements have."
    transforms = xml.find_all(references[0], "ds:Transforms/ds:Transform")
    if transforms[3:] or not all(
        re.search("c14n|enveloped-signature$", each.get("Algorithm", "")) for each in transforms
    ):
        return "has a transform that could leave out part of what it seems to cover."
    return ""


def _is_too_intricate(element: Element, data: bytes) -> bool:
    listed = sum(len(each.get("PrefixList", "").split()) for each in element.iter("{*}*"))
    prefixes = set(re.findall(rb"xmlns:([^=\s]{1,200})", data))
    crowded = element.xpath(f"descendant-or-self::*[@*[{MAX_NAMES + 1}]]")
    return bool(crowded) or max(listed, len(prefixes)) > MAX_NAMES


def _check_query(
    delivered: Delivered, keys: list[PublicKey], source: str, expected: Expected, findings: Findings
) -> Verdict:
    envelope, subject = delivered.envelope, "The signature in the query"
    if (algorithm := envelope.get("SigAlg")) not in _METHODS:
        return Verdict("not_checked", f"SigAlg is {quote(algorithm)}, which is not checked here.")
    _check_hash(algorithm, findings)
    digest = digest_algorithm_implementations[_METHODS[algorithm]]()
    encoded = re.sub("[^A-Za-z0-9+/]", "", envelope.get("Signature").replace(" ", "+"))
    for key in _fitting(keys, algorithm):
        how = (padding.PKCS1v15(), digest) if key.type == "RSA" else (ec.ECDSA(digest),)
        for signed in _signed_queries(delivered):
            expected.work.spend(len(signed))
            expected.work.spend_on_key(len(encoded))
            with suppress(InvalidSignature, ValueError):
                key.key.verify(base64.b64decode(f"{encoded}=="), signed.encode(), *how)
                return Verdict("verified", f"{subject} matches the {source} key.")
    return _unmatched(subject, source)


def _signed_queries(delivered: Delivered) -> Iterator[str]:
    """The values are signed as they were percent-encoded. Pasted decoded, they are guessed."""
    envelope = delivered.envelope
    names = [name for name in (delivered.field, "RelayState", "SigAlg") if envelope.has(name)]
    raw = {unquote_plus(pair.partition("=")[0]): pair for pair in envelope.query.split("&")}
    if "%" in envelope.query and raw.keys() >= {*names}:
        yield "&".join(raw[name] for name in names)
    else:
        values = envelope.fields | {names[0]: envelope.get(names[0]).replace(" ", "+")}
        yield "&".join(f"{name}={quote_plus(str(values[name]))}" for name in names)


def _check_hash(algorithms: str, findings: Findings) -> None:
    if "sha1" in algorithms:
        message = "Its signature or digest uses SHA-1, which is broken, and which many refuse."
        findings.add("weak_algorithm", f"{message} Switch both to SHA-256.")


def _fitting(keys: list[PublicKey], algorithm: str) -> list[PublicKey]:
    is_rsa = _METHODS[algorithm].name.startswith("RSA_")
    return [key for key in keys if (key.type == "RSA" if is_rsa else key.type.startswith("P-"))]
