"""Which web origins may call the endpoint."""

import re
from functools import lru_cache

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")

_ORIGIN = re.compile(r"([a-z][a-z0-9+.-]*)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


def normalise_origin(text: str) -> str | None:
    """The origin as a browser would send it, or None for anything else, `null` and `*` included."""
    match = _ORIGIN.fullmatch(text.lower()) if text.isascii() else None
    if match is None:
        return None
    scheme, host, port = match.groups()
    default = port in (None, _DEFAULT_PORTS.get(scheme))
    return f"{scheme}://{host}" if default else f"{scheme}://{host}:{port}"


@lru_cache(maxsize=64)
def host_of(origin: str) -> str:
    return split_domain_port(origin.partition("://")[2])[0]


def is_allowed(origin: str, request: HttpRequest, base_url: str | None) -> bool:
    normal = normalise_origin(origin)
    listed = getattr(settings, "CORS_ALLOWED_ORIGINS", ())
    return normal is not None and (
        normal in _own_origins(request, base_url) or normal in map(normalise_origin, listed)
    )


def _own_origins(request: HttpRequest, base_url: str | None) -> list[str | None]:
    if base_url:
        host = host_of(base_url)
        aliases = LOOPBACK if host in LOOPBACK else (host,)
        return [base_url.replace(f"//{host}", f"//{alias}") for alias in aliases]
    try:
        authority = request.get_host()
    except DisallowedHost:
        return []
    # A DNS rebinding attack sends an Origin equal to its Host, so "*" vouches for no host.
    named = [host for host in settings.ALLOWED_HOSTS if host != "*"]
    if settings.DEBUG and not settings.ALLOWED_HOSTS:
        named = [".localhost", *LOOPBACK]
    if not validate_host(split_domain_port(authority)[0], named):
        return []
    return [normalise_origin(f"{request.scheme}://{authority}")]
