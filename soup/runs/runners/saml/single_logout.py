"""Single logout from two apps, by redirects (Profiles section 4.4)."""

import httpx

from soup.runs.engine import responses
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.saml.actors.browser import ASIDE, SamlBrowser
from soup.sandbox.html import Page
from soup.services.saml import names
from soup.services.saml.site_parties import APP, OTHER_APP, absolute_url, demo_app
from soup.services.saml.wire import bindings

UNSIGNED = Variant(
    "unsigned_logout",
    "the logout request is not signed",
    "The request reaches the identity provider with no SigAlg or Signature, as it would from "
    "anyone who had learned the user's NameID and SessionIndex.",
    leaves_at="logout_request",
    stopped_at="check_logout_request",
    refused_by="signature.present",
    lesson="An AuthnRequest may go unsigned, but a LogoutRequest sent by redirect or POST may not. "
    "Otherwise one link could log the user out of every app.",
)
FORGED = Variant(
    "forged_logout",
    "one app poses as the identity provider",
    "The first app writes to the other app in the identity provider's name, and signs the request "
    "with its own key.",
    leaves_at="propagate_logout",
    stopped_at="check_propagated_request",
    refused_by="signature.key",
    lesson="A good signature from some known party is not enough. It must verify with a key of the "
    "party that the Issuer names.",
)


@runner([USER], [UNSIGNED, FORGED])
def play(run: Run) -> None:
    browser = SamlBrowser(run)
    with run.aside("user_logout", "Earlier, the user signed in to both apps"):
        page = _sign_in_to_both(browser)
    with watching(run, "end_local_session"):
        redirect = browser.post_form(("user_logout", "logout_request"), page)

    link = httpx.URL(redirect.headers["Location"])
    if run.tries(UNSIGNED):
        link = link.copy_remove_param("SigAlg").copy_remove_param("Signature")
    with watching(run, "check_logout_request"):
        redirect = browser.get(("logout_request", "propagate_logout"), str(link))

    onward = _forge(redirect) if run.tries(FORGED) else redirect.headers["Location"]
    with watching(run, "check_propagated_request", session="end_other_session"):
        redirect = browser.get(("propagate_logout", "participant_response"), onward)
    with watching(run, "end_idp_session"):
        redirect = browser.follow(("participant_response", "logout_response"), redirect)
    with watching(run, "check_logout_response"):
        browser.follow(("logout_response", "logout_result"), redirect)

    with run.aside("logout_result", "The user opens the other app again"):
        target = browser.open_app(ASIDE, OTHER_APP).headers.get("Location", "").partition("?")[0]
    rule = "The other app must now send the user to sign in."
    run.compare("logout_result", "logout.ended", rule, target, absolute_url("idp-sso"))


def _sign_in_to_both(browser: SamlBrowser) -> Page:
    """The first app's page. An artifact keeps the messages short, and the portal keeps them few."""
    sign_in_form = browser.follow(ASIDE, browser.open_app(ASIDE, OTHER_APP, binding="artifact"))
    browser.follow(ASIDE, browser.sign_in(ASIDE, sign_in_form))
    tile = {"sp": absolute_url("sp-metadata", APP)}
    form = Page(browser.get(ASIDE, absolute_url("idp-launch"), tile).text)
    return Page(browser.follow(ASIDE, browser.post_form(ASIDE, form)).text)


def _forge(redirect: httpx.Response) -> str:
    request, _ = bindings.decode("SAMLRequest", responses.members(redirect)["SAMLRequest"])
    url = absolute_url("sp-slo", OTHER_APP)
    return bindings.encode(names.REDIRECT, url, request, key=demo_app(APP).key).link
