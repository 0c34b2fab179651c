"""The authorization code grant, without PKCE."""

import secrets
from dataclasses import replace

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import ATTACKER, demo_client
from soup.runs.runners.oauth2.inputs import SCOPE

FORGED_STATE = Variant(
    "forged_state",
    "an attacker forges the state",
    "An attacker approves the client for their own account and keeps the code. They lure the "
    "victim's browser to the callback with it, and with a guess at the state.",
    leaves_at="authorization_response",
    stopped_at="check_state",
    refused_by="response.state",
    lesson="The code is genuine, so the server would redeem it, and the victim would be working "
    "in the attacker's account. Only the client can tell that this browser never asked for it.",
)
FOREIGN_REDIRECT = Variant(
    "unregistered_redirect_uri",
    "the redirect_uri is the attacker's",
    "An attacker sends the victim a link with the real client's id and their own redirect_uri.",
    leaves_at="authorization_request",
    stopped_at="check_authorization_request",
    refused_by="redirect_uri.unregistered",
    lesson="The server shows the error itself and redirects nowhere. Had it matched the address "
    "loosely, the victim's code would have gone to the attacker.",
)
MIX_UP = Variant(
    "mix_up",
    "a rogue server mixes the client up",
    "The user picks a rogue authorization server, which the client also trusts. It passes the "
    "browser on to the honest one, hoping to be sent the honest server's code.",
    leaves_at="authorization_request",
    stopped_at="check_state",
    refused_by="response.issuer",
    lesson="The state is right, so it is no help here. Without iss, the client would have posted "
    "the code to the rogue server's token endpoint.",
)
DENIED = Variant(
    "user_denies",
    "the user says no",
    "The user reads what the client wants, and presses Deny.",
    leaves_at="user_approval",
    stopped_at="user_approval",
    refused_by="consent.denied",
    lesson="The browser still returns to the client, with an error and the state in place of a "
    "code. A client has to expect this answer.",
)
CHANGED_REDIRECT = Variant(
    "changed_redirect_uri",
    "the redirect_uri changes on the way",
    "The code is redeemed with another of the client's registered addresses than it was sent to.",
    leaves_at="token_request",
    stopped_at="check_code",
    refused_by="authorization_code.redirect_uri",
    lesson="Being registered is not enough: a code is bound to the very address that received it. "
    "So a code that was steered elsewhere fails when the client redeems it as usual.",
)
REPLAYED_CODE = Variant(
    "replayed_code",
    "the code is used twice",
    "The code has leaked, and is presented again after the client has redeemed it.",
    leaves_at="token_request",
    stopped_at="check_code",
    refused_by="authorization_code.reused",
    lesson="The server cannot tell which of the two was the thief, so it also revokes the tokens "
    "that the first one got.",
)


@runner(
    [USER, SCOPE],
    [FORGED_STATE, FOREIGN_REDIRECT, MIX_UP, DENIED, CHANGED_REDIRECT, REPLAYED_CODE],
)
def play(run: Run) -> None:
    client, browser = demo_client(run, "demo-web"), Browser(run)
    attempt = client.begin("create_state", pkce=False)
    query = dict(attempt.query)
    if run.tries(FOREIGN_REDIRECT):
        query["redirect_uri"] = f"{ATTACKER}/callback"
    if run.tries(MIX_UP):
        attempt = replace(attempt, issuer=ATTACKER)
    page = browser.ask(query)
    if run.tries(FORGED_STATE):
        with run.aside("authorization_response", "The attacker gets a code in their own browser"):
            own = query | {"state": secrets.token_urlsafe(16)}
            response = Browser(run, run.another_user()).authorize(own)
        response["state"] = secrets.token_urlsafe(16)
        browser.get(("authorization_response", "check_state"), client.redirect_uri, response)
    else:
        response = browser.decide(page, "deny" if run.tries(DENIED) else "approve")
    attempt.check_response(run, response)

    form = attempt.redemption(response["code"])
    if run.tries(CHANGED_REDIRECT):
        form["redirect_uri"] = "http://127.0.0.1/callback"
    tokens = client.token(form)
    if run.tries(REPLAYED_CODE):
        try:
            client.token(form)
        except Stop:
            with run.aside("check_code", "Afterwards, the first access token is tried"):
                resources.call(run, tokens, expect="invalid_token")
            raise
    resources.call(run, tokens)
