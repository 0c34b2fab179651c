"""Single sign-on with an unsolicited response (Profiles section 4.1.5)."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.saml.actors import tampering
from soup.runs.runners.saml.actors.browser import ASIDE, SamlBrowser
from soup.sandbox.html import Page
from soup.services.saml.site_parties import APP, OTHER_APP, absolute_url

UNSOLICITED = Variant(
    "unsolicited_response",
    "the app takes no unsolicited responses",
    "The user picks the portal's other app, which accepts only answers to its own requests.",
    leaves_at="select_app",
    stopped_at="check_unsolicited",
    refused_by="unsolicited.allowed",
    lesson="The assertion is genuine, but nothing ties it to this browser, so anyone could have "
    "planted it. A tile that links to the app, which then sends a request, has no such gap.",
)
WRONG_AUDIENCE = Variant(
    "wrong_audience",
    "another app passes its assertion on",
    "The user signs in to the other app. Whoever runs that app changes the unsigned Destination, "
    "and posts the response to the demo app to get in as the user.",
    leaves_at="select_app",
    stopped_at="check_assertion",
    refused_by="assertion.audience",
    lesson="Both apps trust the same key, so the signature passes. The signed Audience and "
    "Recipient are what keep one app's assertions out of another.",
)
REPLAYED = Variant(
    "replayed_assertion",
    "the response is posted again",
    "A thief finds the response in a proxy's log a moment later, and posts it from their own "
    "browser.",
    leaves_at="saml_response",
    stopped_at="check_replay",
    refused_by="replay.assertion",
    lesson="Every other check passes a second time. With no request to use up, only the list of "
    "used IDs stops a replay, so all of an app's servers must share it.",
)
DISGUISED = Variant(
    "stripped_in_response_to",
    "a stolen answer is passed off as unsolicited",
    "A thief has the answer to a request that the user's browser carried. They delete the "
    "InResponseTo of the unsigned Response, so that the app will look for no request.",
    leaves_at="saml_response",
    stopped_at="check_unsolicited",
    refused_by="unsolicited.disguised",
    lesson="The assertion has its own copy of InResponseTo, under the signature. That is the one "
    "to believe.",
)


@runner([USER], [UNSOLICITED, WRONG_AUDIENCE, REPLAYED, DISGUISED])
def play(run: Run) -> None:
    browser = SamlBrowser(run)
    with run.aside("user_authentication", "The portal asks who the user is"):
        sign_in_form = browser.get(ASIDE, absolute_url("idp-portal"))
    browser.sign_in(("user_authentication", "user_authentication"), sign_in_form)

    app = OTHER_APP if run.tries(UNSOLICITED) or run.tries(WRONG_AUDIENCE) else APP
    tile = {"sp": absolute_url("sp-metadata", app)}
    with watching(run, "choose_acs", assertion="build_assertion"):
        form = Page(
            browser.get(("select_app", "saml_response"), absolute_url("idp-launch"), tile).text
        )

    if run.variant is WRONG_AUDIENCE:
        browser, form.action = SamlBrowser(run), absolute_url("sp-acs", APP)
        with tampering.editing(form) as response:
            response.set("Destination", form.action)
    if run.tries(DISGUISED):
        with run.aside("saml_response", "The user starts a sign-in at the app"):
            form = Page(browser.follow(ASIDE, browser.open_app(ASIDE, APP)).text)
        with tampering.editing(form) as response:
            del response.attrib["InResponseTo"]
        browser = SamlBrowser(run)
    _deliver(run, browser, form)
    if run.tries(REPLAYED):
        _deliver(run, SamlBrowser(run), form)


def _deliver(run: Run, browser: SamlBrowser, form: Page) -> None:
    with watching(
        run,
        "verify_signature",
        unsolicited="check_unsolicited",
        assertion="check_assertion",
        replay="check_replay",
    ):
        redirect = browser.post_form(("saml_response", "resource_response"), form)
    browser.return_to_page(redirect)
