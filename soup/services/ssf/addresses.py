"""Every address comes from the settings, and never from a Host header."""

from django.conf import settings
from django.urls import reverse


def issuer() -> str:
    return f"{settings.BASE_URL}/ssf"


def address(name: str, *arguments: str) -> str:
    return settings.BASE_URL + reverse(f"ssf:{name}", args=arguments)
