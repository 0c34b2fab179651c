"""The registration ceremony, which gives a new account its passkey."""

from soup.runs.engine.inputs import USER, Input
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.webauthn.actors import page
from soup.runs.runners.webauthn.actors.authenticator import SoftwareAuthenticator
from soup.runs.runners.webauthn.actors.browser import LOOK_ALIKE, PasskeyBrowser
from soup.sandbox.users import DEMO_USERS

ATTESTATION = Input(
    "attestation",
    "Attestation",
    choices=lambda: ("none", "direct"),
    help="With direct, the new key signs its own attestation statement.",
)
CHECKS = {
    "client_data": "check_client_data",
    "authenticator_data": "check_authenticator_data",
    "attestation": "check_attestation",
    "credential": "store_credential",
}

PHISHING = Variant(
    "phishing_origin",
    "a look-alike site asks for the passkey",
    "The user is on a look-alike site, which passes on the real site's options.",
    leaves_at="check_rp_id",
    stopped_at="check_rp_id",
    refused_by="browser.rp_id",
    lesson="The browser knows which page is asking, even when the user does not. The "
    "authenticator was never called.",
)
NO_VERIFICATION = Variant(
    "no_user_verification",
    "the PIN is skipped",
    "A script in the page changes userVerification to discouraged, so a touch is enough.",
    leaves_at="check_rp_id",
    stopped_at="check_authenticator_data",
    refused_by="authenticator_data.user_verified",
    lesson="Options are only requests, and they pass through the page. The server has to check "
    "the UV flag itself.",
)
ALREADY_REGISTERED = Variant(
    "already_registered",
    "the device already has a passkey for the account",
    "The user is signed in, and tries to add a second passkey on the same device.",
    leaves_at="options_request",
    stopped_at="create_key",
    refused_by="authenticator.excluded",
    lesson="Without excludeCredentials the new passkey would replace the old one on the device, "
    "and the site would keep a key that nobody holds.",
)
TAKEN_ID = Variant(
    "someone_elses_credential",
    "the credential ID is someone else's",
    "An attacker has learned another user's credential ID, and has a home-made authenticator "
    "give it to a new key.",
    leaves_at="options_request",
    stopped_at="store_credential",
    refused_by="credential.unique",
    lesson="The authenticator chooses the ID, so it can be anything. A site that saved it over "
    "the old record would lock the other user out.",
)


@runner([USER, ATTESTATION], [PHISHING, NO_VERIFICATION, ALREADY_REGISTERED, TAKEN_ID])
def play(run: Run) -> None:
    browser = PasskeyBrowser(run, SoftwareAuthenticator(is_synced=True))
    user, headers = run.inputs["user"], None
    if run.tries(ALREADY_REGISTERED):
        headers = page.enrol(browser, "options_request", user).authorization
    taken_id = ""
    if run.tries(TAKEN_ID):
        other = PasskeyBrowser(run, SoftwareAuthenticator(is_synced=True))
        taken_id = page.enrol(other, "options_request", run.another_user()).credential_id
    asked = {"displayName": DEMO_USERS[user].name, "attestation": run.inputs["attestation"]}
    begun = page.begin(run, "registration", asked, headers)
    if run.tries(PHISHING):
        browser.origin = LOOK_ALIKE
    if run.tries(NO_VERIFICATION):
        begun.options["authenticatorSelection"]["userVerification"] = "discouraged"
    page.finish(run, begun, browser.create(begun.options, taken_id), CHECKS)
