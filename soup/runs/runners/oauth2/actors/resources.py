"""Calls to the provider's protected APIs."""

from typing import Any

import httpx

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.run import Run, Steps

RESOURCE: Steps = ("resource_request", "resource_response")
BOTH_SCOPES = "orders.read invoices.read"


def address(tokens: dict[str, Any]) -> str:
    """The orders, or else the one path that a token of any scope may read."""
    return site_issuer().endpoint(
        "orders" if "orders.read" in tokens.get("scope", "").split() else "api"
    )


def request(tokens: dict[str, Any], url: str = "") -> httpx.Request:
    headers = {"Authorization": f"Bearer {tokens['access_token']}"}
    return httpx.Request("GET", url or address(tokens), headers=headers)


def call(run: Run, tokens: dict[str, Any], expect: str = "") -> None:
    run.send(RESOURCE, request(tokens), expect)
