"""The page's part: it asks the relying party for options, and sends back what the browser gave."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import httpx
from django.urls import reverse

from soup.runs.engine import responses
from soup.runs.engine.run import Run, Stop
from soup.runs.runners.webauthn.actors.browser import Json, PasskeyBrowser
from soup.sandbox.users import DEMO_USERS
from soup.services.webauthn import relying_party
from soup.services.webauthn.checks import RULES


class Begun(NamedTuple):
    """A ceremony that waits for its answer."""

    kind: str
    options: Json
    finish_url: str


class Enrolled(NamedTuple):
    username: str
    session: str
    user_handle: str
    credential_id: str

    @property
    def authorization(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.session}"}


def url(name: str) -> str:
    return relying_party.origin() + reverse(f"webauthn:{name}")


def begin(run: Run, kind: str, body: Json, headers: Mapping[str, str] | None = None) -> Begun:
    request = httpx.Request("POST", url(f"begin_{kind}"), json=body, headers=headers)
    answer = responses.members(run.send(("options_request", "options_response"), request))
    return Begun(kind, answer["publicKey"], answer["finishUrl"])


def finish(run: Run, begun: Begun, credential: Json, steps: Mapping[str, str]) -> Json:
    """`steps` gives the step that shows each check of the server's, by its id or its subject."""
    request = httpx.Request("POST", begun.finish_url, json=credential)
    with run.serving((f"{begun.kind}_response", f"{begun.kind}_result"), request) as response:
        answer = responses.members(response)
        made = [(check, True, {"found": seen}) for check, seen in answer.get("passed", {}).items()]
        if answer.get("error") in RULES:
            made.append((answer["error"], False, {}))
        # The server's own refusal is what ends the run.
        with suppress(Stop):
            for check, passed, values in made:
                if step := steps.get(check) or steps.get(check.partition(".")[0]):
                    run.check(step, check, RULES[check], passed, **values)
    return answer


def enrol(browser: PasskeyBrowser, step: str, user: str) -> Enrolled:
    """Gives a demo user an account, whose passkey is on that browser's authenticator."""
    run, name = browser.run, DEMO_USERS[user].name
    with run.aside(step, f"Earlier, {name} registered a passkey"):
        begun = begin(run, "registration", {"displayName": name})
        credential = browser.create(begun.options)
        answer = finish(run, begun, credential, {})
    user_handle = begun.options["user"]["id"]
    return Enrolled(answer["username"], answer["session"], user_handle, credential["id"])
