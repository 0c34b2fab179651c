"""Signing in from a native app (RFC 8252)."""

import secrets

from soup.runs.engine import responses
from soup.runs.engine.inputs import USER, Input
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import (
    OWN_CALLBACK,
    new_client,
)
from soup.runs.runners.oauth2.inputs import SCOPE

# What the app registers, for each way back to it.
REDIRECT_URIS = {
    "loopback": "http://127.0.0.1/callback",
    "private-use scheme": "com.example.app:/callback",
    "claimed https": OWN_CALLBACK,
}
REDIRECT = Input("redirect", "Way back to the app", choices=REDIRECT_URIS.keys)

INTERCEPTED = Variant(
    "intercepted_code",
    "another app catches the redirect",
    "A malicious app on the device is handed the redirect. It has the code, and the client_id "
    "from the real app's package, and makes up a code_verifier.",
    leaves_at="token_request",
    stopped_at="check_code",
    refused_by="pkce.verifier",
    lesson="Any app can claim a scheme or listen on a port, and a secret shipped in an app is no "
    "secret. Only the verifier never left the real app. A claimed https address is safer still, "
    "since the system hands it only to the domain owner's app.",
)
OTHER_PATH = Variant(
    "other_path",
    "the redirect URI has another path",
    "An app asks for the code at the registered scheme and host, with a path of its own.",
    leaves_at="prepare_redirect",
    stopped_at="check_authorization_request",
    refused_by="redirect_uri.unregistered",
    lesson="A loopback address may have any port, and that is the only exception. The rest must "
    "match exactly.",
)


@runner([USER, SCOPE, REDIRECT], [INTERCEPTED, OTHER_PATH])
def play(run: Run) -> None:
    app = new_client(
        run,
        "register_app",
        application_type="native",
        redirect_uris=[REDIRECT_URIS[run.inputs["redirect"]]],
        grant_types=["authorization_code", "refresh_token"],
        token_endpoint_auth_method="none",
    )
    # A port from the range that a system hands out.
    uri = app.redirect_uri.replace("127.0.0.1", f"127.0.0.1:{49152 + secrets.randbelow(16384)}")
    if run.tries(OTHER_PATH):
        uri = uri.replace("/callback", "/other")
    text = "The run has no device: it listens nowhere, and reads the redirect from its Location."
    run.note("prepare_redirect", text, redirect_uri=uri)
    attempt, browser = app.begin("create_verifier", redirect_uri=uri), Browser(run)
    steps = ("user_approval", "authorization_response")
    redirect = browser.post_form(
        steps, browser.ask(attempt.query), user=browser.user, decision="approve"
    )
    response, arrived_at = (
        responses.members(redirect),
        redirect.headers["Location"].partition("?")[0],
    )
    attempt.check_response(run, response)
    rule = "The response must arrive at the redirect URI that was stored with this state."
    run.compare("check_state", "response.redirect_uri", rule, arrived_at, uri)
    form = attempt.redemption(response["code"])
    if run.tries(INTERCEPTED):
        form["code_verifier"] = secrets.token_urlsafe(32)
    resources.call(run, app.token(form))
