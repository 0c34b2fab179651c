import json
import socket

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa

from soup.keys import keyring
from tests.soup.inspector.results import codes, decode, messages, status
from tests.soup.inspector.tokens import (
    CLAIMS,
    EC_KEY,
    OTHER_EC_KEY,
    RSA_KEY,
    jwk,
    pem,
    segment,
    sign_text,
    signed,
)


def tampered(token):
    header, _, signature = token.split(".")
    return f"{header}.{segment({'sub': 'admin'})}.{signature}"


@pytest.mark.parametrize(
    ("alg", "algorithm", "key"),
    [
        *((a + n, a + n, RSA_KEY) for a in ("RS", "PS") for n in ("256", "384", "512")),
        ("ES256", "ES256", EC_KEY),
        ("ES384", "ES384", ec.generate_private_key(ec.SECP384R1())),
        ("ES512", "ES512", ec.generate_private_key(ec.SECP521R1())),
        ("ES256K", "ES256K", ec.generate_private_key(ec.SECP256K1())),
        ("EdDSA", "EdDSA", ed25519.Ed25519PrivateKey.generate()),
        ("EdDSA", "EdDSA", ed448.Ed448PrivateKey.generate()),
        ("Ed25519", "EdDSA", ed25519.Ed25519PrivateKey.generate()),
        ("Ed448", "EdDSA", ed448.Ed448PrivateKey.generate()),
    ],
)
def test_each_algorithm_verifies_with_a_jwk_or_a_pem(alg, algorithm, key):
    token = signed(CLAIMS, key, algorithm, alg=alg)
    for public in (jwk(key, algorithm, alg=algorithm), pem(key)):
        assert status(decode(token, public)) == "verified"
        assert status(decode(tampered(token), public)) == "invalid"


@pytest.mark.django_db
@pytest.mark.parametrize("alg", keyring.ALGORITHMS)
def test_sandbox_tokens_verify_unless_a_key_is_supplied(alg, django_assert_num_queries):
    token = keyring.signing_key(alg).sign(CLAIMS)
    with django_assert_num_queries(1):
        assert decode(token, None)["signature"]["keySource"] == "sandbox"
    assert decode(token, " \n") == decode(token, None)
    assert status(decode(tampered(token), None)) == "invalid"
    assert status(decode(token, jwk(kid="other"))) == "unknown_key"
    assert status(decode(token, "nonsense")) == "not_checked"


@pytest.mark.django_db
def test_without_a_kid_every_sandbox_key_is_tried():
    token = signed(CLAIMS, keyring.signing_key("ES256").private_key)
    keyring.rotate()
    assert status(decode(token, None)) == "verified"


@pytest.mark.django_db
@pytest.mark.parametrize("kid", [None, "other", "\0", 7, ["a"], {"a": 1}])
def test_someone_elses_token_has_an_unknown_key(kid):
    signature = decode(signed(kid=kid), None)["signature"]
    assert signature["status"] == "unknown_key"
    assert "Supply the issuer's public key" in signature["detail"]


@pytest.mark.django_db
def test_a_token_never_chooses_its_own_key():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        result = decode(signed(jwk=jwk(), jku=url, x5u=url, x5c=[pem()]), None)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert (status(result), codes(result)) == ("unknown_key", ["embedded_key"])


@pytest.mark.parametrize("public", [pem(RSA_KEY), json.dumps(jwk(RSA_KEY, "RS256"))], ids=len)
def test_a_public_key_is_never_an_hmac_secret(public):
    assert status(decode(signed(CLAIMS, public.encode(), "HS256"), public)) == "not_checked"


