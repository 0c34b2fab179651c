"""Clients whose id is the URL of their metadata (OAuth Client ID Metadata Document, a draft)."""

import msgspec
from django.db import transaction

from soup.idp.clients import fetching, vetting
from soup.idp.errors import OAuthError
from soup.idp.issuer import Issuer
from soup.idp.models import ClientDocument


def load(issuer: Issuer, client_id: str) -> None:
    """Fetches the document at the start of a sign-in. The rest of the grant uses the copy."""
    if issuer.is_open or not client_id.startswith(("https://", "http://")):
        return
    given = fetching.fetch(issuer, client_id, "client_id", "invalid_request", dict)
    if given.get("client_id") != client_id:
        problem = "The document's client_id is not the URL that it was fetched from."
        raise OAuthError("client_id.mismatch", "invalid_request", problem)
    encoded = msgspec.json.encode(vetting.parse(issuer, given)).decode()
    copies, seconds = ClientDocument.of(issuer), issuer.lifetimes.registration
    with transaction.atomic():
        copies.discard(client_id)
        copies.store_once(client_id, seconds, metadata=encoded)
