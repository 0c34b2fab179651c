from typing import Any

import httpx
from django.conf import settings

from soup.runs.engine.run import Run, Steps
from soup.sandbox.html import Page


class UserAgent:
    """A browser in a run. It has its own cookies, fills in forms, and follows no redirect."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._cookies = httpx.Cookies()

    def get(
        self, steps: Steps, url: str, query: dict[str, Any] | None = None, expect: str = ""
    ) -> httpx.Response:
        return self.send(steps, httpx.Request("GET", _absolute(url), params=query), expect)

    def post_form(self, steps: Steps, page: Page, **fields: str) -> httpx.Response:
        url, origin = _absolute(page.action), {"Origin": settings.BASE_URL}
        request = httpx.Request("POST", url, data=page.hidden | fields, headers=origin)
        return self.send(steps, request)

    def send(self, steps: Steps, request: httpx.Request, expect: str = "") -> httpx.Response:
        self._cookies.set_cookie_header(request)
        response = self.run.send(steps, request, expect)
        self._cookies.extract_cookies(response)
        return response


def _absolute(url: str) -> str:
    return settings.BASE_URL + url if url.startswith("/") else url
