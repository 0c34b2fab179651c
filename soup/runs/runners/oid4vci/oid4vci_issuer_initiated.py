"""An offer that the user redeems by signing in: PAR, PKCE, a wallet attestation and DPoP."""

import json
import secrets

import httpx
from joserfc.jwk import ECKey

from soup.runs.engine import responses
from soup.runs.engine.recording import Token
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.user_agent import UserAgent
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors.signing import ClientKey
from soup.runs.runners.oid4vci.actors.wallet import IssuanceWallet, order_offer
from soup.runs.runners.sd_jwt.actors.holder import HolderKey
from soup.runs.runners.sd_jwt.inputs import ISSUING
from soup.sandbox.html import Page
from soup.services.credentials import keys
from soup.services.credentials.addresses import url_of
from soup.services.credentials.issuer import attestations
from soup.services.credentials.sd_jwt.disclosures import digest_of

# No request goes to either.
CLIENT_ID, REDIRECT_URI = "https://wallet.example.com", "https://wallet.example.com/cb"
PUSH = "pushed_authorization_request"

CLONE = Variant(
    "self_made_attestation",
    "a cloned wallet vouches for itself",
    "An app that no provider has checked signs its own attestation, with the real client ID.",
    leaves_at=PUSH,
    stopped_at="check_request",
    refused_by="wallet_attestation.signature",
    lesson="Every copy of a wallet has the same client ID. Only the provider's signature tells a "
    "genuine one from a clone.",
)
STOLEN_CODE = Variant(
    "stolen_code",
    "the code reaches another wallet",
    "An attacker gets the code, and redeems it from their own attested copy of the wallet.",
    leaves_at="token_request",
    stopped_at="check_token_request",
    refused_by="code.verifier",
    lesson="The attestation passed, since it names the app and not the device. PKCE ties the code "
    "to the copy that asked for it.",
)
STOLEN_TOKEN = Variant(
    "stolen_token",
    "the access token is stolen",
    "A thief asks for the credential with the token, and signs the DPoP proof with another key.",
    leaves_at="credential_request",
    stopped_at="check_credential_request",
    refused_by="access_token.dpop_key",
    lesson="The key proof would not have stopped this, as it may name any key. DPoP is what ties "
    "the token to the wallet.",
)


class AttestedApp:
    """One installed copy of the wallet, with the key that its attestation names."""

    def __init__(self, run: Run, step: str, *, is_genuine: bool = True) -> None:
        self._key = key = ClientKey(run)
        if is_genuine:
            order = {"client_id": CLIENT_ID, "jwk": key.public}
            with run.aside(step, "Earlier, the wallet's provider attested this copy's key"):
                answer = run.send(
                    (step, step), httpx.Request("POST", url_of("attestation"), json=order)
                )
            self._attestation = answer.json()["wallet_attestation"]
        else:
            self._attestation = attestations.sign(CLIENT_ID, key.public, ECKey.generate_key())
        name = "wallet_attestation" if is_genuine else "forged_wallet_attestation"
        trusted = keys.wallet_provider().as_dict(private=False)
        run.keep(Token(name, self._attestation, json.dumps(trusted)))

    def headers(self, server: str) -> dict[str, str]:
        claims = {"iss": CLIENT_ID, "aud": server}
        proof = self._key.sign("attestation_proof", claims, typ=attestations.PROOF_TYPE)
        return {attestations.ATTESTATION: self._attestation, attestations.PROOF: proof}


@runner(ISSUING, [CLONE, STOLEN_CODE, STOLEN_TOKEN])
def play(run: Run) -> None:
    with run.aside("credential_offer", "The issuer's site makes an offer"):
        link = order_offer(run, grant="authorization_code")["link"]
    wallet = IssuanceWallet(run)
    wallet.open(link)
    wallet.discover("credential_offer")
    app, verifier = AttestedApp(run, PUSH, is_genuine=not run.tries(CLONE)), secrets.token_urlsafe()
    code = _authorize(wallet, app, verifier)
    if run.tries(STOLEN_CODE):
        app, verifier = AttestedApp(run, "token_request"), secrets.token_urlsafe()
    wallet.dpop_key = ClientKey(run)
    form = {
        "grant_type": "authorization_code",
        "code": code,
        "redirect_uri": REDIRECT_URI,
        "code_verifier": verifier,
    }
    with watching(run, "check_token_request"):
        wallet.get_tokens(form, app.headers(wallet.server["issuer"]))
    nonce = wallet.get_nonce()
    if run.tries(STOLEN_TOKEN):
        wallet.key, wallet.dpop_key = HolderKey(run), ClientKey(run)
    wallet.store("credential_response", wallet.request_credential(wallet.prove(nonce)))


def _authorize(wallet: IssuanceWallet, app: AttestedApp, verifier: str) -> str:
    run, server, state = wallet.run, wallet.server, secrets.token_urlsafe(16)
    form = {
        "response_type": "code",
        "client_id": CLIENT_ID,
        "redirect_uri": REDIRECT_URI,
        "scope": wallet.configuration["scope"],
        "issuer_state": wallet.offer["grants"]["authorization_code"]["issuer_state"],
        "state": state,
        "code_challenge": digest_of(verifier),
        "code_challenge_method": "S256",
    }
    url, headers = server["pushed_authorization_request_endpoint"], app.headers(server["issuer"])
    request = httpx.Request("POST", url, data=form, headers=headers)
    with watching(run, "check_request"):
        pushed = run.send((PUSH, "pushed_authorization_response"), request).json()
    browser, query = UserAgent(run), {"client_id": CLIENT_ID, "request_uri": pushed["request_uri"]}
    steps = ("authorization_request", "authenticate_user")
    page = Page(browser.get(steps, server["authorization_endpoint"], query).text)
    steps = ("authenticate_user", "authorization_response")
    redirect = browser.post_form(steps, page, user=run.inputs["user"], decision="approve")
    answer = responses.members(redirect)
    rule = "The state must be the one that the wallet pushed."
    run.compare(steps[1], "response.state", rule, answer["state"], state)
    rule = "The iss must be the server that the wallet asked."
    run.compare(steps[1], "response.iss", rule, answer["iss"], server["issuer"])
    return str(answer["code"])
