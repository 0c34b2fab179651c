"""Which APIs a token is for (RFC 8707)."""

from collections.abc import Collection

from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest


def choose_audience(request: OAuthRequest, granted: Collection[str] | None = None) -> list[str]:
    """The resources asked for, or else those granted before, or else the API."""
    known, requested = request.issuer.resources, request.parameters.get("resource", [])
    chosen = list(dict.fromkeys(resource.removesuffix("/") for resource in requested))
    for resource in chosen:
        if resource not in known.values():
            problem = f"The resource must be one of: {', '.join(known.values())}."
            raise OAuthError("resource.unknown", "invalid_target", problem)
        if granted is not None and resource not in granted:
            problem = f"The user did not grant access to {resource}."
            raise OAuthError("resource.not_granted", "invalid_target", problem)
    return chosen or list(granted or [known["api"]])
