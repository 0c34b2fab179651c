"""The half of a receiver that calls the transmitter."""

from dataclasses import dataclass
from typing import Any

import httpx

from soup.runs.engine import responses
from soup.runs.engine.run import Run, Steps
from soup.sandbox.rows import digest
from soup.sandbox.users import DEMO_USERS
from soup.services.ssf.addresses import address
from soup.services.ssf.models import Subscriber
from soup.services.ssf.users import identifiers

Json = dict[str, Any]

# An aside has its own step.
IN_ASIDE: Steps = ("", "")


@dataclass(frozen=True)
class TransmitterClient:
    run: Run
    token: str
    # The `aud` that the transmitter gave out with the token.
    audience: str

    def request(self, method: str, url: str, values: Json) -> httpx.Request:
        """A GET or a DELETE has its values in the query, and any other in a JSON body."""
        headers = {"Authorization": f"Bearer {self.token}"}
        if method in ("GET", "DELETE"):
            return httpx.Request(method, url, headers=headers, params=values)
        return httpx.Request(method, url, headers=headers, json=values)

    def call(self, steps: Steps, method: str, url: str, values: Json) -> Json:
        return responses.members(self.run.send(steps, self.request(method, url, values)))

    def call_checked(self, steps: Steps, check: str, method: str, url: str, values: Json) -> Json:
        """A call whose authorization the flow has as a step of its own, `check`."""
        with self.run.serving(steps, self.request(method, url, values)) as response:
            caller = Subscriber.objects.get(key=digest(self.token))
            owned = [stream.stream_id for stream in caller.streams.all()]
            text = "Finds the receiver by its token. A call can reach only that receiver's streams."
            self.run.note(check, text, aud=caller.audience, streams=owned)
        return responses.members(response)

    def add_user(self, steps: Steps, stream_id: str, user: str, form: str = "iss_sub") -> None:
        body = {"stream_id": stream_id, "subject": identifiers(DEMO_USERS[user])[form]}
        self.call(steps, "POST", address("add_subject"), body | {"verified": True})


def register(run: Run) -> TransmitterClient:
    """Belongs in an aside, since SSF leaves open how a receiver gets its token."""
    granted = responses.members(run.send(IN_ASIDE, httpx.Request("POST", address("token"))))
    return TransmitterClient(run, granted["access_token"], granted["aud"])


def stranger(run: Run, step: str) -> TransmitterClient:
    with run.aside(step, "Another receiver gets a token of its own"):
        return register(run)
