"""A logout that the relying party starts."""

import secrets

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import ATTACKER, demo_client
from soup.runs.runners.oidc.actors.relying_party import earlier_sign_in

OPEN_REDIRECT = Variant(
    "unregistered_redirect_uri",
    "the way back leads to an attacker",
    "An attacker crafts a logout link that returns to a fake sign-in page on their own site.",
    leaves_at="logout_request",
    stopped_at="validate_logout_request",
    refused_by="post_logout_redirect_uri.unregistered",
    lesson="The link starts at the real provider, so it looks safe. Matching the address against "
    "the registration keeps the provider from being an open redirector.",
)


@runner([USER], [OPEN_REDIRECT])
def play(run: Run) -> None:
    client, browser = demo_client(run, "demo-web"), Browser(run)
    tokens, _ = earlier_sign_in(client, browser, "start_logout", scope="openid")
    state = secrets.token_urlsafe(16)
    run.note("end_local_session", "Keeps the ID token, and makes a new state.", state=state)
    back = f"{ATTACKER}/sign-in" if run.tries(OPEN_REDIRECT) else client.redirect_uri
    query = {
        "id_token_hint": tokens["id_token"],
        "client_id": client.id,
        "post_logout_redirect_uri": back,
        "state": state,
    }
    page = browser.open(
        ("logout_request", "confirm_logout"), site_issuer().endpoint("logout"), query
    )
    response = browser.submit(("confirm_logout", "logout_response"), page)
    rule = "The state must be the one that this logout started with."
    run.compare("check_state", "response.state", rule, response.get("state"), state)
    with run.aside("check_state", "Afterwards, a silent sign-in shows that the session has ended"):
        silent = client.begin("check_state", scope="openid", prompt="none")
        browser.ask(silent.query, expect="login_required")
