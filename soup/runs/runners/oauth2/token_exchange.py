"""Flows that give each API a token of its own: token exchange and resource indicators."""

from soup.idp import audiences as addresses
from soup.idp.clients.metadata import TOKEN_EXCHANGE
from soup.idp.grants.token_exchange import ACCESS_TOKEN_TYPE
from soup.runs.engine import inputs
from soup.runs.engine.run import Run
from soup.runs.engine.runner import Variant, runner
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import demo_client

_BOTH_SCOPES = "orders.read invoices.read"

ESCALATION = Variant(
    "wider_scope",
    "the API asks for more than the user gave",
    "The API asks that the new token also have the email scope, which the user's token lacks.",
    at="token_request",
    check="check_scope",
    sign="invalid_scope.*subject_token",
    lesson="RFC 8693 leaves this to policy. This server never lets an exchange add scope, so a "
    "breached API gains nothing that the user did not approve.",
)
PASSED_ON = Variant(
    "forwarded_token",
    "the API just forwards the user's token",
    "The API skips the exchange, and sends the backend the token that it was sent.",
    at="backend_request",
    check="check_exchanged_token",
    sign="invalid_token.*audience",
    lesson="The token has the right scope but names the first API as its audience. A backend "
    "that took it would be open to every service that sees the user's tokens.",
)


@runner([inputs.USER], [ESCALATION, PASSED_ON])
def token_exchange(run: Run) -> None:
    api, backend = demo_client(run, "demo-api"), ("backend_request", "backend_response")
    held = demo_client(run, "demo-web").earlier_grant("resource_request", scope=_BOTH_SCOPES)
    with run.serving(resources.RESOURCE, resources.request(held)):
        text = (
            "The sandbox's API checks the token and answers with no backend. The run makes the "
            "calls of an API that needs one, with the API's credentials."
        )
        run.note("check_access_token", text)
        if run.tries(PASSED_ON):
            run.send(backend, resources.request(held, addresses.url("invoices")))
            return
        steps = ("actor_token_request", "actor_token_response")
        actor = api.token({"grant_type": "client_credentials"}, steps)
        form = {
            "grant_type": TOKEN_EXCHANGE,
            "subject_token": held["access_token"],
            "subject_token_type": ACCESS_TOKEN_TYPE,
            "actor_token": actor["access_token"],
            "actor_token_type": ACCESS_TOKEN_TYPE,
            "resource": addresses.resources()["billing"],
            "scope": "invoices.read email" if run.tries(ESCALATION) else "invoices.read",
        }
        run.send(backend, resources.request(api.token(form), addresses.url("invoices")))


WRONG_AUDIENCE = Variant(
    "wrong_audience",
    "a token is sent to the other API",
    "The first API has been breached, and tries the token that it was sent at the second.",
    at="second_resource_request",
    check="check_second_token",
    sign="invalid_token.*audience",
    lesson="The issuer, the user and the signature are all good. The aud claim keeps a leak at "
    "one API from opening the others, even where they use the same scope names.",
)
UNGRANTED = Variant(
    "ungranted_resource",
    "the client names a third API",
    "The client refreshes for an API that the server knows, but that the user was not asked about.",
    at="refresh_request",
    check="check_refresh_token",
    sign="invalid_target.*did not grant",
    lesson="The resources in the authorization request bound the grant, as its scope does.",
)


@runner([inputs.USER], [WRONG_AUDIENCE, UNGRANTED])
def resource_indicators(run: Run) -> None:
    client, known = demo_client(run, "demo-web"), addresses.resources()
    both = [known["api"], known["billing"]]
    attempt = client.begin("authorization_request", scope=_BOTH_SCOPES, resource=both)
    tokens = client.finish(attempt, Browser(run).authorize(attempt.query), resource=known["api"])
    resources.call(run, tokens)
    if not run.tries(WRONG_AUDIENCE):
        form = {
            "grant_type": "refresh_token",
            "refresh_token": tokens["refresh_token"],
            "resource": known["mcp" if run.tries(UNGRANTED) else "billing"],
        }
        tokens = client.token(form, ("refresh_request", "refresh_response"))
    steps = ("second_resource_request", "second_resource_response")
    run.send(steps, resources.request(tokens, addresses.url("invoices")))
