"""A wallet trades an offer's code for a credential, with no sign-in."""

import secrets

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors.signing import ClientKey
from soup.runs.runners.oid4vci.actors.wallet import IssuanceWallet, order_offer
from soup.runs.runners.sd_jwt.inputs import ISSUING

PHOTOGRAPHED = Variant(
    "photographed_offer",
    "a bystander scans the QR code first",
    "Someone behind the user scans the offer, and their wallet is quicker.",
    leaves_at="token_request",
    stopped_at="check_code",
    refused_by="code.unused",
    lesson="It is the user who was refused: the bystander has the token. Single use only makes "
    "the theft visible, and it takes a transaction code to prevent it.",
)
OWN_NONCE = Variant(
    "made_up_nonce",
    "the key proof was signed in advance",
    "Malware had the key sign a proof earlier, with a nonce that it made up.",
    leaves_at="create_proof",
    stopped_at="check_credential_request",
    refused_by="key_proof.nonce",
    lesson="The signer chooses iat, so only the issuer's own nonce shows that the key is at hand "
    "now.",
)
OTHERS_KEY = Variant(
    "someone_elses_key",
    "the wallet names a key that it does not hold",
    "The proof has someone else's public key in its header, to bind the credential to them.",
    leaves_at="create_proof",
    stopped_at="check_credential_request",
    refused_by="key_proof.signature",
    lesson="A public key is no secret. The issuer binds a credential only to a key that has just "
    "signed for it.",
)


@runner(ISSUING, [PHOTOGRAPHED, OWN_NONCE, OTHERS_KEY])
def play(run: Run) -> None:
    wallet, link = IssuanceWallet(run), order_offer(run, user=run.inputs["user"])["link"]
    wallet.open(link)
    wallet.discover_issuer("check_offer")
    wallet.discover_server()
    if run.tries(PHOTOGRAPHED):
        with run.aside("token_request", "The bystander's wallet redeems the code"):
            wallet.get_tokens(wallet.pre_authorized_grant)
    with watching(run, "check_code"):
        wallet.get_tokens(wallet.pre_authorized_grant)
    nonce = wallet.get_nonce()
    if run.tries(OWN_NONCE):
        nonce = secrets.token_urlsafe(16)
    signer = ClientKey(run, posing_as=wallet.key) if run.tries(OTHERS_KEY) else None
    proof = wallet.prove(nonce, signer)
    run.note("create_proof", "Signs the nonce, with the public key in the header.", proof=proof)
    wallet.store("store_credential", wallet.request_credential(proof))
