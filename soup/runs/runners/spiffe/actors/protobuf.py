"""The Workload API's messages as protobuf, from workloadapi.proto and Google's struct.proto."""

import struct
from io import BytesIO
from typing import Any

Fields = dict[str, Any]

# By field number, a name and a type. A type in a list is repeated, as a map's entries are.
_MESSAGES: dict[str, dict[int, tuple[str, Any]]] = {
    "X509SVIDRequest": {},
    "X509SVIDResponse": {1: ("svids", ["X509SVID"]), 3: ("federated_bundles", ["BundleEntry"])},
    "X509SVID": {
        1: ("spiffe_id", str),
        2: ("x509_svid", bytes),
        3: ("x509_svid_key", bytes),
        4: ("bundle", bytes),
    },
    "BundleEntry": {1: ("key", str), 2: ("value", bytes)},
    "JWTSVIDRequest": {1: ("audience", [str]), 2: ("spiffe_id", str)},
    "JWTSVIDResponse": {1: ("svids", ["JWTSVID"])},
    "JWTSVID": {1: ("spiffe_id", str), 2: ("svid", str)},
    "ValidateJWTSVIDRequest": {1: ("audience", str), 2: ("svid", str)},
    "ValidateJWTSVIDResponse": {1: ("spiffe_id", str), 2: ("claims", "Struct")},
    "Struct": {1: ("fields", ["StructEntry"])},
    "StructEntry": {1: ("key", str), 2: ("value", "Value")},
    "Value": {2: ("number_value", float), 3: ("string_value", str), 6: ("list_value", "ListValue")},
    "ListValue": {1: ("values", ["Value"])},
}
_FIXED_64, _WITH_LENGTH = 1, 2


def encode(message: str, fields: Fields) -> bytes:
    data = b""
    for number, (name, kind) in _MESSAGES[message].items():
        if name in fields:
            repeated = isinstance(kind, list)
            for value in fields[name] if repeated else [fields[name]]:
                data += _field(number, kind[0] if repeated else kind, value)
    return data


def decode(message: str, data: bytes) -> Fields:
    stream = BytesIO(data)
    fields: Fields = {}
    while tag := _read_varint(stream):
        name, kind = _MESSAGES[message][tag >> 3]
        content = stream.read(8 if kind is float else _read_varint(stream))
        if isinstance(kind, list):
            fields.setdefault(name, []).append(_value(kind[0], content))
        else:
            fields[name] = _value(kind, content)
    return fields


def as_struct(members: Fields) -> Fields:
    def value(item: object) -> Fields:
        if isinstance(item, list):
            return {"list_value": {"values": [value(each) for each in item]}}
        return {"string_value" if isinstance(item, str) else "number_value": item}

    return {"fields": [{"key": name, "value": value(item)} for name, item in members.items()]}


def _field(number: int, kind: Any, value: Any) -> bytes:
    if kind is float:
        return _varint(number << 3 | _FIXED_64) + struct.pack("<d", value)
    content: bytes = (
        value if kind is bytes else value.encode() if kind is str else encode(kind, value)
    )
    return _varint(number << 3 | _WITH_LENGTH) + _varint(len(content)) + content


def _value(kind: Any, content: bytes) -> Any:
    if kind is float:
        return struct.unpack("<d", content)[0]
    return content if kind is bytes else content.decode() if kind is str else decode(kind, content)


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _read_varint(stream: BytesIO) -> int:
    """0 at the end."""
    byte = int.from_bytes(stream.read(1))
    return byte if byte < 128 else byte & 127 | _read_varint(stream) << 7
