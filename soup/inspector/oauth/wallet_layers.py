"""Finds the encoded fields of a wallet's messages: offers, queries, proofs and SD-JWTs."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from soup.inspector.findings import Findings
from soup.inspector.layer import Layer
from soup.inspector.wire import base64url, token_json

_IN_JSON = ("credential_offer", "dcql_query", "client_metadata", "vp_token", "data")


def of(fields: Mapping[str, Any]) -> list[Layer]:
    found: list[Layer] = []
    for name, value in fields.items():
        with suppress(token_json.NotJSON):
            found += _layers(name, value)
    return found


def _layers(name: str, value: Any) -> Iterator[Layer]:
    is_encoded = name in _IN_JSON and isinstance(value, str)
    if is_encoded:
        value = token_json.read(value.encode(), Findings())
    match name, value:
        case ("SD-JWT" | "SD-JWT+KB", str(token)) | ("credentials", [{"credential": str(token)}]):
            yield Layer(name, "SD-JWT", "json", _sd_jwt(token))
        case "vp_token", dict():
            for id, presentations in value.items():
                match presentations:
                    case [str(token)]:
                        yield Layer(f"{name}.{id}", "SD-JWT", "json", _sd_jwt(token))
        case ("proofs", {"jwt": [str(token)]}) | ("data", {"request": str(token)}):
            yield Layer(name, "JWT", "json", _jwt(token))
        case "credential_offer" | "dcql_query" | "client_metadata", dict() if is_encoded:
            yield Layer(name, "a JSON string", "json", value)


def _sd_jwt(token: str) -> dict[str, Any]:
    signed, *rest = token.split("~")
    decoded = _jwt(signed) | {"disclosures": [_json(each) for each in rest[:-1]]}
    return decoded | ({"key_binding_jwt": _jwt(rest[-1])} if rest and rest[-1] else {})


def _jwt(token: str) -> dict[str, Any]:
    return dict(zip(("header", "payload"), map(_json, token.split(".")), strict=False))


def _json(segment: str) -> Any:
    return token_json.read(base64url.decode(segment), Findings())
