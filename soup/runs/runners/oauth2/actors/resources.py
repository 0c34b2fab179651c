"""Calls to the provider's protected APIs."""

from typing import Any

import httpx

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.run import Run, Steps

RESOURCE: Steps = ("resource_request", "resource_response")
BOTH_SCOPES = "orders.read invoices.read"
PAYMENT = {"amount": "49.90", "currency": "EUR", "payee": "shop-1042"}


def address(tokens: dict[str, Any]) -> str:
    """The orders or the invoices, or else the one path that a token of any scope may read."""
    scope = tokens.get("scope", "").split()
    readable = (name for name in ("orders", "invoices") if f"{name}.read" in scope)
    return site_issuer().endpoint(next(readable, "api"))


def request(tokens: dict[str, Any], url: str = "") -> httpx.Request:
    headers = {"Authorization": f"Bearer {tokens['access_token']}"}
    return httpx.Request("GET", url or address(tokens), headers=headers)


def payment(tokens: dict[str, Any], api: str, **changes: str) -> httpx.Request:
    headers = {"Authorization": f"Bearer {tokens['access_token']}"}
    url = site_issuer().endpoint(api)
    return httpx.Request("POST", url, json=PAYMENT | changes, headers=headers)


def call(run: Run, tokens: dict[str, Any], expect: str = "") -> None:
    run.send(RESOURCE, request(tokens), expect)
