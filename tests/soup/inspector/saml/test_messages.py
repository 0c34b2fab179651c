import html
import json
import textwrap
import zlib
from urllib.parse import quote, urlencode

import pytest

from soup.inspector.findings import UnreadableInput
from tests.soup.inspector.messages import b64
from tests.soup.inspector.results import faults, finding, inspect, step
from tests.soup.inspector.saml import documents as d
from tests.soup.inspector.saml.documents import ACS, CERTIFICATE, IDP, OTHER_CERTIFICATE, SP, THEN
from tests.soup.inspector.tokens import RSA_KEY, jwk, pem

pytestmark = pytest.mark.django_db
RESPONSE = d.response()
# Its Base64 ends in a plus, which a paste can lose twice: to a space, and then to trimming.
SPACED = (RESPONSE.replace(" ID=", " " * n + "ID=", 1) for n in (1, 2, 3))
XML = next(each for each in SPACED if b64(each).endswith("+"))
ENCODED = b64(XML)
LINES = textwrap.wrap(ENCODED, 64)
POSTED = urlencode({"SAMLResponse": ENCODED})


def checked(text, **expected):
    return inspect(text, **{"key": CERTIFICATE, "at": THEN} | expected)


def status(result):
    return result["signature"]["status"]


def test_a_sound_response_is_decoded_and_has_no_fault():
    result = checked(ENCODED, issuer=IDP, audience=SP, nonce="_r1")
    assert (result["kind"], status(result), faults(result)) == ("saml_response", "verified", set())
    assert step(result) == "saml/sp_initiated_sso/saml_response"
    assertion = result["decoded"]["Response"]["Assertion"]
    assert assertion["Subject"]["NameID"] == "zoë@example.com"
    assert assertion["AttributeStatement"] == {"groups": ["a???>>>~~~", "b"]}
    assert assertion["Signature"]["X509Certificate"]["subject"] == "CN=idp"
    assert "Only the assertion is signed" in finding(result, "signature_covers")["message"]


HELD = {
    "XML": XML,
    "XML with a byte order mark": f'\ufeff<?xml version="1.0" encoding="UTF-16"?>\r\n{XML}',
    "XML in a log": f"12:00:01 DEBUG saml response={XML} took 3 ms",
    "XML in a fence": f"```xml\n{XML}\n```",
    "XML in JSON": json.dumps({"level": "debug", "message": XML}),
    "XML out of JSON": json.dumps(XML)[1:-1],
    "quoted lines": "\n".join(f"> {line}" for line in LINES),
    "coloured": f"\x1b[32m{ENCODED}\x1b[0m",
    "escaped XML": html.escape(XML),
    "Base64 of a byte order mark": b64(f"\ufeff{XML}"),
    "Base64 of UTF-16": b64(XML.encode("utf-16")),
    "Base64url": ENCODED.replace("+", "-").replace("/", "_"),
    "quotes": f'"{ENCODED}"',
    "lines": "\r\n".join(LINES),
    "indented lines": "\n    ".join(LINES),
    "escaped lines": "\\n".join(LINES),
    "lines joined by spaces": " ".join(LINES),
    "spaces": ENCODED.replace("+", " "),
    "spaces and lines": "\n".join(textwrap.wrap(ENCODED, ENCODED.index("+") + 1)).replace("+", " "),
    "percent-encoded": quote(ENCODED, safe=""),
    "percent-encoded lines": quote("\r\n".join(LINES), safe=""),
    "percent-encoded twice": quote(quote(ENCODED, safe="")),
    "deflated": d.deflated(XML),
    "deflated and percent-encoded": quote(d.deflated(XML), safe=""),
    "zlib": b64(zlib.compress(XML.encode())),
    "a form": POSTED,
    "a form that is not encoded": f"SAMLResponse={ENCODED}",
    "a wrapped form": "\n".join(textwrap.wrap(POSTED, 70)),
    "a form of lines": "SAMLResponse=" + "\n".join(LINES),
    "a browser's payload": f"SAMLResponse: {ENCODED}\nother: 1",
    "a browser's payload of lines": "SAMLResponse: " + "\n".join(LINES),
    "a browser's payload in two lines": f"SAMLResponse\n{ENCODED}\nother\n1",
    "a log": f"2030-01-01 INFO acs got {ENCODED} from 10.0.0.1",
    "JSON": json.dumps({"body": {"SAMLResponse": ENCODED}}).replace("/", "\\/"),
    "Python's dict": f"<QueryDict: {{'SAMLResponse': ['{ENCODED}']}}>",
    "a page": f'<html><form method="post" action="{ACS}"><input type="hidden" name="SAMLResponse" '
    f'value="{ENCODED.replace("+", "&#x2b;")}"/></form></html>',
    "curl": f"curl '{ACS}' \\\n  -H 'origin: null' \\\n  --data-raw '{POSTED}'",
    "curl that encodes": f"curl -sXPOST {ACS} --data-urlencode SAMLResponse={ENCODED}",
    "HTTP": f"POST /acs HTTP/1.1\r\nHost: app.example\r\n\r\n{POSTED}",
    "SOAP": f'<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>{XML}'
    "</s:Body></s:Envelope>",
}


