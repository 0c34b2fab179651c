"""A credential that needs a review: the wallet polls for it, and refreshes its token meanwhile."""

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors.signing import ClientKey
from soup.runs.runners.oid4vci.actors.wallet import IssuanceWallet, order_offer
from soup.runs.runners.sd_jwt.inputs import ISSUING
from soup.services.credentials.configurations import LICENSE
from soup.services.credentials.issuer.grants import ACCESS_TOKEN
from soup.services.credentials.issuer.issuance import finish_review

DEFERRED, COLLECT = "deferred_credential_endpoint", "second_deferred_request"

NO_REFRESH = Variant(
    "expired_token",
    "the wallet does not refresh its token",
    "The wallet comes back after the review with the access token that it started with.",
    leaves_at="refresh_request",
    stopped_at="check_transaction",
    refused_by="access_token.live",
    lesson="A transaction ID grants nothing by itself. A review can outlast an access token, so "
    "the wallet needs a refresh token.",
)
OTHERS_TRANSACTION = Variant(
    "someone_elses_transaction",
    "another user sends the transaction ID",
    "Another user has learned the transaction ID, and sends it with a valid token of their own.",
    leaves_at=COLLECT,
    stopped_at="check_transaction",
    refused_by="transaction_id.grant",
    lesson="They could not present the credential without its key, but they could read every "
    "claim. The token must be the one for this transaction.",
)
TWICE = Variant(
    "collected_twice",
    "the credential is collected twice",
    "The wallet sends the transaction ID again after it has the credential.",
    leaves_at=COLLECT,
    stopped_at="check_transaction",
    refused_by="transaction_id.unused",
    lesson="A transaction ends when it yields its credential, so the wallet must store what it "
    "gets. There is no second copy.",
)


@runner(ISSUING, [NO_REFRESH, OTHERS_TRANSACTION, TWICE])
def play(run: Run) -> None:
    wallet = _with_tokens(run, "nonce_request", run.inputs["user"])
    deferral = wallet.request_credential(wallet.prove(wallet.get_nonce()), "deferral_response")
    poll = {"transaction_id": deferral["transaction_id"]}
    run.note("deferred_request", "A wallet would wait for the interval. The run does not.")
    wallet.call(("deferred_request", "pending_response"), DEFERRED, poll)
    finish_review(deferral["transaction_id"])
    ACCESS_TOKEN.expire(wallet.tokens["access_token"])
    text = "In place of a wait, the run ends the review and the access token's life at once."
    run.note("complete_review", text)
    if not run.tries(NO_REFRESH):
        form = {"grant_type": "refresh_token", "refresh_token": wallet.tokens["refresh_token"]}
        with watching(run, "refresh_response"):
            wallet.get_tokens(form, steps=("refresh_request", "refresh_response"))
    if run.tries(OTHERS_TRANSACTION):
        wallet = _with_tokens(run, COLLECT, run.another_user())
    if run.tries(TWICE):
        with run.aside(COLLECT, "The wallet collects the credential for the first time"):
            wallet.call((COLLECT, COLLECT), DEFERRED, poll)
    with watching(run, "check_transaction"):
        answer = wallet.call((COLLECT, "credential_response"), DEFERRED, poll)
    wallet.store("credential_response", answer)
    told = {"notification_id": answer["notification_id"], "event": "credential_accepted"}
    wallet.call(("notification_request", "notification_response"), "notification_endpoint", told)


def _with_tokens(run: Run, step: str, user: str) -> IssuanceWallet:
    wallet = IssuanceWallet(run)
    wallet.dpop_key = ClientKey(run)
    with run.aside(step, f"Earlier, the wallet of {user} redeemed an offer of a license"):
        wallet.open(order_offer(run, user=user, credential=LICENSE.id)["link"])
        wallet.discover_issuer(step)
        wallet.discover_server()
        wallet.get_tokens(wallet.pre_authorized_grant)
    return wallet
