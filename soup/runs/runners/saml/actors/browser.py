"""A demo user's browser, which carries messages between the parties."""

from typing import Any

import httpx

from soup.runs.engine.run import Run, Steps
from soup.runs.engine.user_agent import UserAgent
from soup.runs.runners.saml.inputs import ASSERTION, ENCRYPTED
from soup.sandbox.html import Page
from soup.services.saml.site_parties import absolute_url

# The steps of a request in an aside, which has a step of its own.
ASIDE = ("", "")


class SamlBrowser(UserAgent):
    def __init__(self, run: Run, user: str = "") -> None:
        super().__init__(run)
        self.user = user or run.inputs["user"]
        self.wants_encryption = run.inputs.get(ASSERTION.name) == ENCRYPTED
        # What the parties find in the META of its requests.
        self.meta: dict[str, Any] = {}

    def send(self, steps: Steps, request: httpx.Request, expect: str = "") -> httpx.Response:
        request.extensions["meta"] = self.meta
        return super().send(steps, request, expect)

    def follow(self, steps: Steps, redirect: httpx.Response) -> httpx.Response:
        return self.get(steps, redirect.headers["Location"])

    def open_app(self, steps: Steps, app: str, **query: str) -> httpx.Response:
        return self.get(steps, absolute_url("sp-account", app), query or None)

    def sign_in(self, steps: Steps, form: httpx.Response) -> httpx.Response:
        choices = {"encrypt": "on"} if self.wants_encryption else {}
        return self.post_form(steps, Page(form.text), user=self.user, **choices)

    def return_to_page(self, redirect: httpx.Response) -> None:
        with self.run.aside("resource_response", "The session's cookie now opens the page"):
            self.follow(ASIDE, redirect)
