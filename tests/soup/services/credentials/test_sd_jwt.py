"""RFC 9901 section 7, with tokens that the sandbox's issuer would never make."""

import hashlib
import time

import pytest

from soup.sandbox.refusals import Refusal
from soup.services.credentials.sd_jwt import verifying
from tests.soup.services.credentials.client import Key, encode, sha256

ISSUER_KEY, HOLDER_KEY = Key(), Key()
TRUSTED = verifying.TrustedIssuer("https://issuer.example", {"keys": [ISSUER_KEY.jwk]})
CLAIM, ELEMENT = encode(["salt", "name", "Ada"]), encode(["salt", "element"])


def issued(*disclosures, typ="dc+sd-jwt", key=ISSUER_KEY, **claims):
    plain = {"iss": TRUSTED.id, "exp": int(time.time()) + 3600, "cnf": {"jwk": HOLDER_KEY.jwk}}
    return "~".join([key.sign({"typ": typ}, **plain | claims), *disclosures, ""])


def hiding(*contents):
    disclosures = [encode(each) for each in contents]
    return issued(*disclosures, _sd=[sha256(each) for each in disclosures])


def bound(sd_jwt, typ="kb+jwt", key=HOLDER_KEY, **claims):
    binding = {"aud": "verifier", "nonce": "nonce", "sd_hash": sha256(sd_jwt)}
    return sd_jwt + key.sign({"typ": typ, "jwk": key.jwk}, **binding | claims)


def verify(presentation):
    return verifying.verify_presentation(presentation, TRUSTED, "verifier", "nonce")


def test_nested_claims_are_put_in_place_and_hidden_ones_leave_no_trace():
    inner = {"_sd": [sha256(CLAIM), "decoy"], "list": [{"...": "hidden"}, {"...": sha256(ELEMENT)}]}
    outer = encode(["salt", "outer", inner])
    token = issued(CLAIM, outer, ELEMENT, _sd=[sha256(outer)], empty={"_sd": ["another"]})
    verified = verify(bound(token))
    assert verified.disclosed == {"outer": {"name": "Ada", "list": ["element"]}}
    assert (verified.plain["empty"], verified.unopened) == ({}, 3)


def test_sd_alg_chooses_the_hash_of_disclosures_and_of_sd_hash():
    def sha512(text):
        return encode(hashlib.sha512(text.encode()).digest())

    token = issued(CLAIM, _sd=[sha512(CLAIM)], _sd_alg="sha-512")
    verified = verify(bound(token, sd_hash=sha512(token)))
    assert (verified.disclosed, "_sd_alg" in verified.plain) == ({"name": "Ada"}, False)


# Each is made when its test runs, since a key binding JWT is good for minutes only.
BROKEN = {
    "sd_jwt.form": [lambda: "no tilde", lambda: "é~", lambda: "~" * 102],
    "sd_jwt.key_binding": [issued],
    "issuer_jwt.algorithm": [lambda: bound(f"{encode({'alg': 'none'})}.{encode({})}.~")],
    "issuer_jwt.type": [lambda: bound(issued(typ="vc+sd-jwt"))],
    "issuer_jwt.iss": [lambda: bound(issued(iss="https://other.example"))],
    "issuer_jwt.signature": [lambda: bound(issued(key=HOLDER_KEY))],
    "issuer_jwt.sd_alg": [lambda: bound(issued(_sd_alg="sha-256-32"))],
    "disclosure.form": [
        lambda: bound(hiding(["salt", "an element in _sd"])),
        lambda: bound(hiding(["salt", "_sd", []])),
        lambda: bound(hiding(["salt", "...", 1])),
        lambda: bound(hiding(["salt", "exp", 2**40])),
        lambda: bound(hiding(["a", "twice", 1], ["b", "twice", 2])),
        lambda: bound(hiding({"not": "an array"})),
        lambda: bound(issued(CLAIM, list=[{"...": sha256(CLAIM)}])),
        lambda: bound(issued(CLAIM, CLAIM, _sd=[sha256(CLAIM)])),
        lambda: bound(issued(_sd=["repeated"], inner={"_sd": ["repeated"]})),
        lambda: bound(issued("")),
        lambda: bound(issued(encode(b"[" * 20_000))),
    ],
    "disclosure.digest": [
        lambda: bound(issued(CLAIM)),
        lambda: bound(issued(CLAIM + "=", _sd=[sha256(CLAIM)])),
        # Without the disclosure that holds its digest.
        lambda: bound(issued(CLAIM, _sd=[sha256(encode(["s", "o", {"_sd": [sha256(CLAIM)]}]))])),
    ],
    "validity.time": [
        lambda: bound(issued(exp=None)),
        lambda: bound(issued(exp=1)),
        lambda: bound(issued(nbf=2**40)),
    ],
    "key_binding_jwt.type": [lambda: bound(issued(), typ="JWT")],
    "key_binding_jwt.key": [lambda: bound(issued(cnf=None))],
    "key_binding_jwt.signature": [lambda: bound(issued(), key=ISSUER_KEY)],
    "key_binding_jwt.age": [lambda: bound(issued(), iat=1)],
    "key_binding_jwt.nonce": [lambda: bound(issued(), nonce="other")],
    "key_binding_jwt.aud": [lambda: bound(issued(), aud=["verifier"])],
    "key_binding_jwt.sd_hash": [
        lambda: bound(issued(CLAIM, _sd=[sha256(CLAIM)])).replace(f"{CLAIM}~", "")
    ],
}


@pytest.mark.parametrize(
    ("check", "make"), [(check, make) for check, makers in BROKEN.items() for make in makers]
)
def test_a_presentation_that_breaks_a_rule_is_refused_by_it(check, make):
    with pytest.raises(Refusal) as refused:
        verify(make())
    assert refused.value.check == check


def test_a_holder_refuses_a_credential_that_has_a_key_binding_jwt():
    with pytest.raises(Refusal) as refused:
        verifying.verify_credential(bound(issued()), TRUSTED)
    assert refused.value.check == "sd_jwt.key_binding"
