"""Finds WebAuthn's encoded fields in a message, such as a credential's JSON."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from soup.inspector.layer import Layer
from soup.inspector.webauthn import structures
from soup.inspector.wire import base64url

# Of one field, encoded. The largest attestations, with their certificates, are a quarter of this.
MAX_LENGTH = 48 * 1024

# Each field's decoder, and what is left of its encoding once the Base64 is removed.
_FIELDS = {
    "clientDataJSON": (structures.client_data, ""),
    "attestationObject": (structures.attestation_object, " and CBOR"),
    "authenticatorData": (structures.authenticator_data, ""),
    "authData": (structures.authenticator_data, ""),
}


def of(fields: Mapping[str, Any]) -> list[Layer]:
    if isinstance(response := fields.get("response"), dict):
        fields = {**fields, **response}
    found: list[Layer] = []
    for name, (decode, inner) in _FIELDS.items():
        if not isinstance(text := fields.get(name), str) or len(text) > MAX_LENGTH:
            continue
        text = "".join(text.split())
        if base64url.damage(text):
            continue
        with suppress(ValueError):
            content = decode(base64url.decode(text))
            outer = "Base64" if "+" in text or "/" in text else "Base64url"
            # A browser repeats the attestation object's authData beside it.
            if not any(layer.content.get("authData") == content for layer in found):
                found.append(Layer(name, outer + inner, "json", content))
    return found
