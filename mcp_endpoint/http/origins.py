"""Which web origins may call the endpoint."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

from mcp_endpoint.parsers import LOOPBACK, host_of, normalise_origin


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
    # A DNS rebinding attack sends an Origin equal to its Host, so "*" proves nothing of a host.
    named = [host for host in settings.ALLOWED_HOSTS if host != "*"]
    if settings.DEBUG and not settings.ALLOWED_HOSTS:
        named = [".localhost", *LOOPBACK]
    if not validate_host(split_domain_port(authority)[0], named):
        return []
    return [normalise_origin(f"{request.scheme}://{authority}")]
