"""What a service asks of a request before it reads it."""

from collections.abc import Sequence

from django.http import HttpRequest

from mcp_endpoint.shared import retry_after
from soup.sandbox.refusals import Refusal


def check_method_and_rate(http: HttpRequest, methods: Sequence[str], bucket: str) -> Refusal | None:
    """Each service counts in a bucket of its own."""
    if http.method not in methods:
        return Refusal("method", f"Use {' or '.join(methods)}.", 405, {"Allow": ", ".join(methods)})
    if (wait := retry_after(http, bucket)) is not None:
        problem = f"Too many requests from this address. Try again in {wait} seconds."
        return Refusal("rate", problem, 429, {"Retry-After": str(wait)})
    return None
