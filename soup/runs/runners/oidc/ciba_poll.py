"""Client-Initiated Backchannel Authentication, in poll mode."""

from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.inputs import ALGORITHM
from soup.runs.runners.oidc.actors.ciba import CIBAClient, answer_on_phone
from soup.runs.runners.oidc.inputs import OPENID_SCOPE

PIGGYBACK = Variant(
    "other_binding_message",
    "the prompt is an attacker's",
    "This request is an attacker's, timed to arrive while the user waits for a real one. The user "
    "was told to expect another code.",
    leaves_at="approve",
    stopped_at="check_request_id",
    refused_by="auth_req_id.denied",
    lesson="No browser links the two devices, so only the user can tell whose request this is. "
    "The binding message gives them something to tell by.",
)
LEAKED_ID = Variant(
    "leaked_auth_req_id",
    "another client has the auth_req_id",
    "An attacker reads the auth_req_id in a log, and polls first with a client of their own.",
    leaves_at="token_request",
    stopped_at="check_request_id",
    refused_by="auth_req_id.client",
    lesson="The attacker's client authenticates well, as itself. The ID is tied to the client that "
    "asked, so it gets no tokens without that client's key.",
)


@runner([USER, OPENID_SCOPE, ALGORITHM], [PIGGYBACK, LEAKED_ID])
def play(run: Run) -> None:
    client = CIBAClient(run)
    started = client.ask()
    client.poll(started, ("poll_request", "poll_response"), "authorization_pending")
    answer_on_phone(run, started, "K7P2XW" if run.tries(PIGGYBACK) else started["binding_message"])
    if run.tries(LEAKED_ID):
        with run.aside("token_request", "The attacker registers a client"):
            client = CIBAClient(run)
    text = "The run skips the wait, since this provider answers at once when the user has decided."
    run.note("token_request", text, interval=started["interval"])
    client.validate(client.poll(started))
