"""The user's browser at the verifier's site, on the device that has the wallet."""

import json
from typing import Any

from soup.runs.engine import responses
from soup.runs.engine.user_agent import UserAgent
from soup.runs.engine.watching import watching
from soup.runs.runners.sd_jwt.inputs import chosen_claims
from soup.sandbox.html import Page
from soup.services.credentials.addresses import url_of


class VerifierVisitor(UserAgent):
    def start(self, response_mode: str) -> dict[str, Any]:
        """The parameters of the link that opens the wallet."""
        query = {"response_mode": response_mode, "claims": chosen_claims(self.run)}
        steps = ("user_action", "authorization_request")
        return responses.members(self.get(steps, url_of("start"), query))

    def come_back(self, url: str, step: str, **moves: str) -> Any:
        """What the verifier says that it learned. Its checks go where `watching` puts them."""
        with watching(self.run, step, **moves):
            page = Page(self.get(("return_to_verifier", "show_result"), url).text)
        return json.loads(page.texts["learned"])
