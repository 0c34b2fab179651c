from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.servers import serve


@pytest.fixture(scope="session")
def site():
    """A server with the default settings, but for the rate that all of its tests share."""
    with serve(SHOWCASE_RATE_LIMIT="100000/minute") as server:
        yield server


@pytest.fixture
def issuer(provider):
    """One of `soup provider`'s, which signs in a user with groups and shows no page."""
    ada = {"email": "ada@shop.example", "groups": ["admins", "billing"]}
    with provider.issuer(users={"ada": ada}, signIn="ada") as issuer:
        yield issuer


@pytest.fixture(scope="session")
def sp_keys():
    """A service provider's, as python3-saml takes them."""
    key, now = rsa.generate_private_key(65537, 2048), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=app.example")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    return {
        "x509cert": builder.sign(key, hashes.SHA256()).public_bytes(pem).decode(),
        "privateKey": key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain).decode(),
    }
