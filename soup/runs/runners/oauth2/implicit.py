"""The implicit grant, and the two attacks that it is deprecated for."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import (
    OWN_CALLBACK,
    Attempt,
    OAuthClient,
    demo_client,
    registered_client,
)
from soup.runs.runners.oauth2.inputs import SCOPE

ANY_OTHER_CLIENT = Variant(
    "ordinary_client",
    "the server has turned the grant off",
    "An app that was written for this grant asks for a token as demo-public, an ordinary client.",
    leaves_at="authorization_request",
    stopped_at="check_authorization_request",
    refused_by="unsupported_response_type",
    lesson="RFC 9700 tells clients not to use this grant, and a server can hold them to that. The "
    "sandbox does, for every client but a run's own. The app has to ask for a code, with PKCE.",
)
FORGED_STATE = Variant(
    "forged_state",
    "an attacker forges the state",
    "An attacker lures the victim to the callback with the attacker's own token in the fragment, "
    "and a guess at the state.",
    leaves_at="authorization_response",
    stopped_at="check_state",
    refused_by="response.state",
    lesson="The state keeps a token out of someone else's browser. It does nothing against an "
    "attacker who swaps the token in their own, as the plain run shows.",
)


@runner([USER, SCOPE], [ANY_OTHER_CLIENT, FORGED_STATE])
def play(run: Run) -> None:
    def authorize(client: OAuthClient, user: str = "") -> tuple[Attempt, dict[str, str]]:
        attempt = client.begin("create_state", pkce=False, response_type="token")
        return attempt, Browser(run, user).authorize(attempt.query)

    client = registered_client(
        run,
        "create_state",
        redirect_uris=[OWN_CALLBACK],
        grant_types=["implicit"],
        response_types=["token"],
        token_endpoint_auth_method="none",
    )
    attempt, response = authorize(
        demo_client(run, "demo-public") if run.tries(ANY_OTHER_CLIENT) else client
    )
    if run.tries(FORGED_STATE):
        with run.aside("authorization_response", "The attacker gets a token in their own browser"):
            _, response = authorize(client, run.another_user())
    text = (
        "Reads the fragment. The token was in the address bar, so the browser's history and every "
        "script on the page have seen it too."
    )
    run.note("extract_token", text, access_token=response["access_token"])
    attempt.check_response(run, response)
    resources.call(run, response)

    why = "Why it is deprecated: an attacker who read that address signs in to the app as"
    with run.aside("resource_response", f"{why} {run.another_user()}"):
        attempt, own = authorize(client, run.another_user())
    with run.aside(
        "resource_response",
        "They swap in the leaked token, and the app serves them the victim's data",
    ):
        own["access_token"] = response["access_token"]
        attempt.check_response(run, own)
        resources.call(run, own)
    text = (
        "Nothing stopped the swap. The state was the attacker's own, and nothing ties a token to "
        "the request that it answers. A code with PKCE is tied to it."
    )
    run.note("resource_response", text)
    run.conclusion = (
        "Yet it is deprecated: under the last step an attacker signs in with the user's "
        "leaked token, and no check can tell."
    )
