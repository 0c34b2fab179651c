import json
import textwrap
from datetime import UTC, datetime

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)
from jwt.algorithms import RSAAlgorithm

from tests.soup.inspector.results import codes, decode, status
from tests.soup.inspector.tokens import CLAIMS, RSA_KEY, jwk, pem, segment, signed

TOKEN = signed(CLAIMS, RSA_KEY, "RS256", kid="a")
PEM = pem(RSA_KEY)
JWK = jwk(RSA_KEY, "RS256")
NAME = x509.Name.from_rfc4514_string("CN=demo")
DAY = datetime(2020, 1, 1, tzinfo=UTC)
CERTIFICATE = (
    x509.CertificateBuilder(NAME, NAME, RSA_KEY.public_key(), 1, DAY, DAY)
    .sign(RSA_KEY, hashes.SHA256())
    .public_bytes(Encoding.PEM)
    .decode()
)
PRIVATE_PEM = RSA_KEY.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()
PRIVATE_JWK = RSAAlgorithm.to_jwk(RSA_KEY, as_dict=True)

USABLE = {
    "PKCS 1": pem(RSA_KEY, PublicFormat.PKCS1),
    "CRLF": PEM.replace("\n", "\r\n"),
    "indented": textwrap.indent(PEM, "    "),
    "on one line": PEM.replace("\n", " "),
    "no line breaks": PEM.replace("\n", ""),
    "escaped line breaks": PEM.replace("\n", "\\r\\n"),
    "escaped twice": json.dumps(json.dumps(PEM)),
    "from an env file": f"PUBLIC_KEY={json.dumps(PEM)}",
    "Base64 alone": "".join(PEM.splitlines()[1:-1]),
    "second of two": pem() + PEM,
    "certificate": f"subject=CN = demo\n{CERTIFICATE}",
    "x5c value": json.dumps("".join(CERTIFICATE.splitlines()[1:-1])),
    "certificates by kid": json.dumps({"a": CERTIFICATE}),
    "indented JWK": "\ufeff" + json.dumps(JWK, indent=2).replace("\n", "\r\n"),
    "quoted JWK": f"'{json.dumps(JWK)}'",
    "JWK in a JSON string": json.dumps(json.dumps(JWK, indent=2)),
    "JWK with a wrapped modulus": json.dumps(JWK).replace(JWK["n"][:64], JWK["n"][:64] + "\n  "),
    "JWK with a comma after it": json.dumps(JWK) + ",",
    "array of JWKs": json.dumps([jwk(), JWK]),
}
UNUSABLE = {
    "private PEM": (PRIVATE_PEM, "private key"),
    "private JWK": (PRIVATE_JWK, "private key"),
    "private JWK in a set": ({"keys": [JWK, PRIVATE_JWK]}, "private key"),
    "symmetric JWK": ({"kty": "oct", "k": "c2VjcmV0"}, "shared secret"),
    "HMAC secret": ("correct horse", "HMAC secret is never used"),
    "address": ("https://issuer.example/jwks.json", "never fetched"),
    "PEM with a line missing": (PEM.replace(PEM.splitlines()[2], ""), "damaged"),
    "PEM with no end": (PEM[:200], "damaged"),
    "cut JSON": (json.dumps(JWK)[:-9], "is not JSON"),
    "other JSON": ({"jwks_uri": "https://issuer.example"}, "not a JWK"),
    "empty set": ({"keys": []}, "no keys"),
    "unknown type": ({"kty": "rsa"}, '"rsa", not RSA'),
    "missing member": ({"kty": "RSA", "n": JWK["n"], "e": 65537}, 'string "e"'),
    "point off the curve": (jwk(x=segment(bytes(32))), "do not make a key"),
    "key for agreement": ({"kty": "OKP", "crv": "X25519", "x": "AA"}, "do not make a key"),
    "costly exponent": (JWK | {"e": segment(b"\xff" * 200)}, "exponent"),
    "too many": ({"keys": [jwk()] * 101}, "more than 100"),
    "deep": ("[" * 9000 + "]" * 9000, "nested"),
}


@pytest.mark.parametrize("form", USABLE)
def test_a_public_key_is_read_however_it_was_pasted(form):
    result = decode(TOKEN, USABLE[form])
    assert (status(result), codes(result)) == ("verified", [])


@pytest.mark.parametrize("form", UNUSABLE)
def test_an_unusable_key_is_explained_beside_the_claims(form):
    key, cause = UNUSABLE[form]
    result = decode(TOKEN, key)
    assert (result["payload"], status(result)) == (CLAIMS, "not_checked")
    assert codes(result) == ["key_unusable"]
    assert cause in result["signature"]["detail"]
