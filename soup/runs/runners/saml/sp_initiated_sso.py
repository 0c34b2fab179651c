"""Web browser single sign-on that starts at the service provider (Profiles section 4.1)."""

from dataclasses import replace
from datetime import timedelta

import httpx
from django.utils import timezone

from soup.runs.engine import responses
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.saml.actors import rotation, tampering
from soup.runs.runners.saml.actors.browser import ASIDE, SamlBrowser
from soup.runs.runners.saml.inputs import ASSERTION
from soup.sandbox.html import Page
from soup.services.saml import names
from soup.services.saml.site_parties import APP, PROVIDER_KEY, site_provider
from soup.services.saml.wire import bindings, xml

EDITED = Variant(
    "edited_assertion",
    "the user edits the assertion",
    "The response passes through the user's own browser, unencrypted. They change its NameID to "
    f"{tampering.ADMIN}.",
    leaves_at="saml_response",
    stopped_at="verify_signature",
    refused_by="signature.digest",
    lesson="The signature is still the identity provider's, but it covers a digest of the "
    "assertion. One changed character gives another digest.",
)
WRAPPED = Variant(
    "signature_wrapping",
    "a forged assertion is put beside the signed one",
    "The user leaves the signed, unencrypted assertion as it is, and puts an unsigned copy for "
    f"{tampering.ADMIN} in front of it.",
    leaves_at="saml_response",
    stopped_at="verify_signature",
    refused_by="signature.one_assertion",
    lesson="The signature in this response is valid. An app that verifies it and then reads the "
    "first assertion signs in the admin. Count the assertions, and read only the signed one.",
)
UNSIGNED = Variant(
    "unsigned_assertion",
    "the signature is removed",
    f"The user changes the NameID of the unencrypted assertion to {tampering.ADMIN}, and deletes "
    "the signature that would give it away.",
    leaves_at="saml_response",
    stopped_at="verify_signature",
    refused_by="signature.present",
    lesson="An app that verifies a signature only when there is one accepts anything. A missing "
    "signature must fail like a bad one.",
)
EXPIRED = Variant(
    "expired_assertion",
    "the assertion has expired",
    "The identity provider's clock is ten minutes slow. Its assertions last five minutes, so this "
    "one has expired before it is sent.",
    leaves_at="user_authentication",
    stopped_at="check_assertion",
    refused_by="assertion.time",
    lesson="The app cannot tell a slow clock from an old, stolen assertion. Allow a little skew, "
    "and mend the clock rather than widen the window.",
)
ROTATED = Variant(
    "rotated_certificate",
    "the identity provider has a new certificate",
    "The identity provider now signs with a new key. The app still has the metadata from before.",
    leaves_at="user_authentication",
    stopped_at="verify_signature",
    refused_by="signature.key",
    lesson="The new certificate is right there in KeyInfo, but a forger's would be too. Keys come "
    "from metadata, so the app must refresh it before the switch.",
)
FOREIGN_ACS = Variant(
    "foreign_acs",
    "the request names an attacker's ACS",
    "The request is not signed. An attacker rewrites its AssertionConsumerServiceURL, and sends "
    "the user the link.",
    leaves_at="authn_request",
    stopped_at="check_authn_request",
    refused_by="authn_request.acs",
    lesson="The identity provider sends assertions only to addresses in the app's metadata. It "
    "does not send even an error to this one.",
)
PLANTED = Variant(
    "planted_response",
    "an attacker plants their own response",
    "An attacker signs in as themselves and keeps the response. A page of theirs makes the user's "
    "browser post it, so that the user works in the attacker's account.",
    leaves_at="saml_response",
    stopped_at="check_replay",
    refused_by="request.match",
    lesson="The assertion is genuine, fresh and for this app. It fails only because the app keeps "
    "each request's ID with the browser that carried it.",
)


@runner([USER, ASSERTION], [EDITED, WRAPPED, UNSIGNED, EXPIRED, ROTATED, FOREIGN_ACS, PLANTED])
def play(run: Run) -> None:
    browser = SamlBrowser(run)
    # Nobody can edit what they cannot read.
    browser.wants_encryption &= run.variant not in (EDITED, WRAPPED, UNSIGNED)
    with watching(run, "build_authn_request"):
        redirect = browser.open_app(("resource_request", "authn_request"), APP)
    link = _redirected(redirect) if run.tries(FOREIGN_ACS) else redirect.headers["Location"]
    with watching(run, "check_authn_request"):
        sign_in_form = browser.get(("authn_request", "user_authentication"), link)

    if run.tries(EXPIRED):
        slow = replace(site_provider(), clock=lambda: timezone.now() - timedelta(minutes=10))
        browser.meta[PROVIDER_KEY] = slow
    if run.tries(ROTATED):
        browser.meta[PROVIDER_KEY] = rotation.switched(site_provider())
    with watching(run, "build_assertion"):
        form = Page(browser.sign_in(("user_authentication", "saml_response"), sign_in_form).text)

    _tamper(run, form)
    if run.tries(PLANTED):
        with run.aside("saml_response", "The attacker gets a response of their own"):
            attacker = SamlBrowser(run, run.another_user())
            own_form = attacker.follow(ASIDE, attacker.open_app(ASIDE, APP))
            form = Page(attacker.sign_in(ASIDE, own_form).text)
    with watching(run, "verify_signature", assertion="check_assertion", replay="check_replay"):
        redirect = browser.post_form(("saml_response", "resource_response"), form)
    browser.return_to_page(redirect)


def _redirected(redirect: httpx.Response) -> str:
    query = responses.members(redirect)
    request, _ = bindings.decode("SAMLRequest", query["SAMLRequest"])
    request.set("AssertionConsumerServiceURL", tampering.ATTACKERS_ACS)
    url = request.get("Destination", "")
    return bindings.encode(names.REDIRECT, url, request, query["RelayState"]).link


def _tamper(run: Run, form: Page) -> None:
    for variant, changes in [
        (EDITED, [tampering.rename]),
        (WRAPPED, [tampering.wrap]),
        (UNSIGNED, [tampering.rename, tampering.strip_signature]),
    ]:
        if run.tries(variant):
            with tampering.editing(form) as response:
                for change in changes:
                    change(xml.one(response, "saml:Assertion"))
