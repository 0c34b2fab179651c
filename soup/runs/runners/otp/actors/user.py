"""The user's requests. The server's checks are shown as it makes them."""

from typing import NamedTuple

import httpx

from soup.runs.engine import responses
from soup.runs.engine.run import Run
from soup.runs.engine.watching import watching
from soup.runs.runners.otp.actors.app import AuthenticatorApp
from soup.sandbox.addresses import site_url

CODE_STEPS = ("code_request", "code_response")


class TotpEnrolment(NamedTuple):
    token: str
    app: AuthenticatorApp


def enrol(run: Run, algorithm: str) -> TotpEnrolment:
    body = {"algorithm": algorithm, "digits": int(run.inputs["digits"])}
    request = httpx.Request("POST", site_url("otp:enrol"), json=body)
    with watching(run, "generate_secret"):
        answer = responses.members(run.send(("enrolment_request", "enrolment_response"), request))
    return TotpEnrolment(answer["token"], AuthenticatorApp.scan(run, answer["uri"]))


def code_request(view_name: str, token: str, code: str) -> httpx.Request:
    url, headers = site_url(view_name), {"Authorization": f"Bearer {token}"}
    return httpx.Request("POST", url, headers=headers, json={"code": code})


def submit(run: Run, request: httpx.Request) -> None:
    with watching(
        run, "find_secret", attempts="count_attempt", code="check_code", time_step="spend_code"
    ):
        run.send(CODE_STEPS, request)
