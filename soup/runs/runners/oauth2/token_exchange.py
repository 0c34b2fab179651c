"""Token exchange (RFC 8693): an API trades the user's token for one that its backend takes."""

from soup.idp.grant_types import TOKEN_EXCHANGE
from soup.idp.grants.token_exchange import ACCESS_TOKEN_TYPE
from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import demo_client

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
    "The API skips the exchange, and sends the backend the token that it was sent.",
    leaves_at="backend_request",
    stopped_at="check_exchanged_token",
    refused_by="access_token.audience",
    lesson="The token has the right scope but names the first API as its audience. A backend "
    "that took it would be open to every service that sees the user's tokens.",
)


@runner([USER], [ESCALATION, PASSED_ON])
def play(run: Run) -> None:
    api, backend = demo_client(run, "demo-api"), ("backend_request", "backend_response")
    held = demo_client(run, "demo-web").earlier_grant(
        "resource_request", scope=resources.BOTH_SCOPES
    )
    with run.serving(resources.RESOURCE, resources.request(held)):
        text = (
            "The sandbox's API checks the token and answers with no backend. The run makes the "
            "calls of an API that needs one, with the API's credentials."
        )
        run.note("check_access_token", text)
        if run.tries(PASSED_ON):
            run.send(backend, resources.request(held, site_issuer().endpoint("invoices")))
            return
        steps = ("actor_token_request", "actor_token_response")
        actor = api.token({"grant_type": "client_credentials"}, steps)
        form = {
            "grant_type": TOKEN_EXCHANGE,
            "subject_token": held["access_token"],
            "subject_token_type": ACCESS_TOKEN_TYPE,
            "actor_token": actor["access_token"],
            "actor_token_type": ACCESS_TOKEN_TYPE,
            "resource": site_issuer().resources["billing"],
            "scope": "invoices.read email" if run.tries(ESCALATION) else "invoices.read",
        }
        run.send(backend, resources.request(api.token(form), site_issuer().endpoint("invoices")))
