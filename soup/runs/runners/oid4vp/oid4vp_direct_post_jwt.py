"""A signed request that the wallet fetches, and an encrypted response."""

import secrets

import httpx
import jwt

from soup.keys import issuing
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oid4vp.actors import signed_requests
from soup.runs.runners.oid4vp.actors.browser import VerifierVisitor
from soup.runs.runners.oid4vp.actors.wallet import PresentationWallet
from soup.runs.runners.sd_jwt.inputs import PRESENTING
from soup.services.credentials import keys
from soup.services.credentials.verifier import requests

IMPOSTOR = Variant(
    "impostor_verifier",
    "an impostor signs the request",
    "An impostor swaps the request for one signed with a home-made certificate in the verifier's "
    "name, with a client ID to match.",
    leaves_at="check_request",
    stopped_at="check_request",
    refused_by="request.trust",
    lesson="The signature verified, as anyone's does with their own certificate. It is the chain "
    "to a trust anchor that says who is asking.",
)
UNENCRYPTED = Variant(
    "unencrypted_response",
    "the wallet does not encrypt",
    "The wallet ignores the response mode, and posts the vp_token as it is.",
    leaves_at="encrypt_response",
    stopped_at="decrypt_response",
    refused_by="response.encrypted",
    lesson="Any proxy on the way has read the claims by now. A verifier that accepted them would "
    "let such a wallet go unnoticed.",
)
OTHER_BROWSER = Variant(
    "another_session",
    "the redirect opens in another session",
    "The request came from an attacker's session, so the user's own browser never started it.",
    leaves_at="return_to_verifier",
    stopped_at="check_session",
    refused_by="session.transaction",
    lesson="Signing and encryption do not stop session fixation, since the request is genuine. "
    "The result goes only to a browser that has both the session and the response code.",
)


@runner(PRESENTING, [IMPOSTOR, UNENCRYPTED, OTHER_BROWSER])
def play(run: Run) -> None:
    browser, wallet = VerifierVisitor(run), PresentationWallet(run)
    with watching(run, "prepare_request"):
        link = browser.start(requests.ENCRYPTED)
    own = {"wallet_nonce": secrets.token_urlsafe(16)}
    accept = {"Accept": f"application/{requests.REQUEST_TYPE}"}
    fetch = httpx.Request("POST", link["request_uri"], data=own, headers=accept)
    signed = run.send(("request_object_request", "request_object_response"), fetch).text
    if run.tries(IMPOSTOR):
        signed = _signed_by_impostor(signed)
        run.note("check_request", "The wallet gets the impostor's in its place.", request=signed)
    wallet.request = request = signed_requests.verify(run, signed)
    rule = "The client_id must be the same as in the link."
    run.compare("check_request", "request.client_id", rule, request["client_id"], link["client_id"])
    rule, echoed = "The wallet_nonce must be the one that it sent.", request.get("wallet_nonce")
    run.compare("check_request", "request.wallet_nonce", rule, echoed, own["wallet_nonce"])
    wallet.ask_user(request["client_id"])
    response = wallet.present(request["client_id"])
    if not run.tries(UNENCRYPTED):
        encrypted, header = wallet.encrypt(response)
        run.note("encrypt_response", "Encrypts these to the verifier's key.", **header, **response)
        response = {"response": encrypted}
    with watching(run, "decrypt_response"):
        way_back = wallet.post(response)
    if run.tries(OTHER_BROWSER):
        browser = VerifierVisitor(run)
    learned = browser.come_back(way_back, "check_session", vp_token="check_presentation")
    wallet.compare_with("show_result", learned)


def _signed_by_impostor(genuine: str) -> str:
    impostor = issuing.issue(keys.VERIFIER, issuing.issue(keys.ANCHOR, is_ca=True))
    claims = jwt.decode(genuine, options={"verify_signature": False})
    claims["client_id"] = requests.x509_client_id(impostor.certificate)
    return requests.sign_request(claims, impostor)
