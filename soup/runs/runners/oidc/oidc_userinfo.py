"""What a relying party does with a user who has signed in: read their claims, or log them out."""

import secrets

from soup.idp import audiences as addresses
from soup.runs.engine import inputs
from soup.runs.engine import responses as answers
from soup.runs.engine.run import Run
from soup.runs.engine.runner import Variant, runner
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser, another_user
from soup.runs.runners.oauth2.actors.client import ATTACKER, Client, Json, demo_client
from soup.runs.runners.oidc.actors import id_tokens


def _sign_in(client: Client, browser: Browser, step: str, **parameters: str) -> tuple[Json, str]:
    """The tokens, and the subject of the validated ID token."""
    run = client.run
    with run.aside(step, f"Beforehand, {browser.user} signs in"):
        attempt = client.begin(step, pkce=True, **parameters)
        tokens = client.finish(attempt, browser.authorize(attempt.query))
        claims = id_tokens.validate(run, tokens["id_token"], id_tokens.fetch_keys(run), attempt)
    return tokens, claims["sub"]


SUBSTITUTED = Variant(
    "substituted_token",
    "the access token is another user's",
    "The relying party has been slipped an access token that belongs to a different user.",
    at="userinfo_request",
    check="check_subject",
    sign="The sub must",
    lesson="The provider answers truthfully about whoever owns the token. Without this check, "
    "one user's name and email address would be stored on another's account.",
)
WRONG_KIND = Variant(
    "id_token_as_access_token",
    "the ID token is sent instead",
    "The relying party puts the ID token in the Authorization header.",
    at="userinfo_request",
    check="validate_access_token",
    sign="invalid_token.*another kind",
    lesson="The same key signed both. An ID token tells a client who signed in and grants "
    "nothing, and the typ header keeps it from passing for an access token.",
)


@runner([inputs.USER, inputs.OPENID_SCOPE], [SUBSTITUTED, WRONG_KIND])
def oidc_userinfo(run: Run) -> None:
    client = demo_client(run, "demo-web")
    tokens, subject = _sign_in(client, Browser(run), "hold_tokens")
    run.note("hold_tokens", "Kept these from the sign-in.", sub=subject, scope=tokens["scope"])
    if run.tries(SUBSTITUTED):
        tokens = client.earlier_grant("userinfo_request", Browser(run, another_user(run)))
    if run.tries(WRONG_KIND):
        tokens["access_token"] = tokens["id_token"]
    request = resources.request(tokens, addresses.url("userinfo"))
    claims = answers.members(run.send(("userinfo_request", "userinfo_response"), request))
    run.compare("check_subject", "The sub must be the ID token's.", claims["sub"], subject)
    run.note("update_profile", "Stores the claims with the account.", **claims)


OPEN_REDIRECT = Variant(
    "unregistered_redirect_uri",
    "the way back leads to an attacker",
    "An attacker crafts a logout link that returns to a fake sign-in page on their own site.",
    at="logout_request",
    check="validate_logout_request",
    sign="invalid_request.*post_logout_redirect_uri is not",
    lesson="The link starts at the real provider, so it looks safe. Matching the address against "
    "the registration keeps the provider from being an open redirector.",
)


@runner([inputs.USER], [OPEN_REDIRECT])
def rp_initiated_logout(run: Run) -> None:
    client, browser = demo_client(run, "demo-web"), Browser(run)
    tokens, _ = _sign_in(client, browser, "start_logout", scope="openid")
    state = secrets.token_urlsafe(16)
    run.note("end_local_session", "Keeps the ID token, and makes a new state.", state=state)
    back = f"{ATTACKER}/sign-in" if run.tries(OPEN_REDIRECT) else client.redirect_uri
    query = {
        "id_token_hint": tokens["id_token"],
        "client_id": client.id,
        "post_logout_redirect_uri": back,
        "state": state,
    }
    page = browser.open(("logout_request", "confirm_logout"), addresses.url("logout"), query)
    response = browser.submit(("confirm_logout", "logout_response"), page)
    rule = "The state must be the one that this logout started with."
    run.compare("check_state", rule, response.get("state"), state)
    with run.aside("check_state", "Afterwards, a silent sign-in shows that the session has ended"):
        silent = client.begin("check_state", scope="openid", prompt="none")
        browser.ask(silent.query, expect="login_required")
