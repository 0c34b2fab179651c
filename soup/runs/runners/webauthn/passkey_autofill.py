"""A sign-in by conditional mediation, where the passkey itself names the account."""

from urllib.parse import urlsplit

import httpx

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.webauthn.actors import page
from soup.runs.runners.webauthn.actors.authenticator import SoftwareAuthenticator
from soup.runs.runners.webauthn.actors.browser import LOOK_ALIKE, PasskeyBrowser

CHECKS = {"account": "find_credential"} | dict.fromkeys(
    ("client_data", "authenticator_data", "assertion"), "verify_assertion"
)

PHISHING = Variant(
    "phishing_origin",
    "the form is on a look-alike site",
    "A look-alike site copies the form and relays the challenge. It has to use its own RP ID, "
    "since the browser would refuse the real one.",
    leaves_at="start_request",
    stopped_at="choose_passkey",
    refused_by="browser.offer",
    lesson="A passkey belongs to one RP ID, so there is nothing to pick. The site can still ask "
    "for a password, if the account has one.",
)
SWAPPED_HANDLE = Variant(
    "someone_elses_handle",
    "the user handle is someone else's",
    "The user signs with their own passkey, and then swaps in the other demo user's handle.",
    leaves_at="authentication_response",
    stopped_at="find_credential",
    refused_by="account.credential",
    lesson="The signature does not cover the user handle. A server that took the key by "
    "credential ID and the account by handle would have signed in the wrong person.",
)
DELETED_ACCOUNT = Variant(
    "deleted_account",
    "the account was deleted",
    "The user has deleted the account. The passkey is still on the device.",
    leaves_at="page_request",
    stopped_at="find_credential",
    refused_by="account.known",
    lesson="Deleting a record on the server does not reach the device, which goes on offering "
    "the passkey. The page can tell it with signalUnknownCredential().",
)


@runner([USER], [PHISHING, SWAPPED_HANDLE, DELETED_ACCOUNT])
def play(run: Run) -> None:
    browser = PasskeyBrowser(run, SoftwareAuthenticator(is_synced=True))
    own = page.enrol(browser, "page_request", run.inputs["user"])
    if run.tries(DELETED_ACCOUNT):
        with run.aside("page_request", "The user deletes the account"):
            request = httpx.Request("DELETE", page.url("account"), headers=own.authorization)
            run.send(("page_request", "page_request"), request)
    run.fetch(("page_request", "sign_in_page"), page.url("index"))
    text = "The run stands in for a browser that can offer passkeys in autofill."
    run.note("check_support", text, conditionalGet=True)
    begun = page.begin(run, "authentication", {})
    if run.tries(PHISHING):
        browser.origin, begun.options["rpId"] = LOOK_ALIKE, urlsplit(LOOK_ALIKE).hostname
    credential = browser.get_conditionally(begun.options)
    if run.tries(SWAPPED_HANDLE):
        other = PasskeyBrowser(run, SoftwareAuthenticator(is_synced=True))
        victim = page.enrol(other, "authentication_response", run.another_user())
        credential["response"]["userHandle"] = victim.user_handle
    page.finish(run, begun, credential, CHECKS)
