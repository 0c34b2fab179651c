"""The provider's URLs and audiences. They come from settings, never from a Host header."""

from collections.abc import Collection, Iterable

from django.conf import settings
from django.urls import reverse

from soup.idp.errors import Refusal
from soup.idp.tokens.access_tokens import default_audience


def url(name: str) -> str:
    return f"{settings.BASE_URL}{reverse(f'idp:{name}')}"


def resources() -> dict[str, str]:
    """Every audience that a token can have, by the short name that token exchange also takes."""
    return {
        "api": default_audience(),
        "billing": f"{settings.IDP_ISSUER}/billing",
        "mcp": f"{settings.BASE_URL}/mcp",
    }


def choose_audience(requested: Iterable[str], granted: Collection[str] | None = None) -> list[str]:
    """The resources asked for (RFC 8707), or else those granted before, or else the API."""
    known = resources().values()
    chosen = list(dict.fromkeys(resource.removesuffix("/") for resource in requested))
    for resource in chosen:
        if resource not in known:
            raise Refusal("invalid_target", f"The resource must be one of: {', '.join(known)}.")
        if granted is not None and resource not in granted:
            raise Refusal("invalid_target", f"The user did not grant access to {resource}.")
    return chosen or list(granted or [default_audience()])
