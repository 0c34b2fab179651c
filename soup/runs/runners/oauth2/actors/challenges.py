import re

import httpx


def parameters(response: httpx.Response) -> dict[str, str]:
    """Those of its WWW-Authenticate header. The sandbox quotes each, and escapes nothing."""
    return dict(re.findall(r'(\w+)="([^"]*)"', response.headers["WWW-Authenticate"]))
