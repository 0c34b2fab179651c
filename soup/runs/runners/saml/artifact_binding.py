"""Single sign-on with the response sent by reference (Bindings section 3.6)."""

from contextlib import suppress
from functools import partial

import httpx

from soup.runs.engine import responses
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run, Stop
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.saml.actors.browser import SamlBrowser
from soup.runs.runners.saml.actors.soap import soap_request
from soup.runs.runners.saml.inputs import ASSERTION
from soup.services.saml.site_parties import APP, OTHER_APP, absolute_url, demo_app
from soup.services.saml.sp.artifacts import BACK_CHANNEL_KEY, resolve_request
from soup.services.saml.wire import signatures, soap, xml
from soup.services.saml.wire.xml import Element

UNSIGNED = Variant(
    "unsigned_resolve",
    "a thief asks for the message",
    "A thief reads the artifact in a log, and sends an ArtifactResolve in the app's name. They "
    "have no key to sign it with.",
    leaves_at="artifact_resolve",
    stopped_at="check_artifact_resolve",
    refused_by="signature.present",
    lesson="Anyone can write an Issuer. The artifact may travel in a URL only because the identity "
    "provider authenticates whoever resolves it.",
)
OTHER_RESOLVER = Variant(
    "another_apps_artifact",
    "another app resolves the artifact",
    "The other app gets hold of the artifact, and asks for the message under its own signature.",
    leaves_at="artifact_resolve",
    stopped_at="check_artifact_resolve",
    refused_by="artifact.held",
    lesson="An artifact belongs to one app. Any other gets the same empty answer as for one that "
    "never existed, so an app must not take Success to mean a sign-in.",
)
STOLEN = Variant(
    "stolen_artifact",
    "a thief takes the artifact to the app",
    "A thief gets the redirect's URL, and opens it in their own browser before the user does.",
    leaves_at="artifact_redirect",
    stopped_at="check_assertion",
    refused_by="request.match",
    lesson="The app resolves an artifact for whoever brings it, and the back channel sees nothing "
    "wrong. The thief lacks only the cookie that the request's ID was kept under.",
)
REPLAYED = Variant(
    "replayed_artifact",
    "the artifact is used again",
    "Someone opens the redirect's URL again from the browser's history.",
    leaves_at="artifact_redirect",
    stopped_at="check_artifact",
    refused_by="artifact.replay",
    lesson="An artifact works once. The app remembers it, and the identity provider has already "
    "given up the message, so either would have stopped this.",
)


@runner([USER, ASSERTION], [UNSIGNED, OTHER_RESOLVER, STOLEN, REPLAYED])
def play(run: Run) -> None:
    browser = SamlBrowser(run)
    redirect = browser.open_app(("resource_request", "authn_request"), APP, binding="artifact")
    with watching(run, "check_authn_request"):
        sign_in_form = browser.follow(("authn_request", "user_authentication"), redirect)
    with watching(run, "create_artifact"):
        redirect = browser.sign_in(("user_authentication", "artifact_redirect"), sign_in_form)

    url, artifact = absolute_url("idp-artifact"), responses.members(redirect)["SAMLart"]
    if run.tries(UNSIGNED):
        _call(run, url, soap.envelope(resolve_request(demo_app(APP), url, artifact)))
    if run.tries(OTHER_RESOLVER):
        other = demo_app(OTHER_APP)
        request = signatures.sign(resolve_request(other, url, artifact), other.key)
        _call(run, url, soap.envelope(request))
    _bring(run, SamlBrowser(run) if run.tries(STOLEN) else browser, redirect)
    if run.tries(REPLAYED):
        _bring(run, browser, redirect)


def _bring(run: Run, browser: SamlBrowser, redirect: httpx.Response) -> None:
    browser.meta[BACK_CHANNEL_KEY] = partial(_back_channel, run)
    with watching(
        run,
        "check_artifact",
        artifact_response="check_artifact_response",
        response="check_assertion",
    ):
        redirect = browser.follow(("artifact_redirect", "resource_response"), redirect)
    browser.return_to_page(redirect)


def _call(run: Run, url: str, envelope: Element) -> None:
    with watching(run, "check_artifact_resolve"):
        run.send(("artifact_resolve", "artifact_response"), soap_request(url, envelope))


def _back_channel(run: Run, url: str, envelope: Element) -> Element:
    # The app is serving the browser, and must read any refusal for itself.
    with suppress(Stop):
        _call(run, url, envelope)
    return xml.parse(run.exchanges[-1].response.content)
