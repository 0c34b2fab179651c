"""The API's rate limit, counted as /mcp counts its own."""

from typing import Any

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from mcp_endpoint.shared import retry_after


class ApiThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        self.seconds = retry_after(request, "api")
        return self.seconds is None

    def wait(self) -> int | None:
        return self.seconds
