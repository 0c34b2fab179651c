"""A demo user's browser, at the provider."""

from typing import Any

from soup.idp.site_issuer import site_issuer
from soup.runs.engine import responses
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.user_agent import UserAgent
from soup.sandbox.html import Page


class Browser(UserAgent):
    def __init__(self, run: Run, user: str = "", approval: str = "user_approval") -> None:
        """`approval` is the flow's step in which the user signs in."""
        super().__init__(run)
        self.user, self.approval = user or run.inputs["user"], approval

    def open(self, steps: Steps, url: str, query: dict[str, Any], expect: str = "") -> Page:
        return Page(self.get(steps, url, query, expect).text)

    def submit(self, steps: Steps, page: Page, **fields: str) -> dict[str, str]:
        """The parameters of the redirect that answers the form, if one does."""
        return responses.members(self.post_form(steps, page, **fields))

    def ask(self, query: dict[str, Any], expect: str = "") -> Page:
        steps = ("authorization_request", self.approval)
        return self.open(steps, site_issuer().endpoint("authorize"), query, expect)

    def decide(self, page: Page, decision: str = "approve", **fields: str) -> dict[str, str]:
        steps = (self.approval, "authorization_response")
        return self.submit(steps, page, user=self.user, decision=decision, **fields)

    def authorize(self, query: dict[str, Any]) -> dict[str, str]:
        return self.decide(self.ask(query))
