"""Resource indicators (RFC 8707): one grant, and a token for each API."""

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import demo_client, refresh_form

WRONG_AUDIENCE = Variant(
    "wrong_audience",
    "a token is sent to the other API",
    "The first API has been breached, and tries the token that it was sent at the second.",
    leaves_at="second_resource_request",
    stopped_at="check_second_token",
    refused_by="access_token.audience",
    lesson="The issuer, the user and the signature are all good. The aud claim keeps a leak at "
    "one API from opening the others, even where they use the same scope names.",
)
UNGRANTED = Variant(
    "ungranted_resource",
    "the client names a third API",
    "The client refreshes for an API that the server knows, but that the user was not asked about.",
    leaves_at="refresh_request",
    stopped_at="check_refresh_token",
    refused_by="resource.not_granted",
    lesson="The resources in the authorization request bound the grant, as its scope does.",
)


@runner([USER], [WRONG_AUDIENCE, UNGRANTED])
def play(run: Run) -> None:
    client, known = demo_client(run, "demo-web"), site_issuer().resources
    both = [known["api"], known["billing"]]
    attempt = client.begin("authorization_request", scope=resources.BOTH_SCOPES, resource=both)
    tokens = client.finish(attempt, Browser(run).authorize(attempt.query), resource=known["api"])
    resources.call(run, tokens)
    if not run.tries(WRONG_AUDIENCE):
        form = refresh_form(tokens)
        form["resource"] = known["mcp" if run.tries(UNGRANTED) else "billing"]
        tokens = client.token(form, ("refresh_request", "refresh_response"))
    steps = ("second_resource_request", "second_resource_response")
    run.send(steps, resources.request(tokens, site_issuer().endpoint("invoices")))