@pytest.mark.parametrize("way", HELD)
def test_however_a_response_is_held_it_reads_the_same(way):
    result, clean = checked(HELD[way]), checked(ENCODED)
    for member in ("decoded", "signature", "findings"):
        assert result[member] == clean[member]


@pytest.mark.parametrize(
    "key",
    [
        CERTIFICATE,
        d.certificate(years=(2001, 2002)),
        "".join(CERTIFICATE.splitlines()[1:-1]),
        d.key_info(CERTIFICATE),
        pem(RSA_KEY),
        jwk(RSA_KEY, "RS256"),
        "\ufeff" + d.metadata(("signing", OTHER_CERTIFICATE), ("signing", CERTIFICATE)),
        d.metadata(("signing", CERTIFICATE)).replace("<IDP", f"<!--{'x' * 80_000}--><IDP"),
    ],
    ids=["PEM", "expired", "bare", "KeyInfo", "public key", "JWK", "metadata", "long metadata"],
)
@pytest.mark.parametrize("carried", [CERTIFICATE, None], ids=["KeyInfo", "no KeyInfo"])
def test_a_signature_verifies_with_any_form_of_its_key(key, carried):
    result = checked(d.response(d.sign(d.assertion(), "sha1", carried)), key=key)
    assert (status(result), faults(result)) == ("verified", {"weak_algorithm"})


@pytest.mark.parametrize(
    ("text", "key", "expected", "cause"),
    [
        (RESPONSE, None, "unknown_key", "as a forger's would too"),
        (d.response(d.sign(d.assertion(), carried=None)), None, "unknown_key", "no certificate"),
        (RESPONSE, OTHER_CERTIFICATE, "invalid", "rotated its certificate"),
        (RESPONSE, d.metadata(("encryption", CERTIFICATE)), "not_checked", "for signing"),
        (RESPONSE, RESPONSE, "not_checked", "not SAML metadata"),
        (RESPONSE.replace("zoë", "admin"), CERTIFICATE, "invalid", "changed after"),
        (RESPONSE.replace("zoë", "admin"), None, "invalid", "changed after"),
        (RESPONSE.replace("><", ">\n<"), CERTIFICATE, "invalid", "indented"),
        (d.response(d.sign(d.assertion(), key=d.OTHER_KEY)), CERTIFICATE, "invalid", "not match"),
        (RESPONSE.replace('ID="_a1"', 'ID="_a2"'), CERTIFICATE, "invalid", "not for this element"),
        (RESPONSE.replace('"_m1"', '"_a1"'), CERTIFICATE, "invalid", "several elements"),
        (RESPONSE.replace("enveloped-signature", "xpath"), CERTIFICATE, "invalid", "transform"),
        (RESPONSE.replace("rsa-sha256", "hmac-sha256"), CERTIFICATE, "not_checked", "hmac"),
        (d.sign(RESPONSE, key=d.OTHER_KEY), CERTIFICATE, "invalid", "Response's signature"),
        (d.response(d.assertion()), CERTIFICATE, "unsigned", "no signature"),
    ],
    ids=lambda value: value if value and len(value) < 30 else "",
)
def test_a_signature_that_does_not_verify_says_why(text, key, expected, cause):
    result = checked(text, key=key)
    assert (status(result), result["signature"]["verified"]) == (expected, False)
    assert cause in result["signature"]["detail"]


def test_inclusive_canonicalization_verifies():
    inclusive = "http://www.w3.org/TR/2001/REC-xml-c14n-20010315"
    assert status(checked(d.sign(d.response(d.assertion()), c14n=inclusive))) == "verified"


FORGERY = d.assertion("admin", "_a2")
BURIED = f"<samlp:Extensions>{d.sign(d.assertion())}</samlp:Extensions>"
SPLIT = d.sign(d.assertion("a@example.com.evil")).replace(".evil", "<!---->.evil")


