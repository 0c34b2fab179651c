import hashlib

import pytest

from tests.soup.inspector.results import codes, decode, messages, status
from tests.soup.inspector.tokens import EC_KEY, OTHER_EC_KEY, jwk, segment, signed


def digest(text, name="sha256"):
    return segment(hashlib.new(name, text.encode()).digest())


def sd_jwt(payload, *disclosures):
    return "~".join([signed(payload), *disclosures, ""])


def shown(result):
    return [(item["name"], item["value"], item["matched"]) for item in result["disclosures"]]


def bound(presentation, key=OTHER_EC_KEY, header=None, **claims):
    required = {"aud": "verifier", "nonce": "n-1", "iat": 1, "sd_hash": digest(presentation)}
    return presentation + signed(required | claims, key, **{"typ": "kb+jwt"} | (header or {}))


CITY = segment(["s1", "city", "Köln"])
COUNTRY = segment(["s2", "DE"])
ADDRESS_VALUE = {"_sd": [digest(CITY)], "countries": [{"...": digest(COUNTRY)}, "FR"]}
ADDRESS = segment(["s3", "address", ADDRESS_VALUE])
PAYLOAD = {"_sd": [digest(ADDRESS), digest("decoy")], "cnf": {"jwk": jwk(OTHER_EC_KEY)}}
PRESENTATION = sd_jwt(PAYLOAD, ADDRESS, CITY)


def test_nested_and_array_disclosures_match_in_any_order():
    result = decode(sd_jwt(PAYLOAD, CITY, COUNTRY, ADDRESS))
    assert (result["kind"], result["payload"]) == ("sd-jwt", PAYLOAD)
    assert (status(result), codes(result)) == ("verified", [])
    assert shown(result) == [
        ("city", "Köln", True),
        (None, "DE", True),
        ("address", ADDRESS_VALUE, True),
    ]


def test_an_sd_jwt_may_disclose_nothing():
    result = decode(sd_jwt(PAYLOAD))
    assert (result["kind"], shown(result), codes(result)) == ("sd-jwt", [], [])


@pytest.mark.parametrize(
    ("payload", "disclosures"),
    [
        (PAYLOAD, [CITY]),
        ({"_sd": []}, [ADDRESS, CITY]),
        ({"note": digest(CITY), "other": {"...": digest(CITY)}}, [CITY]),
        ({"list": [{"...": digest(COUNTRY), "and": 1}]}, [COUNTRY]),
    ],
)
def test_only_a_chain_of_embedded_digests_from_the_payload_matches(payload, disclosures):
    result = decode(sd_jwt(payload, *disclosures))
    assert [matched for _, _, matched in shown(result)] == [False] * len(disclosures)
    assert (status(result), set(codes(result))) == ("verified", {"disclosure_unmatched"})


@pytest.mark.parametrize(
    ("sd_alg", "matched", "found"),
    [
        ("sha-512", True, []),
        ("SHA-512", False, ["sd_alg_unknown"]),
        ([], False, ["sd_alg_unknown"]),
    ],
)
def test_digests_use_the_named_hash(sd_alg, matched, found):
    result = decode(sd_jwt({"_sd": [digest(CITY, "sha512")], "_sd_alg": sd_alg}, CITY))
    assert (shown(result), codes(result)) == ([("city", "Köln", matched)], found)


RESERVED = segment(["s", "_sd", []])
OTHER_CITY = segment(["s", "city", "Bonn"])


@pytest.mark.parametrize(
    ("payload", "disclosures", "cause"),
    [
        ({"_sd": [digest(COUNTRY)]}, [COUNTRY], "has no name"),
        ({"a": [{"...": digest(CITY)}]}, [CITY], "has a name"),
        ({"_sd": [digest(RESERVED)]}, [RESERVED], "reserved"),
        ({"_sd": [digest(CITY)], "city": "Bonn"}, [CITY], "already has"),
        ({"_sd": [digest(CITY), digest(OTHER_CITY)]}, [CITY, OTHER_CITY], "already has"),
        ({"_sd": [digest(CITY)], "a": {"_sd": [digest(CITY)]}}, [CITY], "more than once"),
        ({"_sd": [digest(CITY)]}, [CITY, CITY], "sent twice"),
        ({}, [segment(["s", 1, 2])], "neither"),
        ({}, [segment(b"text")], "not JSON"),
        ({}, [""], "empty"),
    ],
)
def test_what_a_verifier_must_reject_is_reported(payload, disclosures, cause):
    result = decode(sd_jwt(payload, *disclosures))
    assert codes(result) == ["disclosure_invalid"]
    assert cause in messages(result)


@pytest.mark.parametrize(("count", "found"), [(1000, []), (1001, ["too_many_disclosures"])])
def test_up_to_1000_disclosures_are_read(count, found):
    result = decode(sd_jwt({}, *[COUNTRY] * count))
    assert len(result["disclosures"]) == 1000
    assert [code for code in codes(result) if code != "disclosure_unmatched"] == found


def test_a_missing_final_tilde_is_reported():
    result = decode(PRESENTATION.removesuffix("~"))
    assert (shown(result), codes(result)) == (shown(decode(PRESENTATION)), ["sd_jwt_malformed"])


def test_a_disclosed_expiry_counts_only_when_it_matches():
    expiry = segment(["s", "exp", 0])
    assert codes(decode(sd_jwt({"_sd": [digest(expiry)]}, expiry))) == ["expired"]
    assert decode(sd_jwt({}, expiry))["times"] == {}


def test_key_binding_is_checked_with_the_key_in_cnf():
    result = decode(bound(PRESENTATION))
    assert (shown(result), codes(result)) == (shown(decode(PRESENTATION)), ["key_binding"])
    assert "signed by the key in cnf" in messages(result)
    assert 'aud ("verifier"), nonce ("n-1")' in messages(result)


def test_a_holder_key_that_is_only_named_is_not_claimed_as_checked():
    assert "not checked" in messages(decode(bound(sd_jwt({"cnf": {"kid": "holder"}}))))


def test_key_binding_never_vouches_for_the_issuer():
    assert status(decode(bound(PRESENTATION), jwk(OTHER_EC_KEY))) == "invalid"


BADLY_BOUND = {
    "not signed by the key in cnf": bound(PRESENTATION, EC_KEY, {"jwk": jwk()}),
    "sd_hash": bound(PRESENTATION).replace(f"~{CITY}", ""),
    "typ kb+jwt": bound(PRESENTATION, header={"typ": "JWT"}),
    "must be signed": bound(PRESENTATION, header={"alg": "none"}),
    "single string": bound(PRESENTATION, aud=["verifier"]),
    "iat, a number": bound(PRESENTATION, iat="1"),
    "no holder's key": bound(sd_jwt({})),
    "not a public key": bound(sd_jwt({"cnf": {"jwk": {"kty": "oct", "k": "AA"}}})),
    "not JSON": f"{PRESENTATION}e30.AAAA.",
}


@pytest.mark.parametrize("cause", BADLY_BOUND)
def test_bad_key_binding_is_reported(cause):
    result = decode(BADLY_BOUND[cause])
    assert (status(result), set(codes(result))) == ("verified", {"key_binding_invalid"})
    assert cause in messages(result)
