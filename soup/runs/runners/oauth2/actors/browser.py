"""A demo user's browser. It has its own cookies, fills in forms, and follows no redirect."""

from typing import Any

import httpx
from django.conf import settings

from soup.idp.site_issuer import site_issuer
from soup.runs.engine import responses
from soup.runs.engine.html import Page
from soup.runs.engine.run import Run, Steps


class Browser:
    def __init__(self, run: Run, user: str = "", approval: str = "user_approval") -> None:
        """`approval` is the flow's step in which the user signs in."""
        self.run, self.user, self.approval = run, user or run.inputs["user"], approval
        self._cookies = httpx.Cookies()

    def open(self, steps: Steps, url: str, query: dict[str, Any], expect: str = "") -> Page:
        return Page(self._send(steps, httpx.Request("GET", url, params=query), expect).text)

    def submit(self, steps: Steps, page: Page, **fields: str) -> dict[str, str]:
        """The parameters of the redirect that answers the form, if one does."""
        url, origin = settings.BASE_URL + page.action, {"Origin": settings.BASE_URL}
        request = httpx.Request("POST", url, data=page.hidden | fields, headers=origin)
        return responses.members(self._send(steps, request))

    def ask(self, query: dict[str, Any], expect: str = "") -> Page:
        steps = ("authorization_request", self.approval)
        return self.open(steps, site_issuer().endpoint("authorize"), query, expect)

    def decide(self, page: Page, decision: str = "approve") -> dict[str, str]:
        steps = (self.approval, "authorization_response")
        return self.submit(steps, page, user=self.user, decision=decision)

    def authorize(self, query: dict[str, Any]) -> dict[str, str]:
        return self.decide(self.ask(query))

    def _send(self, steps: Steps, request: httpx.Request, expect: str = "") -> httpx.Response:
        self._cookies.set_cookie_header(request)
        response = self.run.send(steps, request, expect)
        self._cookies.extract_cookies(response)
        return response


def another_user(run: Run) -> str:
    return next(user for user in site_issuer().users if user != run.inputs["user"])
