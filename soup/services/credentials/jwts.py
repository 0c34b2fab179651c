"""The provider's checks of a stranger's JWT, made so that a run can watch them."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from soup.idp.clients.jwts import LEEWAY, ClientJWK, ClientJWT
from soup.idp.errors import OAuthError
from soup.sandbox.checks import holds, require, require_equal
from soup.sandbox.refusals import Refusal, check_id

MAX_AGE = 300


@contextmanager
def checking(check: str, rule: str, /, **values: object) -> Iterator[None]:
    """Makes one check of a block that refuses with an OAuthError."""
    try:
        yield
    except OAuthError as error:
        holds(error.check, rule, False, problem=error.description)
        raise Refusal(error.check, str(error.description)) from None
    holds(check, rule, True, **values)


def public_key(jwk: Any, check: str) -> ClientJWK:
    try:
        return msgspec.convert(jwk, ClientJWK)
    except (msgspec.ValidationError, UnicodeError) as problem:
        rule = "The key must be a public JWK, in a member named jwk."
        holds(check, rule, False, problem=str(problem))
        raise Refusal(check, f"{rule} {problem}.") from None


class ReceivedJWT:
    """A JWT of the right form and type. Its `name` gives the subject of its checks."""

    def __init__(self, token: str, name: str, typ: str) -> None:
        self.name = name
        rule = f"The {name} must have the type {typ} and an asymmetric algorithm."
        with checking(self.id("form"), rule):
            self.parsed = ClientJWT(token, name, "invalid_request")
            if self.parsed.type != typ:
                raise self.parsed.refusal("type", f"must have the 'typ' header {typ}")

    def id(self, check: str) -> str:
        return check_id(self.name, check)

    def text(self, claim: str) -> str | None:
        """A claim that is not a string counts as missing."""
        return value if isinstance(value := self.parsed.payload.get(claim), str) else None

    def check_signature(self, keys: Sequence[ClientJWK], whose: str) -> None:
        with checking(self.id("signature"), f"The {self.name} must be signed with {whose}."):
            self.parsed.check_signature(keys, whose)

    def check_claim(self, claim: str, expected: str, meaning: str) -> None:
        rule = f"The {self.name}'s {claim} must be {meaning}."
        require_equal(self.id(claim), rule, self.text(claim), expected)

    def check_fresh(self) -> None:
        with checking(self.id("age"), f"The {self.name} must be under {MAX_AGE} seconds old."):
            self.parsed.check_age(MAX_AGE)


def check_unexpired(check: str, name: str, claims: dict[str, Any]) -> None:
    """For claims that a trusted key has signed, and that may last for long."""
    now, exp = time.time(), claims.get("exp")
    is_valid = exp is not None and claims.get("nbf", 0) - LEEWAY <= now < exp
    require(check, f"The {name} must have exp, and be within its lifetime.", is_valid, exp=exp)
