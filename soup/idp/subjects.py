"""Pairwise subject identifiers (OpenID Connect Core section 8.1).

One is the sector and the user, encrypted. So the provider's APIs need no table to read it.
"""

from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from soup.idp.clients.client import Client


def for_client(client: Client, subject: str) -> str:
    if client.metadata.subject_type != "pairwise":
        return subject
    plain = f"{client.metadata.sector} {subject}"
    return urlsafe_base64_encode(_cipher().encrypt(plain.encode(), None))


def local(sub: str) -> str:
    """The subject behind a token's `sub`, pairwise or not."""
    with suppress(InvalidTag, ValueError):
        return _cipher().decrypt(urlsafe_base64_decode(sub), None).decode().partition(" ")[2]
    return sub


def _cipher() -> AESSIV:
    return AESSIV(salted_hmac(__name__, "pairwise", algorithm="sha256").digest())
