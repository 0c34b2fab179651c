"""Token exchange (RFC 8693): an API trades the user's token for one that its backend takes."""

from urllib.parse import parse_qsl

import httpx

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.relaying import relaying
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import (
    TOKEN,
    demo_client,
)

BACKEND: Steps = ("backend_request", "backend_response")

ESCALATION = Variant(
    "wider_scope",
    "the API asks for more than the user gave",
    "The API asks that the new token also have the email scope, which the user's token lacks.",
    leaves_at="token_request",
    stopped_at="check_scope",
    refused_by="scope.subject_token",
    lesson="RFC 8693 leaves this to policy. This server never lets an exchange add scope, so a "
    "breached API gains nothing that the user did not approve.",
)
PASSED_ON = Variant(
    "forwarded_token",
    "the API just forwards the user's token",
    "The API sends the backend the token that it was sent, in place of the exchanged one.",
    leaves_at="backend_request",
    stopped_at="check_exchanged_token",
    refused_by="access_token.audience",
    lesson="The token has the right scope but names the first API as its audience. A backend "
    "that took it would be open to every service that sees the user's tokens.",
)


@runner([USER], [ESCALATION, PASSED_ON])
def play(run: Run) -> None:
    def slip(steps: Steps, request: httpx.Request) -> httpx.Request:
        if steps is TOKEN and run.tries(ESCALATION):
            form = dict(parse_qsl(request.content.decode())) | {"scope": "invoices.read email"}
            return demo_client(run, "demo-api").request("token", form)
        if steps is BACKEND and run.tries(PASSED_ON):
            return resources.request(held, str(request.url))
        return request

    issuer = site_issuer()
    held = demo_client(run, "demo-web").earlier_grant(
        "resource_request", scope=resources.BOTH_SCOPES, resource=issuer.resources["api"]
    )
    with relaying(
        run, ("actor_token_request", "actor_token_response"), TOKEN, BACKEND, tamper=slip
    ):
        run.send(resources.RESOURCE, resources.request(held, issuer.endpoint("statement")))
