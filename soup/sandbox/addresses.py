from functools import lru_cache

from django.conf import settings
from django.urls import reverse


def site_url(view: str, *arguments: str) -> str:
    """It comes from the settings, and never from a Host header."""
    return settings.BASE_URL + _path(view, *arguments)


@lru_cache(maxsize=256)
def _path(view: str, *arguments: str) -> str:
    """One request can need many, and reversing is slow."""
    return reverse(view, args=arguments)
