"""Rich authorization requests (RFC 9396): the user approves one payment."""

import json
import re

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER, Input
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import (
    Json,
    demo_client,
)


def _tidy_amount(text: str) -> str:
    """Whether it is a number is for the provider to say."""
    return re.sub(r",(\d\d?)$", r".\1", re.sub("(?i)€|eur| ", "", text))


AMOUNT = Input("amount", "Amount in EUR", resources.PAYMENT["amount"], tidy=_tidy_amount)

OTHER_PAYEE = Variant(
    "other_payee",
    "the client pays someone else",
    "The user approved a payment to the shop. The client sends the token with a payment of the "
    "same amount to another account.",
    leaves_at="resource_request",
    stopped_at="check_access_token",
    refused_by="payment.not_approved",
    lesson="The token is valid, and a scope such as payments would have let this through. The API "
    "has to hold each request to the details in the token.",
)
WIDENED = Variant(
    "widened_details",
    "the token request changes the payee",
    "After the user has approved, the client names another payee in its token request.",
    leaves_at="token_request",
    stopped_at="check_grant",
    refused_by="authorization_details.not_granted",
    lesson="A token request can only pick from what the user approved.",
)
UNKNOWN_FIELD = Variant(
    "unknown_field",
    "the details have an unknown field",
    "The client adds recurring: true, a field that the type payment does not have.",
    leaves_at="build_details",
    stopped_at="check_details",
    refused_by="authorization_details.form",
    lesson="Elsewhere OAuth ignores what it does not know. Here the user would approve one "
    "payment, and an API that read the field would make many.",
)


@runner([USER, AMOUNT], [OTHER_PAYEE, WIDENED, UNKNOWN_FIELD])
def play(run: Run) -> None:
    client, amount = demo_client(run, "demo-web"), {"amount": run.inputs["amount"]}
    detail: Json = {"type": "payment", "actions": ["initiate"], **resources.PAYMENT, **amount}
    detail["locations"] = [site_issuer().endpoint("payments")]
    if run.tries(UNKNOWN_FIELD):
        detail["recurring"] = True
    run.note("build_details", "Describes the one payment.", authorization_details=[detail])
    attempt = client.begin("build_details", authorization_details=json.dumps([detail]))
    response = Browser(run).authorize(client.push(attempt.query))
    attempt.check_response(run, response)

    form, elsewhere = attempt.redemption(response["code"]), {"payee": "account-666"}
    if run.tries(WIDENED):
        form["authorization_details"] = json.dumps([detail | elsewhere])
    tokens = client.token(form)
    rule = "The granted details must be the ones that the client is about to use."
    run.compare(
        "token_response", "response.details", rule, tokens["authorization_details"], [detail]
    )
    changes = amount | (elsewhere if run.tries(OTHER_PAYEE) else {})
    run.send(resources.RESOURCE, resources.payment(tokens, "payments", **changes))
