"""Every address comes from the settings, and never from a Host header."""

from django.conf import settings

from soup.sandbox.addresses import site_url


def issuer() -> str:
    return f"{settings.BASE_URL}/ssf"


def address(name: str, *arguments: str) -> str:
    return site_url(f"ssf:{name}", *arguments)
