"""Front-Channel Logout: the browser tells each app, in a frame."""

import secrets

import httpx

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oidc.actors.logout import LOGOUT, sign_in
from soup.sandbox.html import Page

FORGED = Variant(
    "forged_logout",
    "another site embeds the logout address",
    "The user visits an attacker's page. It has a frame with the app's logout address, the "
    "provider's iss, and a guess at the sid.",
    leaves_at="logout_request",
    stopped_at="check_session",
    refused_by="session.sid",
    lesson="Nothing in the request is signed. An app that did not ask for sid, or did not compare "
    "it, could be signed out by any page on the web.",
)


@runner([USER], [FORGED])
def play(run: Run) -> None:
    app = sign_in(run, "frontchannel_logout")
    if run.tries(FORGED):
        guess = {"iss": site_issuer().url, "sid": secrets.token_urlsafe(16)}
        _load(run, app.browser, str(httpx.URL(app.logout_uri, params=guess)))
    page = Page(app.log_out("logout_page").text)
    for frame in page.frames:
        _load(run, app.browser, frame)
    app.browser.get(("finish_logout", "finish_logout"), page.links["continue"])


def _load(run: Run, browser: Browser, frame: str) -> None:
    with watching(run, "check_session", end="end_local_session"):
        browser.get(LOGOUT, frame)