@pytest.mark.parametrize(
    ("header", "keys", "outcome", "detail"),
    [
        ({}, [jwk(RSA_KEY, "RS256"), jwk(OTHER_EC_KEY), jwk(kid="b")], "verified", '"b"'),
        ({"kid": "b"}, [jwk(OTHER_EC_KEY, kid="a"), jwk(kid="b")], "verified", '"b"'),
        ({"kid": "a"}, [jwk(RSA_KEY, "RS256", kid="a"), jwk(kid="a")], "verified", '"a"'),
        ({"kid": "a"}, [jwk()], "verified", "supplied key."),
        ({}, [{"kty": "future"}, {"kty": "oct"}, 7, jwk()], "verified", "supplied key."),
        ({"kid": "a"}, [jwk(OTHER_EC_KEY, kid="a"), jwk()], "invalid", "does not match"),
        ({"kid": "a"}, [jwk(RSA_KEY, "RS256", kid="a")], "invalid", "is RSA, and ES256 needs"),
        ({"kid": "a"}, [jwk(kid="b")], "unknown_key", 'the kid "a"'),
        ({}, [jwk(use="enc")], "unknown_key", 'the use "enc"'),
        ({}, [jwk(alg="ECDH-ES")], "unknown_key", 'the algorithm "ECDH-ES"'),
    ],
)
def test_a_key_is_chosen_by_kid_type_use_and_algorithm(header, keys, outcome, detail):
    result = decode(signed(**header), {"keys": keys})
    assert status(result) == outcome
    assert detail in result["signature"]["detail"]


@pytest.mark.parametrize("alg", ["none", "None", "nOnE"])
def test_alg_none_is_unsigned(alg):
    result = decode(f"{segment({'alg': alg})}.{segment(CLAIMS)}.")
    assert (result["kind"], result["payload"], status(result)) == ("unsecured", CLAIMS, "unsigned")
    assert codes(result) == ["alg_none"]
    assert codes(decode(signed(alg=alg))) == ["malformed", "alg_none"]


def test_a_stripped_signature_is_invalid():
    assert status(decode(signed().rpartition(".")[0] + ".")) == "invalid"


@pytest.mark.parametrize(
    ("alg", "code"), [("es256", "alg_unknown"), (None, "alg_missing"), (["ES256"], "alg_missing")]
)
def test_an_unknown_algorithm_is_not_checked(alg, code):
    result = decode(signed(alg=alg))
    assert (result["payload"], status(result), codes(result)) == (CLAIMS, "not_checked", [code])


def test_the_last_of_two_header_parameters_counts():
    result = decode(sign_text(segment(b'{"alg":"none","alg":"ES256"}') + ".e30"))
    assert (status(result), codes(result)) == ("verified", ["duplicate_header"])


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ({"crit": ["x"], "x": 1}, "crit_unsupported"),
        ({"crit": ["x"]}, "crit_invalid"),
        ({"crit": ["alg"]}, "crit_invalid"),
        ({"crit": []}, "crit_invalid"),
        ({"crit": "b64"}, "crit_invalid"),
        ({"crit": [{}]}, "crit_invalid"),
        ({"crit": ["b64", "b64"], "b64": True}, "crit_invalid"),
    ],
)
def test_a_signature_under_an_unmet_crit_is_not_accepted(header, code):
    result = decode(signed(**header))
    assert (status(result), codes(result)) == ("not_checked", [code])
    assert "signature matches" in result["signature"]["detail"]
    assert status(decode(tampered(signed(**header)))) == "invalid"


def test_a_der_signature_is_named():
    message = signed().rpartition(".")[0]
    der = EC_KEY.sign(message.encode(), ec.ECDSA(hashes.SHA256()))
    result = decode(f"{message}.{segment(der)}")
    assert (status(result), codes(result)) == ("invalid", ["signature_format"])
    assert "DER" in messages(result)


def test_a_short_rsa_key_verifies_with_a_finding():
    key = rsa.generate_private_key(65537, 1024)
    result = decode(signed(CLAIMS, key, "RS256"), pem(key))
    assert (status(result), codes(result)) == ("verified", ["key_too_short"])
    assert status(decode(signed(CLAIMS, RSA_KEY, "PS512"), pem(key))) == "invalid"
