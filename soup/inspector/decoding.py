"""Decodes those fields of a message that people cannot read as they travel."""

from collections.abc import Mapping
from typing import Any

from soup.inspector.layer import Layer


def layers(fields: Mapping[str, Any]) -> list[Layer]:
    """`fields` are a query's, a form's or a JSON object's. One that is damaged gives no layer."""
    # Their libraries are slow to import.
    from soup.inspector.oauth import wallet_layers as wallets
    from soup.inspector.saml import layers as saml
    from soup.inspector.webauthn import layers as webauthn

    return [*saml.of(fields), *webauthn.of(fields), *wallets.of(fields)]
