"""Holds a run's requests to the addresses that its protocol allows."""

from collections.abc import Callable

import httpx

from soup.sandbox import in_process
from soup.sandbox.rows import FROM_RUN


class OutOfBounds(Exception):
    def __init__(self, url: httpx.URL) -> None:
        super().__init__(f"A run may not request {url.host}{url.path}.")


def deliver(
    request: httpx.Request, may_request: Callable[[str], bool]
) -> tuple[httpx.Response, str]:
    """The response, and the id of the check that refused the request, if one did."""
    name = in_process.view_name(request.url)
    if name is None or not may_request(name):
        raise OutOfBounds(request.url)
    return in_process.deliver(request, **{FROM_RUN: True})
