"""Fetches a document that a client names by its URL."""

from typing import TypeVar

import httpx
import msgspec

from soup.idp.errors import OAuthError
from soup.idp.issuer import Issuer
from soup.sandbox import back_channel

_Document = TypeVar("_Document")


def fetch(issuer: Issuer, url: str, name: str, error: str, kind: type[_Document]) -> _Document:
    """`name` is the parameter that gave the URL, and `error` the code of a refusal."""
    if not issuer.may_call(url):
        problem = f"The sandbox fetches no URL but its own, under {issuer.origin}/demo/"
        raise OAuthError(f"{name}.foreign", error, f"{problem}, and '{name}' is another.")
    response = back_channel.send(httpx.Request("GET", url))
    try:
        return msgspec.json.decode(response.raise_for_status().content, type=kind)
    except (httpx.HTTPStatusError, msgspec.DecodeError):
        problem = f"There is no usable document at '{name}' (HTTP {response.status_code})."
        raise OAuthError(f"{name}.document", error, problem) from None
