"""A signed request and an encrypted response, both through the Digital Credentials API."""

import httpx
from django.conf import settings

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oid4vp.actors import signed_requests
from soup.runs.runners.oid4vp.actors.wallet import PresentationWallet
from soup.runs.runners.sd_jwt.actors.stand_ins import SCREEN, StandIn
from soup.runs.runners.sd_jwt.inputs import PRESENTING, chosen_claims
from soup.services.credentials.addresses import url_of
from soup.services.credentials.verifier.requests import DC_API

API = StandIn("Digital Credentials API", "A function call stands in for the browser's API.")
PLATFORM = StandIn("Platform", "A function call stands in for the operating system.")
# No request goes there.
LOOK_ALIKE = "https://protocol-soup.verify.example"

PHISHING = Variant(
    "phishing_origin",
    "a look-alike site passes on the request",
    "The user is on a look-alike site, which got a genuine signed request from the real one.",
    leaves_at="api_request",
    stopped_at="check_request",
    refused_by="request.origin",
    lesson="The signature and the certificate were fine. The browser says which page is really "
    "asking, and the signed request says which may.",
)
CARELESS = Variant(
    "origin_not_checked",
    "the wallet does not notice the look-alike",
    "A look-alike site passes on the request, the wallet skips expected_origins, and the site "
    "takes the answer to the real verifier.",
    leaves_at="api_request",
    stopped_at="check_binding",
    refused_by="key_binding_jwt.aud",
    lesson="The wallet signs the origin that the browser reported, so the verifier can still see "
    "that the answer was given to someone else.",
)


@runner(PRESENTING, [PHISHING, CARELESS])
def play(run: Run) -> None:
    order = {"response_mode": DC_API, "claims": chosen_claims(run)}
    with watching(run, "prepare_request"):
        begin = httpx.Request("POST", url_of("transactions"), json=order)
        started = run.send(("user_action", "api_request"), begin).json()
    asked, is_careless = started["request"], run.tries(CARELESS)
    origin = LOOK_ALIKE if is_careless or run.tries(PHISHING) else settings.BASE_URL
    API.send(run, "api_request", "navigator.credentials.get()", asked)
    SCREEN.send(run, "wallet_prompt", "Choose a wallet", {"site": origin})
    SCREEN.send(run, "wallet_choice", "Choice", {"wallet": "The run's wallet"})
    PLATFORM.send(run, "authorization_request", "Request", {"origin": origin, **asked})

    wallet = PresentationWallet(run)
    wallet.request = signed_requests.verify(run, asked["data"]["request"])
    if not is_careless:
        rule, expected = "The origin must be an expected one.", wallet.request["expected_origins"]
        values = {"origin": origin, "expected_origins": expected}
        run.check("check_request", "request.origin", rule, origin in expected, **values)
    wallet.match("get_consent")
    run.note("get_consent", "The run agrees for the user.", claims=wallet.asked)
    response = wallet.present(f"origin:{origin}")
    data = {"response": wallet.encrypt(response)[0]}
    inside = {"Encrypted inside it": "the vp_token below, which is not sent by itself"} | response
    PLATFORM.send(run, "authorization_response", "Response", data, shown=data | inside)

    API.send(run, "api_response", "DigitalCredential", asked | {"data": data})
    body = {"transaction_id": started["transaction_id"], "data": data}
    with watching(run, "check_binding", query="apply_policy"):
        finish = httpx.Request("POST", url_of("result"), json=body)
        learned = run.send(("api_response", "show_result"), finish).json()
    wallet.compare_with("show_result", learned)
