"""Reads the CBOR of WebAuthn, which is shallow and has no tags (CTAP's canonical form)."""

from io import BytesIO
from typing import Any, NoReturn

import cbor2

MAX_DEPTH = 8


class _NoTags(dict[int, Any]):
    """With tags, a few bytes can stand for a structure that is endless or enormous."""

    def __missing__(self, tag: int) -> NoReturn:
        raise ValueError


def items(data: bytes) -> list[Any]:
    """The values that follow each other in `data`. Raises ValueError."""
    stream, found = BytesIO(data), []
    decoder = cbor2.CBORDecoder(
        stream,
        semantic_decoders=_NoTags(),
        max_depth=MAX_DEPTH,
        allow_duplicate_keys=False,
        # It must not read ahead, since its place in the stream says when to stop.
        read_size=1,
    )
    try:
        while stream.tell() < len(data):
            found.append(decoder.decode())
    except cbor2.CBORError as error:
        raise ValueError(f"its CBOR is damaged: {error}") from None
    return found


def attestation_object(data: bytes) -> tuple[str, dict[Any, Any], bytes]:
    """Its format, its statement and its authenticator data."""
    match items(data):
        case [{"fmt": str(fmt), "attStmt": dict(statement), "authData": bytes(auth_data)}]:
            return fmt, statement, auth_data
    raise ValueError("it must be one CBOR map of fmt (text), attStmt (a map) and authData (bytes)")


def after_fixed_fields(auth_data: bytes) -> list[Any]:
    """The public key and the extensions that end authenticator data, as far as it has them."""
    has_credential = int.from_bytes(auth_data[32:33]) & 0x40
    return items(auth_data[55 + int.from_bytes(auth_data[53:55]) if has_credential else 37 :])
