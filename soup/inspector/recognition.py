"""Tells which message an envelope holds."""

from soup.inspector.expected import Expected
from soup.inspector.jwt import messages as jwt
from soup.inspector.keys import certificates, key_sets
from soup.inspector.oauth import (
    api_requests,
    authorization_requests,
    metadata,
    other_messages,
    responses,
    token_requests,
    wallets,
)
from soup.inspector.reading import Reading
from soup.inspector.saml import messages as saml
from soup.inspector.scim import messages as scim
from soup.inspector.webauthn import messages as webauthn
from soup.inspector.wire.envelope import Envelope

# Each returns None for what is not its own. Where two would take a message, the first is right.
_READERS = [
    saml.read,
    webauthn.read,
    scim.read,
    wallets.read_offer,
    wallets.read_request,
    token_requests.read,
    authorization_requests.read,
    other_messages.read,
    metadata.read,
    responses.read_redirect,
    responses.read_tokens,
    responses.read_error,
    certificates.read,
    key_sets.read,
    jwt.read,
    api_requests.read,
]


def recognise(envelope: Envelope, expected: Expected) -> Reading | None:
    """Raises UnreadableInput for a message that is known by its fields but cannot be decoded."""
    expected.work.spend(2048 + len(str(envelope.fields)) + len(envelope.text) // 4)
    return next(filter(None, (read(envelope, expected) for read in _READERS)), None)
