"""The service's identifiers and URLs, which come from the settings and not from a Host header."""

from django.conf import settings

from soup.sandbox.addresses import site_url


def issuer_id() -> str:
    """Of the credential issuer, and of its authorization server."""
    return f"{settings.BASE_URL}/credentials"


def url_of(name: str, *arguments: str) -> str:
    return site_url(f"credentials:{name}", *arguments)
