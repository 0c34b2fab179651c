"""The half of a receiver that takes events and has users: this run's copy of the demo receiver."""

import secrets
from dataclasses import dataclass

import httpx

from soup.runs.engine import responses
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.watching import watching
from soup.runs.runners.ssf.actors.client import IN_ASIDE, Json
from soup.services.ssf.addresses import address, issuer
from soup.services.ssf.receiver import policy, state
from soup.services.ssf.transmitter.streams import PUSH


@dataclass(frozen=True)
class DeviceSession:
    """A user's session at the app. `sid` is the transmitter's name for it."""

    run: Run
    url: str
    sid: str
    token: str

    def works(self) -> None:
        self._visit(IN_ASIDE, "")

    def is_refused(self, steps: Steps = IN_ASIDE) -> None:
        self._visit(steps, "invalid_token")

    def _visit(self, steps: Steps, expect: str) -> None:
        headers = {"Authorization": f"Bearer {self.token}"}
        self.run.send(steps, httpx.Request("GET", self.url, headers=headers), expect)


class ReceiverApp:
    def __init__(self, run: Run, audience: str) -> None:
        self.run = run
        authorization = f"Bearer {secrets.token_urlsafe(24)}"
        self.name = state.create(state.ReceiverState(issuer(), audience, authorization))
        self.delivery = {
            "method": PUSH,
            "endpoint_url": address("push", self.name),
            "authorization_header": authorization,
        }

    def sign_in(self, user: str, device: str = "laptop") -> DeviceSession:
        """Signs in, and shows that the session works."""
        sid = f"{device}-{secrets.token_hex(4)}"
        token = self._ask_to_sign_in(user, sid, "")["session_token"]
        session = DeviceSession(self.run, address("account", self.name), sid, token)
        session.works()
        return session

    def refuses_sign_in(self, user: str) -> None:
        self._ask_to_sign_in(user, secrets.token_hex(4), "sign_in_refused")

    def act(self, finding: str, acting: str) -> None:
        """Starts the receiver's work on its inbox, as a background job would."""
        with watching(self.run, finding, action=acting), state.opened(self.name) as receiver:
            policy.act(receiver)

    def _ask_to_sign_in(self, user: str, sid: str, expect: str) -> Json:
        url = address("sign_in", self.name)
        request = httpx.Request("POST", url, json={"user": user, "sid": sid})
        return responses.members(self.run.send(IN_ASIDE, request, expect))
