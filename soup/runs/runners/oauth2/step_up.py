"""Step-up authentication (RFC 9470): an API asks for a second factor."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import challenges, resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import (
    Json,
    OAuthClient,
    demo_client,
    refresh_form,
)

RETRY: Steps = ("retry_request", "resource_response")

STRIPPED = Variant(
    "stripped_acr_values",
    "an attacker deletes acr_values",
    "An attacker who can pass only the first factor deletes acr_values from the address in their "
    "browser, and signs in again.",
    leaves_at="authorization_request",
    stopped_at="check_access_token",
    refused_by="access_token.acr",
    lesson="The server was asked for nothing more, and issued a new token. The request is only a "
    "wish: what enforces the step-up is the API's check of acr.",
)
NO_SECOND_FACTOR = Variant(
    "no_second_factor",
    "the user has no second factor",
    "The user's phone is out of reach, so they approve with no one-time code.",
    leaves_at="user_authentication",
    stopped_at="check_requirements",
    refused_by="second_factor.missing",
    lesson="A weaker token would be challenged again, and the client would send the user round "
    "the same loop for ever.",
)
REFRESHED = Variant(
    "refreshed_token",
    "the client just refreshes its token",
    "The client treats the 401 like any other, and uses its refresh token.",
    leaves_at="challenge",
    stopped_at="check_access_token",
    refused_by="access_token.acr",
    lesson="The token is new, but the sign-in behind it is the same. A refresh changes neither "
    "acr nor auth_time.",
)


@runner([USER], [STRIPPED, NO_SECOND_FACTOR, REFRESHED])
def play(run: Run) -> None:
    client, browser = demo_client(run, "demo-public"), Browser(run, approval="user_authentication")
    ordinary = client.earlier_grant("resource_request", browser)
    request, steps = resources.payment(ordinary, "transfers"), ("resource_request", "challenge")
    asked = challenges.parameters(run.send(steps, request, "insufficient_user_authentication"))
    if run.tries(REFRESHED):
        with run.aside("challenge", "The client refreshes its token"):
            tokens = client.token(refresh_form(ordinary))
    else:
        tokens = _sign_in_again(client, browser, asked["acr_values"], asked["max_age"])
    run.send(RETRY, resources.payment(tokens, "transfers"))


def _sign_in_again(client: OAuthClient, browser: Browser, acr_values: str, max_age: str) -> Json:
    run = client.run
    attempt = client.begin("authorization_request", acr_values=acr_values, max_age=max_age)
    query = dict(attempt.query)
    if run.tries(STRIPPED):
        del query["acr_values"]
    page, typed = browser.ask(query), {}
    if "shown-code" in page.texts and not run.tries(NO_SECOND_FACTOR):
        typed["one_time_code"] = page.texts["shown-code"]
        text = "No demo user has a phone, so the page shows the code. The run types it."
        run.note("user_authentication", text, **typed)
    return client.finish(attempt, browser.decide(page, **typed))
