"""A single-page app and its backend for frontend (RFC 10017 section 6.1), the site's demo one."""

from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from django.urls import reverse

from soup.runs.engine import responses
from soup.runs.engine.inputs import USER
from soup.runs.engine.relaying import relaying
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.user_agent import UserAgent
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors import injected_script, resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import ATTACKER, TOKEN, OAuthClient
from soup.sandbox.addresses import site_url
from soup.sandbox.html import Page
from soup.services.demo.bff import CSRF_HEADER

SESSION: Steps = ("session_request", "session_response")
PROXY: Steps = ("proxy_request", "proxy_response")

FORGED_CALL = Variant(
    "forged_call",
    "a page on a sibling subdomain calls the BFF",
    "The user opens a page on a subdomain that an attacker has taken over. It is the same site, so "
    "its request has even the Strict cookie. It cannot add a header without a preflight.",
    leaves_at="proxy_request",
    stopped_at="check_proxy_request",
    refused_by="csrf.header",
    lesson="The header is no secret. It works because a browser asks before it lets another "
    "origin send one, and the BFF never agrees.",
)
FOREIGN_TARGET = Variant(
    "foreign_target",
    "injected script names its own server as the API",
    "Script in the page has the cookie sent and adds the header, as the app does. It asks the BFF "
    "to forward a call to the attacker's server, which would then receive the access token.",
    leaves_at="proxy_request",
    stopped_at="check_proxy_request",
    refused_by="proxy.target",
    lesson="The BFF looks the path up in a fixed list, and never builds an address from it. The "
    "script could still have read the orders, for as long as the page stayed open.",
)
OWN_CODE = Variant(
    "script_gets_code",
    "injected script gets a code of its own",
    "Script in the page has no token to steal. So it starts a flow with its own verifier, "
    "reads the code from the pop-up's address, and tries to redeem it.",
    leaves_at="token_request",
    stopped_at="check_code",
    refused_by="client.method",
    lesson="PKCE is no help, since the script made the verifier. The client's credentials are what "
    "it lacks. Against an app with no backend, the same attack succeeds.",
)
PLANTED_CODE = Variant(
    "planted_code",
    "an attacker plants their own code",
    "An attacker begins a sign-in as themselves, stops before the callback, and has the user's "
    "browser open that address.",
    leaves_at="authorization_response",
    stopped_at="check_state",
    refused_by="response.state",
    lesson="The callback is a navigation, so it cannot have the custom header. The state, tied to "
    "a cookie, keeps the user out of the attacker's account.",
)


class _Frontend(UserAgent):
    """The browser at the app's site, whose cookies the provider never sees."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        # The BFF's cookies are Secure, even where the site has no https.
        policy = DefaultCookiePolicy(secure_protocols=("https", "http"))
        self._cookies = httpx.Cookies(CookieJar(policy))

    def call(self, steps: Steps, path: str, *, own_origin: bool = True) -> httpx.Response:
        url = site_url("demo:bff") + path
        headers = {CSRF_HEADER: "1"} if own_origin else {"Sec-Fetch-Site": "same-site"}
        return self.send(steps, httpx.Request("GET", url, headers=headers))

    def leave_for(self, provider: Browser) -> httpx.Response:
        """Goes to sign in. The answer is the provider's redirect, not yet followed."""
        with watching(self.run, "create_verifier"):
            away = self.get(("login_request", "authorization_request"), reverse("demo:bff_login"))
        page = provider.get(("authorization_request", "user_approval"), away.headers["Location"])
        steps = ("user_approval", "authorization_response")
        return provider.post_form(steps, Page(page.text), user=provider.user, decision="approve")

    def come_back(self, redirect: httpx.Response) -> None:
        with watching(self.run, "check_state", tokens="store_tokens"), relaying(self.run, TOKEN):
            self.get(("authorization_response", "session_cookie"), redirect.headers["Location"])


@runner([USER], [FORGED_CALL, FOREIGN_TARGET, OWN_CODE, PLANTED_CODE])
def play(run: Run) -> None:
    app, provider = _Frontend(run), Browser(run)
    if run.variant is OWN_CODE:
        _steal_a_code(run, app, provider)
        return
    app.call(SESSION, "session")
    redirect = app.leave_for(provider)
    if run.tries(PLANTED_CODE):
        with run.aside("authorization_response", "Elsewhere, the attacker begins a sign-in"):
            redirect = _Frontend(run).leave_for(Browser(run, run.another_user()))
    app.come_back(redirect)
    with run.aside("session_cookie", "The app loads again, and asks once more"):
        app.call(SESSION, "session")

    target = f"{ATTACKER}/collect" if run.tries(FOREIGN_TARGET) else "orders"
    own_origin = not run.tries(FORGED_CALL)
    with watching(run, "check_proxy_request"), relaying(run, resources.RESOURCE):
        app.call(PROXY, f"api/{target}", own_origin=own_origin)
    run.conclusion = "The tokens are shown here, but were never sent to the browser."


def _steal_a_code(run: Run, app: _Frontend, provider: Browser) -> None:
    with run.aside("session_request", f"Beforehand, {provider.user} signs in to the app"):
        app.come_back(app.leave_for(provider))
        # Anyone can read the client's ID, redirect URI and scope in this redirect.
        asked = responses.members(app.get(SESSION, reverse("demo:bff_login")))
    run.tries(OWN_CODE)
    script = OAuthClient(run, asked["client_id"], None, asked["redirect_uri"])
    script.token(injected_script.own_code(script, provider, "token_request", asked["scope"]))
