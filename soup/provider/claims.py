"""Checks the claims that a test gives. The provider reads some of them back, from its tokens."""

from collections.abc import Collection
from typing import Any

from soup.provider.mistakes import convert, mistake

Claims = dict[str, Any]

_TYPES: dict[str, Any] = {
    **dict.fromkeys(["iss", "sub", "jti", "client_id", "grant_id", "scope", "acr"], str),
    **dict.fromkeys(["exp", "iat", "nbf", "auth_time"], float),
    "aud": str | list[str],
    "cnf": dict[str, Any],
}
# What the provider sets in a client's token, and in a user's.
SET_FOR_CLIENTS = ("iss", "exp", "iat", "jti", "client_id", "grant_id", "cnf")
SET_FOR_USERS = (*SET_FOR_CLIENTS, "sub", "aud", "scope", "nonce", "auth_time", "sid")


def read(key: str, given: object, reserved: Collection[str] = ()) -> Claims:
    claims: Claims = convert(key, given, Claims)
    for name, value in claims.items():
        path = f"{key}.{name}" if key else name
        if value is not None:
            convert(path, value, _TYPES.get(name, Any))
        if name in reserved:
            raise mistake(path, "The provider sets this claim. A minted token can have any.")
    return claims
