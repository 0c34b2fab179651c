"""The one type of artifact that SAML 2.0 defines (Bindings section 3.6.4)."""

import hashlib
import secrets
import struct
from base64 import b64encode
from typing import NamedTuple, Self

from soup.sandbox.refusals import Refusal
from soup.services.saml.wire import xml

TYPE_CODE = 4
_LAYOUT = struct.Struct(">HH20s20s")


class Artifact(NamedTuple):
    type_code: int
    endpoint_index: int
    source_id: bytes
    message_handle: bytes

    @classmethod
    def issued_by(cls, entity_id: str) -> Self:
        return cls(TYPE_CODE, 0, source_id(entity_id), secrets.token_bytes(20))

    @classmethod
    def decode(cls, value: str) -> Self:
        data = xml.from_base64(value, "artifact")
        if len(data) != _LAYOUT.size or int.from_bytes(data[:2]) != TYPE_CODE:
            problem = f"An artifact has {_LAYOUT.size} bytes, and starts with the type code 0x0004."
            raise Refusal("artifact.form", problem)
        return cls(*_LAYOUT.unpack(data))

    def encode(self) -> str:
        return b64encode(_LAYOUT.pack(*self)).decode()

    def parts(self) -> dict[str, str]:
        return {
            "TypeCode": f"{self.type_code:#06x}",
            "EndpointIndex": f"{self.endpoint_index:#06x}",
            "SourceID": self.source_id.hex(),
            "MessageHandle": self.message_handle.hex(),
        }


def source_id(entity_id: str) -> bytes:
    return hashlib.sha1(entity_id.encode(), usedforsecurity=False).digest()
