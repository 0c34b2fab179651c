"""An unsigned request, and a response that the wallet posts to the verifier."""

import json
import secrets

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oid4vp.actors.browser import VerifierVisitor
from soup.runs.runners.oid4vp.actors.wallet import Json, PresentationWallet
from soup.runs.runners.sd_jwt.inputs import PRESENTING
from soup.services.credentials.addresses import url_of
from soup.services.credentials.verifier.requests import PLAIN

CHECKS = {
    "response_code": "result_response",
    "vp_token": "check_presentation",
    "query": "apply_policy",
}

DIVERTED = Variant(
    "changed_response_uri",
    "the link names another response URI",
    "An attacker edits the link so that the answer goes to them, and keeps the client ID.",
    leaves_at="check_request",
    stopped_at="check_request",
    refused_by="request.response_uri",
    lesson="Nothing is signed, so the address is the verifier's only identity. An attacker who "
    "changes both is shown to the user under their own name.",
)
REPLAYED = Variant(
    "replayed_presentation",
    "an old presentation is replayed",
    "An attacker starts a session, and answers it with a presentation recorded in an earlier one.",
    leaves_at="authorization_response",
    stopped_at="check_presentation",
    refused_by="key_binding_jwt.nonce",
    lesson="Both signatures are genuine, and the attacker could change the state. Only the nonce, "
    "which the holder signed, ties a presentation to one request.",
)
FIXATION = Variant(
    "session_fixation",
    "the link came from an attacker's session",
    "An attacker started the session and sent its link to the user. Once the user has answered, "
    "the attacker asks for the result with a guessed response code.",
    leaves_at="return_to_verifier",
    stopped_at="result_response",
    refused_by="response_code.own",
    lesson="The attacker has the session, and the user's device has the response code. The "
    "verifier needs both from one browser.",
)


@runner(PRESENTING, [DIVERTED, REPLAYED, FIXATION])
def play(run: Run) -> None:
    browser, wallet = VerifierVisitor(run), PresentationWallet(run)
    with watching(run, "start_transaction", ids="transaction_response"):
        request = browser.start(PLAIN)
    if run.tries(DIVERTED):
        request["response_uri"] = "https://attacker.example/response"
    wallet.request = _checked(run, request)
    wallet.ask_user(request["response_uri"])
    response = wallet.present(request["client_id"])
    if run.tries(REPLAYED):
        with run.aside("authorization_response", "The attacker starts a session of their own"):
            browser = VerifierVisitor(run)
            response["state"] = browser.start(PLAIN)["state"]
    with watching(run, "store_response"):
        way_back = wallet.post(response)
    if run.tries(FIXATION):
        way_back = f"{url_of('done')}?response_code={secrets.token_urlsafe(16)}"
    wallet.compare_with("show_result", browser.come_back(way_back, "result_request", **CHECKS))


def _checked(run: Run, request: Json) -> Json:
    rule = "The client_id must be redirect_uri: and then the response_uri."
    expected = f"redirect_uri:{request['response_uri']}"
    run.compare("check_request", "request.response_uri", rule, request["client_id"], expected)
    rule = "The request must have a dcql_query, and no redirect_uri or transaction_data."
    is_usable = "dcql_query" in request and not request.keys() & {
        "redirect_uri",
        "transaction_data",
    }
    run.check("check_request", "request.parameters", rule, is_usable)
    return request | {"dcql_query": json.loads(request["dcql_query"])}
