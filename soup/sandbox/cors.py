"""A service's endpoints for programs read no cookie, so a page of any origin may call them."""

from mcp_endpoint.shared import CorsPolicy


def policy(*methods: str) -> CorsPolicy:
    return CorsPolicy(
        methods=methods,
        # The wildcard does not cover Authorization.
        allowed=("Authorization", "*"),
        exposed=("DPoP-Nonce", "ETag", "Location", "Retry-After", "WWW-Authenticate"),
        max_age=7200,
    )
