import json

import pytest
from cryptography import x509

from soup.inspector.findings import UnreadableInput
from tests.soup.inspector.results import faults, inspect, step
from tests.soup.inspector.saml.documents import CERTIFICATE, OTHER_KEY, THEN, certificate
from tests.soup.inspector.tokens import EC_KEY, PEM, RSA_KEY, jwk

pytestmark = pytest.mark.django_db
RSA, BARE = jwk(RSA_KEY, "RS256", kid="r"), "".join(CERTIFICATE.splitlines()[1:-1])


def leaf(*uris):
    names = x509.SubjectAlternativeName(map(x509.UniformResourceIdentifier, uris))
    return certificate(EC_KEY, "leaf", (RSA_KEY, "idp"), extensions=[names])


SVID = leaf("spiffe://example.org/a")


@pytest.mark.parametrize(
    ("text", "kind", "codes"),
    [
        ({"keys": [RSA | {"x5c": [BARE]}, jwk(kid="e")]}, "jwks", ""),
        (RSA, "jwks", ""),
        (PEM, "jwks", ""),
        ({"keys": []}, "jwks", "key_invalid"),
        ({"keys": [RSA, RSA]}, "jwks", "kid_ambiguous"),
        ({"keys": [RSA, jwk()]}, "jwks", "kid_ambiguous"),
        ({"keys": [RSA | {"e": None}]}, "jwks", "key_invalid"),
        ({"keys": [jwk(OTHER_KEY, "RS256", x5c=[BARE])]}, "jwks", "key_invalid"),
        ({"keys": [RSA | {"d": "hunter2"}]}, "jwks", "private_key_exposed"),
        ({"kty": "oct", "k": "hunter2"}, "jwks", "private_key_exposed"),
        (CERTIFICATE, "certificate", ""),
        (BARE, "certificate", ""),
        (json.dumps({"cert": CERTIFICATE}), "certificate", ""),
        (f"subject=CN = idp\n{CERTIFICATE}", "certificate", ""),
        (f"<ds:X509Certificate>{BARE}</ds:X509Certificate>", "certificate", ""),
        (certificate(years=(2020, 2021)), "certificate", "expired"),
        (certificate(years=(2031, 2032)), "certificate", "not_yet_valid"),
        (SVID + CERTIFICATE, "certificate", ""),
        (CERTIFICATE + SVID, "certificate", "chain_broken"),
        (leaf("spiffe://example.org/a", "spiffe://example.org/b"), "certificate", "svid_invalid"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_each_fault_is_found_and_no_other(text, kind, codes):
    result = inspect(text, at=THEN)
    assert (result["kind"], faults(result)) == (kind, set(codes.split()))
    assert "hunter2" not in json.dumps(result)


def test_a_certificate_is_verified_only_by_a_supplied_issuer():
    statuses = [
        inspect(SVID + chain, key=key)["signature"]["status"]
        for chain, key in [("", CERTIFICATE), (CERTIFICATE, None), ("", PEM)]
    ]
    assert statuses == ["verified", "unknown_key", "invalid"]
    assert step(inspect(SVID)).startswith("spiffe/")


def test_a_damaged_certificate_and_a_private_key_are_refused():
    with pytest.raises(UnreadableInput, match="damaged or cut short"):
        inspect(CERTIFICATE[:300])
    with pytest.raises(UnreadableInput, match="private key"):
        inspect(PEM.replace("PUBLIC", "PRIVATE"))
