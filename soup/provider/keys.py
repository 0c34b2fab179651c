"""An issuer's keys, in memory. Each is made when it is first needed."""

from functools import cached_property
from typing import Any

import jwt

from soup.keys import certificates, keyring
from soup.keys.certificates import CertifiedKey
from soup.keys.keyring import SigningKey

MAX_GENERATIONS = 5


class _Generation:
    @cached_property
    def keys(self) -> dict[str, SigningKey]:
        return {alg: keyring.generate(alg) for alg in keyring.ALGORITHMS}

    @cached_property
    def certified(self) -> CertifiedKey:
        return certificates.self_signed(self.keys["RS256"].private_key, "CN=soup provider")


class MemoryKeys:
    def __init__(self) -> None:
        self._newest_first = [_Generation()]

    def rotate(self) -> None:
        self._newest_first = [_Generation(), *self._newest_first][:MAX_GENERATIONS]

    def signing_key(self, alg: str = "RS256") -> SigningKey:
        return self._newest_first[0].keys[alg]

    def verification_keys(self, kid: str | None = None) -> list[jwt.PyJWK]:
        return [jwt.PyJWK(key) for key in self.jwks()["keys"] if kid in (None, key["kid"])]

    def jwks(self) -> dict[str, Any]:
        keys = (key for generation in self._newest_first for key in generation.keys.values())
        return {"keys": [key.public_jwk() for key in keys]}

    def certified(self) -> list[CertifiedKey]:
        """For SAML, which has the same RSA keys."""
        return [generation.certified for generation in self._newest_first]
