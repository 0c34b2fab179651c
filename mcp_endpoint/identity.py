"""The server's public address and name, which replies and discovery documents share."""

import re
from functools import lru_cache

from django.http import HttpRequest

from mcp_endpoint.conf import config
from mcp_endpoint.parsers import host_of
from mcp_endpoint.registry import Registry
from mcp_endpoint.wire.encoding import Json, present

CARD_TYPE = "application/mcp-server-card+json"


def public_origin(request: HttpRequest | None = None) -> str:
    """Raises DisallowedHost for a request whose Host is not the site's."""
    seen = f"{request.scheme}://{request.get_host()}" if request else "http://localhost"
    return config().base_url or seen


def host_labels(origin: str) -> list[str]:
    return re.findall(r"[a-z0-9-]+", host_of(origin))


def server_info(registry: Registry, origin: str) -> Json:
    return present(
        name=f"{_namespace(origin)}/{registry.name or config().name}",
        title=None if registry.name else config().title,
        version=config().version,
    )


@lru_cache(maxsize=16)
def _namespace(origin: str) -> str:
    return ".".join(reversed(host_labels(origin)))
