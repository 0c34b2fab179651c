"""The half of a receiver that takes events and has users: this run's copy of the demo receiver."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

import httpx

from soup.runs.engine import responses
from soup.runs.engine.run import Run, Steps
from soup.runs.runners.ssf.actors.client import IN_ASIDE, Json
from soup.services.ssf.addresses import address, issuer
from soup.services.ssf.receiver import policy, state
from soup.services.ssf.receiver.state import LogLine, Stage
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

    def show_log(self, steps: Mapping[Stage, str]) -> list[LogLine]:
        """Copies what the receiver last checked and did into the run, each stage at its step."""
        with state.opened(self.name) as receiver:
            lines = [line for line in receiver.log if line.stage in steps]
        for line in lines:
            if line.check:
                self.run.check(steps[line.stage], line.check, line.text, line.passed, **line.values)
            else:
                self.run.note(steps[line.stage], line.text, **line.values)
        return lines

    def act(self, finding: str, acting: str) -> None:
        """Starts the receiver's work on its inbox, as a background job would."""
        with state.opened(self.name) as receiver:
            receiver.log.clear()
            policy.act(receiver)
        self.show_log({"find": finding, "act": acting})

    def _ask_to_sign_in(self, user: str, sid: str, expect: str) -> Json:
        url = address("sign_in", self.name)
        request = httpx.Request("POST", url, json={"user": user, "sid": sid})
        return responses.members(self.run.send(IN_ASIDE, request, expect))


def checked_at(step: str) -> dict[Stage, str]:
    """For a flow that has all of a SET's checks in one step."""
    stages: list[Stage] = ["sender", "signature", "claims", "store"]
    return dict.fromkeys(stages, step)
