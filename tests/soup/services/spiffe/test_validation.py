"""The checks that no endpoint's SVID can reach."""

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.serialization import Encoding
from django.utils import timezone

from soup.keys import trust_domains
from soup.keys.issuing import issue, new_key
from soup.sandbox.refusals import Refusal
from soup.services.spiffe import ids, x509_svids
from soup.services.spiffe.authority import SigningAuthority
from soup.services.spiffe.bundles import Bundle

KEYS = trust_domains.generate(ids.HOME, 1)
AUTHORITY = SigningAuthority(ids.HOME, [KEYS], KEYS, 1)
NAMES = [x509.UniformResourceIdentifier(ids.BILLING)]


def validate(chain):
    return x509_svids.validate(chain, {ids.HOME: AUTHORITY.bundle()}, timezone.now())


@pytest.mark.parametrize(
    "end", ["/", "//a", "/a/", "/.", "/../a", "/a%20", "/a?b", "/a#b", ":1/a", "/a\n", "/a" * 1024]
)
def test_a_malformed_id_is_refused(end):
    with pytest.raises(Refusal, match="A SPIFFE ID is"):
        ids.parse(f"spiffe://example.com{end}", "id")


def test_an_id_may_have_dots_and_capitals_in_its_path():
    assert ids.parse("spiffe://a_b.1/.../A-b.", "id") == ("a_b.1", "/.../A-b.")


@pytest.mark.parametrize(
    ("uris", "check"),
    [
        ([], "path.id"),
        (["https://example.com/billing"], "path.id"),
        (["spiffe://other.example/billing"], "path.bundle"),
        (["spiffe://example.com"], "leaf.path"),
    ],
)
def test_a_leaf_must_name_a_workload_in_a_known_domain(uris, check):
    with pytest.raises(Refusal) as refusal:
        validate(AUTHORITY.x509_svid(*uris, now=timezone.now()).chain)
    assert refusal.value.check == check


def test_a_chain_may_pass_through_a_ca_but_not_through_a_leaf():
    intermediate, leaf = issue("CN=CA", KEYS.root, is_ca=True), issue("CN=Leaf", KEYS.root)
    assert validate(issue("", intermediate, NAMES).chain) == ids.BILLING
    with pytest.raises(Refusal, match="root"):
        validate(issue("", leaf, NAMES).chain)


def test_a_request_that_was_edited_is_not_signed():
    builder = x509.CertificateSigningRequestBuilder(x509.Name([]))
    request = builder.add_extension(x509.SubjectAlternativeName(NAMES), True)
    der = request.sign(new_key(), hashes.SHA256()).public_bytes(Encoding.DER)
    assert validate([AUTHORITY.sign_request(der, timezone.now())]) == ids.BILLING
    with pytest.raises(Refusal, match="must be signed"):
        AUTHORITY.sign_request(der.replace(b"billing", b"reports"), timezone.now())


@pytest.mark.parametrize("change", [{"use": "sig"}, {"kty": "unknown"}, {"x5c": []}])
def test_an_unusable_entry_of_a_bundle_is_ignored(change):
    root, key = AUTHORITY.bundle().as_json()["keys"]
    bundle = Bundle.from_json({"keys": [root | change, key]})
    assert (bundle.roots, list(bundle.jwt_keys)) == ([], [key["kid"]])
