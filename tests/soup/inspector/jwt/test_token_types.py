import hmac
import textwrap

import jwt
import pytest
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.soup.inspector.results import codes, decode, messages, status
from tests.soup.inspector.tokens import EC_KEY, OTHER_EC_KEY, RSA_KEY, jwk, pem, segment, signed

PROOF = {"jti": "j", "htm": "POST", "htu": "https://id.example/token", "iat": 1}
COMMON = {"iss": "i", "aud": "a", "iat": 1, "jti": "j"}
LOGOUT = COMMON | {"exp": 2**32, "sid": "s"}
LOGOUT["events"] = {"http://schemas.openid.net/event/backchannel-logout": {}}
EVENT = COMMON | {"events": {"urn:event": {}}}
ASSERTION = COMMON | {"sub": "i", "iat": 2**32 - 60, "exp": 2**32}
TYP = "client-authentication+jwt"


def without(claims, name):
    return {key: value for key, value in claims.items() if key != name}


@pytest.mark.parametrize(
    ("claims", "typ", "expected"),
    [
        (COMMON | {"sub": "s", "exp": 2**32, "nonce": "n"}, "JWT", ""),
        (COMMON | {"nonce": "n"}, "JWT", "claim_missing"),
        (
            COMMON | {"sub": "s", "exp": 2**32, "nonce": "n", "aud": ["a", "b"]},
            "JWT",
            "several_audiences",
        ),
        (COMMON | {"scope": "a", "auth_time": 1}, "JWT", ""),
        (COMMON, "at+jwt", "claim_missing"),
        (LOGOUT, "logout+jwt", ""),
        (LOGOUT, "JWT", "typ_missing"),
        (LOGOUT | {"nonce": "n"}, "logout+jwt", "claim_forbidden"),
        (without(LOGOUT, "sid"), "logout+jwt", "claim_missing"),
        (LOGOUT | EVENT, "logout+jwt", "events_invalid"),
        (EVENT, "secevent+jwt", ""),
        (EVENT | {"sub": "s"}, "secevent+jwt", "event_like_id_token"),
        (EVENT | {"events": {"urn:event": 1}}, "secevent+jwt", "events_invalid"),
        (without(ASSERTION, "iat"), "JWT", ""),
        (without(without(ASSERTION, "iat"), "jti"), "JWT", "assertion_replayable"),
        (ASSERTION | {"iat": 1}, "JWT", "assertion_long_lived"),
        (without(ASSERTION, "iat") | {"sub": "other"}, TYP, "assertion_subject"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_token_is_held_to_the_rules_of_its_type(claims, typ, expected):
    assert codes(decode(signed(claims, typ=typ))) == expected.split()


def proof(claims=PROOF, key=EC_KEY, **header):
    return decode(signed(claims, key, **{"typ": "dpop+jwt", "jwk": jwk()} | header), None)


def test_a_sound_dpop_proof_fits_its_own_key_and_is_still_not_verified():
    assert (status(proof()), codes(proof())) == ("unknown_key", ["dpop_key"])
    assert "as a DPoP proof's must" in proof()["signature"]["detail"]
    assert status(decode(signed(PROOF, typ="dpop+jwt", jwk=jwk()))) == "verified"


def test_a_dpop_proof_by_another_key_is_invalid():
    result = proof(without(PROOF, "jti"), OTHER_EC_KEY)
    assert (status(result), codes(result)) == ("invalid", ["dpop_invalid", "claim_missing"])
    assert "must have jti" in messages(result)


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ({"jwk": jwt.algorithms.ECAlgorithm.to_jwk(EC_KEY, as_dict=True)}, "private_key_exposed"),
        ({"jwk": None}, "dpop_invalid"),
        ({"typ": "JWT"}, "dpop_invalid"),
    ],
    ids=["private", "none", "typ"],
)
def test_a_dpop_proof_needs_a_sound_header(header, code):
    assert set(codes(proof(**header))) - {"dpop_key"} == {code}


@pytest.mark.django_db
@pytest.mark.parametrize("key", [pem(), None], ids=["its key", "no key"])
def test_only_microsoft_graph_can_verify_its_token(key):
    def altered(claims):
        _, *rest = signed(claims, nonce="hashed").split(".")
        return ".".join([segment({"alg": "ES256", "nonce": "sent"}), *rest])

    result = decode(altered({"aud": "00000003-0000-0000-c000-000000000000"}), key)
    assert (status(result), codes(result)) == ("not_checked", ["graph_token"])
    assert "Only Microsoft Graph" in result["signature"]["detail"]
    assert status(decode(altered({"aud": "api"}))) == "invalid"


@pytest.mark.parametrize("lost", [1, 2, 4, 40, 171])
def test_a_truncated_signature_is_said_to_be_cut_short(lost):
    result = decode(signed(key=RSA_KEY, algorithm="RS256")[:-lost], pem(RSA_KEY))
    assert status(result) == "invalid"
    assert "cut short" in result["signature"]["detail"]
    assert "changed" not in result["signature"]["detail"]


def test_a_broken_key_with_the_kid_is_named():
    keys = {"keys": [jwk(kid="other"), without(jwk(RSA_KEY, "RS256", kid="k"), "e")]}
    result = decode(signed(key=RSA_KEY, algorithm="RS256", kid="k"), keys)
    assert (status(result), codes(result)) == ("not_checked", ["key_unusable"])
    assert 'kid "k" cannot be used. The RSA key lacks the string "e"' in messages(result)


@pytest.mark.parametrize(
    ("key", "algorithm"), [(EC_KEY, "ES256"), (RSA_KEY, "RS256")], ids=["EC", "RSA"]
)
def test_openssh_and_keycloak_give_keys(key, algorithm):
    ssh = key.public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH).decode()
    realm = {"realm": "demo", "public_key": "".join(pem(key).splitlines()[1:-1])}
    for form in (ssh, f"{ssh} me@example.com\n", "\n".join(textwrap.wrap(ssh, 60)), realm):
        assert status(decode(signed(key=key, algorithm=algorithm), form)) == "verified"


def test_a_secret_sent_as_the_key_is_never_used():
    message = f"{segment({'alg': 'HS256'})}.{segment({})}"
    token = f"{message}.{segment(hmac.digest(b'secret', message.encode(), 'sha256'))}"
    assert status(decode(token, "secret")) == "not_checked"
    assert "soup inspect --secret" in decode(token, "secret")["signature"]["detail"]