@pytest.mark.parametrize(
    ("text", "expected", "codes"),
    [
        (d.response(FORGERY + d.sign(d.assertion())), {}, "signature_wrapping several_assertions"),
        (d.response(BURIED + FORGERY), {}, "signature_wrapping"),
        (d.response(d.assertion()), {}, "assertion_unsigned"),
        (d.sign(d.response(d.assertion())), {}, ""),
        (d.sign(RESPONSE), {}, ""),
        (d.sign(d.assertion()), {}, ""),
        (d.assertion(), {}, "saml_incomplete"),
        (d.message("ArtifactResponse", d.status("Success") + d.response(d.assertion())), {}, ""),
        (d.message("ArtifactResponse", d.status("Success") + d.authn_request()), {}, ""),
        (d.message("ArtifactResponse", d.status("Success")), {}, "saml_status"),
        (d.response(SPLIT), {}, "name_id_split"),
        (d.response(""), {}, "saml_invalid"),
        (d.response("<saml:EncryptedAssertion/>"), {}, ""),
        (RESPONSE, {"at": "2030-01-01T00:05:00Z"}, "expired"),
        (RESPONSE, {"at": "2030-01-01T02:04:59+02:00"}, ""),
        (RESPONSE, {"at": "2029-12-31T23:59:59Z"}, "not_yet_valid"),
        (RESPONSE, {"audience": f"{SP}/"}, "audience_mismatch"),
        (RESPONSE, {"issuer": SP}, "issuer_mismatch"),
        (RESPONSE, {"nonce": "_r2"}, "in_response_to_mismatch"),
        (d.response(issuer=SP), {}, "issuer_mismatch"),
        (d.response(InResponseTo="_r2"), {}, "in_response_to_mismatch"),
        (d.response(d.sign(d.assertion(recipient=SP))), {}, "recipient_mismatch"),
        (f"curl {SP} -d {POSTED}", {}, "recipient_mismatch destination_mismatch"),
        (f"curl {ACS} -d SAMLResponse={quote(d.deflated(XML))}", {}, "binding_mismatch"),
        (d.authn_request(), {}, ""),
        (d.authn_request(id="1"), {}, "saml_incomplete"),
        (d.authn_request(AssertionConsumerServiceIndex="1"), {}, "saml_invalid"),
        (d.authn_request(AssertionConsumerServiceURL="http://a.example"), {}, "insecure_endpoint"),
        (d.redirect(d.authn_request(Destination=SP)), {}, "destination_mismatch"),
        (d.message("LogoutRequest"), {}, "logout_unsigned saml_invalid"),
        (
            d.sign(d.message("LogoutResponse", d.status("Success", "PartialLogout"))),
            {},
            "saml_partial",
        ),
        (d.metadata(("signing", CERTIFICATE)), {"issuer": IDP}, ""),
        (d.metadata(), {}, "metadata_keys"),
        (d.metadata(("signing", CERTIFICATE), attributes=f'validUntil="{THEN}"'), {}, "expired"),
        (d.metadata(("signing", d.certificate(years=(2020, 2030)))), {}, "certificate_expiring"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_each_fault_is_found_and_no_other(text, expected, codes):
    assert faults(checked(text, **expected)) == set(codes.split())


def test_a_nested_status_is_explained_by_its_own_term():
    result = checked(d.response("", ("Requester", "InvalidNameIDPolicy")))
    assert faults(result) == {"saml_status"}
    assert '"Requester" / "InvalidNameIDPolicy"' in result["summary"]
    assert "NameID" in finding(result, "saml_status")["message"].partition(". ")[2]


def test_a_near_miss_is_named():
    result = checked(RESPONSE, audience=f"{SP}/")
    assert "only in a final slash" in finding(result, "audience_mismatch")["message"]


@pytest.mark.parametrize("digest", ["sha1", "sha256"])
def test_a_redirect_is_verified_over_its_query(digest):
    url = d.redirect(d.authn_request(), digest)
    assert (checked(url)["kind"], status(checked(url))) == ("saml_request", "verified")
    for held in (url.partition("?")[2], html.escape(url), "\n".join(textwrap.wrap(url, 60))):
        assert status(checked(held)) == "verified"
    assert status(checked(url.replace("%2Fa", "%2Fb"))) == "invalid"
    assert status(checked(url, key=None)) == "unknown_key"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ENCODED[:900], "cut short"),
        (f"SAMLRequest={d.deflated(XML)[:900]}", "cut short"),
        ("SAMLResponse=AAAA", "not XML in Base64"),
        (f'<!DOCTYPE a [<!ENTITY b "c">]>{XML}', "DOCTYPE"),
        (d.deflated(XML + " " * 2**18), "inflates past the limit of 256 KiB"),
        (d.response("<a>" * 32 + "</a>" * 32), "nested more than 32"),
        (d.response("<a/>" * 12_000), "12000 tags and attributes"),
        ('<Assertion xmlns="urn:oasis:names:tc:SAML:1.0:assertion"/>', "SAML 1.1"),
        ("SAMLart=AAAA", "44 bytes"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnreadableInput, match=cause):
        inspect(text)
