"""The authentication ceremony, for a user who names their account and has a security key."""

from dataclasses import replace

import httpx

from soup.inspector.wire import base64url
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.webauthn.actors import page
from soup.runs.runners.webauthn.actors.authenticator import SoftwareAuthenticator
from soup.runs.runners.webauthn.actors.browser import LOOK_ALIKE, Json, PasskeyBrowser
from soup.services.webauthn import relying_party

CHECKS = {
    "account": "find_credential",
    "client_data": "check_client_data",
    "authenticator_data": "check_authenticator_data",
    "assertion.signature": "verify_signature",
    "assertion.counter": "check_counter",
}

PHISHING = Variant(
    "phishing_origin",
    "a phishing site relays the challenge",
    "The user is on a look-alike site, which fetched the real site's options to pass them on.",
    leaves_at="check_rp_id",
    stopped_at="check_rp_id",
    refused_by="browser.rp_id",
    lesson="A password or a one-time code would have been typed in. Here the browser compares "
    "the domains, so it does not matter that the user was fooled.",
)
NEIGHBOUR = Variant(
    "neighbouring_origin",
    "the phishing page shares the site's domain",
    "An attacker's page is on the same host, at another port. The browser lets it use the RP ID, "
    "as it would let a subdomain.",
    leaves_at="check_rp_id",
    stopped_at="check_client_data",
    refused_by="client_data.origin",
    lesson="An RP ID covers every port and subdomain. Only the server's check of the origin "
    "tells its own page from a neighbour's.",
)
EDITED_ORIGIN = Variant(
    "edited_origin",
    "a phishing page rewrites the origin",
    "An attacker's page at another port gets an assertion, and writes the real site's origin "
    "into its clientDataJSON.",
    leaves_at="check_rp_id",
    stopped_at="verify_signature",
    refused_by="assertion.signature",
    lesson="Every value looked right. But the authenticator signed the hash of the client data "
    "as the browser wrote it.",
)
REPLAY = Variant(
    "replayed_challenge",
    "the assertion is replayed",
    "An attacker finds this assertion in a log, starts a sign-in as the same user, and sends it "
    "again.",
    leaves_at="authentication_response",
    stopped_at="check_client_data",
    refused_by="client_data.challenge",
    lesson="The signature is good, but it is over an old challenge. Each sign-in has a new one, "
    "which the server forgets at the first answer.",
)
CLONE = Variant(
    "cloned_counter",
    "the security key was cloned",
    "An attacker has copied the key, with its counter and its PIN. The owner signs in, and then "
    "the copy is used.",
    leaves_at="options_request",
    stopped_at="check_counter",
    refused_by="assertion.counter",
    lesson="Two copies count separately, so one falls behind. The site cannot tell which is the "
    "clone, and learns nothing from a synced passkey, whose counter usually stays at zero.",
)
NO_VERIFICATION = Variant(
    "no_user_verification",
    "a thief has the key but not the PIN",
    "The thief changes userVerification to discouraged, so the key signs after a touch.",
    leaves_at="check_rp_id",
    stopped_at="check_authenticator_data",
    refused_by="authenticator_data.user_verified",
    lesson="The authenticator reports honestly that it verified nobody. That helps only if the "
    "server reads the UV flag, which some libraries do not by default.",
)
OTHER_CREDENTIAL = Variant(
    "someone_elses_credential",
    "another user signs with their own passkey",
    "The other demo user types this user's name, and puts their own credential ID into "
    "allowCredentials.",
    leaves_at="check_rp_id",
    stopped_at="find_credential",
    refused_by="account.credential",
    lesson="The signature would have verified, with the other user's key. A server has to look "
    "for the credential in the account that is signing in.",
)


@runner(
    [USER],
    [PHISHING, NEIGHBOUR, EDITED_ORIGIN, REPLAY, CLONE, NO_VERIFICATION, OTHER_CREDENTIAL],
)
def play(run: Run) -> None:
    browser = PasskeyBrowser(run, SoftwareAuthenticator(is_synced=False))
    named = {"username": page.enrol(browser, "options_request", run.inputs["user"]).username}
    if run.tries(CLONE):
        clone = replace(browser.device, sources=[replace(s) for s in browser.device.sources])
        with run.aside("options_request", "The owner signs in, which raises the stored counter"):
            begun = page.begin(run, "authentication", named)
            page.finish(run, begun, browser.get(begun.options), CHECKS)
        browser.device = clone
    begun = page.begin(run, "authentication", named)
    if run.tries(PHISHING):
        browser.origin = LOOK_ALIKE
    if run.tries(NEIGHBOUR) or run.tries(EDITED_ORIGIN):
        browser.origin = _at_another_port(browser.origin)
    if run.tries(NO_VERIFICATION):
        begun.options["userVerification"] = "discouraged"
    if run.tries(OTHER_CREDENTIAL):
        browser.device = SoftwareAuthenticator(is_synced=False)
        own_id = page.enrol(browser, "check_rp_id", run.another_user()).credential_id
        begun.options["allowCredentials"] = [{"id": own_id, "type": "public-key"}]
    credential = browser.get(begun.options)
    if run.variant is EDITED_ORIGIN:
        _rewrite_origin(run, credential["response"], browser.origin)
    if run.tries(REPLAY):
        purpose = "The user's sign-in succeeds, and the attacker starts another"
        with run.aside("authentication_response", purpose):
            page.finish(run, begun, credential, CHECKS)
            begun = page.begin(run, "authentication", named)
    page.finish(run, begun, credential, CHECKS)


def _at_another_port(origin: str) -> str:
    url = httpx.URL(origin)
    return str(url.copy_with(port=8444 if url.port == 8443 else 8443))


def _rewrite_origin(run: Run, response: Json, written: str) -> None:
    text = base64url.decode(response["clientDataJSON"]).decode()
    edited = text.replace(written, relying_party.origin())
    response["clientDataJSON"] = base64url.encode(edited.encode())
    action = "The attacker rewrites the origin."
    run.note("authentication_response", action, before=written, after=relying_party.origin())
