"""The XML inside SAML's fields, and the parts of an artifact."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from soup.inspector.layer import Layer
from soup.sandbox.refusals import Refusal
from soup.services.saml.wire import bindings, xml
from soup.services.saml.wire.artifacts import Artifact


def of(fields: Mapping[str, Any]) -> list[Layer]:
    layers = []
    for name, value in fields.items():
        with suppress(Refusal):
            if isinstance(value, str) and (layer := _decode(name, value)):
                layers.append(layer)
    return layers


def _decode(name: str, value: str) -> Layer | None:
    if value.lstrip("\ufeff \t\r\n").startswith("<"):
        return Layer(name, "", "xml", xml.indented(xml.parse(value.encode(errors="surrogatepass"))))
    if name in bindings.FIELDS:
        message, was_compressed = bindings.decode(name, value)
        encoding = "Base64 and DEFLATE" if was_compressed else "Base64"
        return Layer(name, encoding, "xml", xml.indented(message))
    if name == "SAMLart":
        return Layer(name, "Base64", "json", Artifact.decode(value).parts())
    return None
