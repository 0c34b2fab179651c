"""An offer by reference, whose code is of use only with a transaction code."""

import json

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oid4vci.actors.wallet import IssuanceWallet, order_offer
from soup.runs.runners.sd_jwt.actors.stand_ins import SCREEN, StandIn
from soup.runs.runners.sd_jwt.inputs import ISSUING
from soup.services.credentials.issuer.offers import PRE_AUTHORIZED
from soup.services.credentials.models import CredentialOffer

TEXT = StandIn("Text message", "The sandbox sends no text message. It gave the code with the link.")

PHOTOGRAPHED = Variant(
    "photographed_offer",
    "a bystander scans the QR code first",
    "The bystander has the offer but not the text message, and guesses the code.",
    leaves_at="enter_code",
    stopped_at="check_codes",
    refused_by="tx_code.match",
    lesson="The offer alone is worth nothing, as long as the code travels another way. The user "
    "can still redeem it.",
)
GUESSING = Variant(
    "guessed_codes",
    "the bystander keeps guessing",
    f"After {CredentialOffer.MAX_TRIES} wrong guesses, the next one happens to be right.",
    leaves_at="token_request",
    stopped_at="check_codes",
    refused_by="tx_code.tries",
    lesson="Six digits would soon be guessed without a limit. Now even the right code is refused, "
    "so the user needs a new offer.",
)


@runner(ISSUING, [PHOTOGRAPHED, GUESSING])
def play(run: Run) -> None:
    made = order_offer(run, user=run.inputs["user"], tx_code=True, by_reference=True)
    wallet, tx_code = IssuanceWallet(run), made["tx_code"]
    wallet.open(made["link"])
    TEXT.send(run, "send_tx_code", "Transaction code", {"tx_code": tx_code})
    wallet.fetch_offer()
    wallet.discover("offer_response")
    prompt = wallet.offer["grants"][PRE_AUTHORIZED]["tx_code"]
    SCREEN.send(run, "prompt_for_code", "Prompt", prompt)
    guesses = [f"{(int(tx_code) + n + 1) % 10**6:06}" for n in range(CredentialOffer.MAX_TRIES)]
    if run.tries(PHOTOGRAPHED):
        tx_code = guesses[0]
    SCREEN.send(run, "enter_code", "Typed code", {"tx_code": tx_code})
    if run.tries(GUESSING):
        with run.aside("token_request", "The bystander's wrong guesses"):
            for guess in guesses:
                form = wallet.pre_authorized_grant | {"tx_code": guess}
                wallet.get_tokens(form, expect="invalid_grant")
    detail = {"type": "openid_credential", "credential_configuration_id": wallet.configuration_id}
    asked = {"tx_code": tx_code, "authorization_details": json.dumps([detail])}
    with watching(run, "check_codes"):
        wallet.get_tokens(wallet.pre_authorized_grant | asked)
    wallet.store("credential_response", wallet.request_credential(wallet.prove(wallet.get_nonce())))
