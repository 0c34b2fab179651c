"""Builds tokens, including ones that no library would agree to write."""

import base64
import json

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

EC_KEY = ec.generate_private_key(ec.SECP256R1())
OTHER_EC_KEY = ec.generate_private_key(ec.SECP256R1())
RSA_KEY = rsa.generate_private_key(65537, 2048)
CLAIMS = {"sub": "demo"}


def segment(value, padded=False):
    data = value if isinstance(value, bytes) else json.dumps(value, ensure_ascii=False).encode()
    text = base64.urlsafe_b64encode(data).decode()
    return text if padded else text.rstrip("=")


def sign_text(message, key=EC_KEY, algorithm="ES256", padded=False):
    signature = jwt.get_algorithm_by_name(algorithm).sign(message.encode(), key)
    return f"{message}.{segment(signature, padded)}"


def signed(payload=CLAIMS, key=EC_KEY, algorithm="ES256", padded=False, **header):
    message = f"{segment({'alg': algorithm} | header, padded)}.{segment(payload, padded)}"
    return sign_text(message, key, algorithm, padded)


def jwk(key=EC_KEY, algorithm="ES256", **members):
    return jwt.get_algorithm_by_name(algorithm).to_jwk(key.public_key(), as_dict=True) | members


def pem(key=EC_KEY, form=serialization.PublicFormat.SubjectPublicKeyInfo):
    return key.public_key().public_bytes(serialization.Encoding.PEM, form).decode()


PEM = pem()
