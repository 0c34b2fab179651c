"""Token introspection (RFC 7662)."""

from dataclasses import replace

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import REVOCATION, demo_client
from soup.runs.runners.oauth2.inputs import SCOPE

REVOKED = Variant(
    "revoked_token",
    "the token was revoked",
    "The access token is revoked, and then a leftover copy is sent to the API.",
    leaves_at="resource_request",
    stopped_at="check_access_token",
    refused_by="introspection.active",
    lesson="The token's signature still verifies and it has not expired, so only the server "
    "knows. Its answer has status 200: the API has to read the active member.",
)
NOSY_CALLER = Variant(
    "unauthenticated_caller",
    "a stranger asks about the token",
    "Someone who found the token asks whose it is, with a guess at the API's secret.",
    leaves_at="introspection_request",
    stopped_at="authenticate_caller",
    refused_by="client.secret",
    lesson="An open endpoint would let anyone test tokens, and learn whom and what they are for.",
)


@runner([USER, SCOPE], [REVOKED, NOSY_CALLER])
def play(run: Run) -> None:
    client, api = demo_client(run, "demo-web"), demo_client(run, "demo-api")
    tokens = client.earlier_grant("resource_request")
    form = {"token": tokens["access_token"], "token_type_hint": "access_token"}
    if run.tries(REVOKED):
        with run.aside("resource_request", "The client revokes its access token"):
            client.post(REVOCATION, "revoke", form)
    with run.serving(resources.RESOURCE, resources.request(tokens)):
        text = (
            "The sandbox's API shares the provider's database, and answers without asking. The "
            "run makes the call and the checks of a separate API, with the API's credentials."
        )
        run.note("introspection_request", text)
        if run.tries(NOSY_CALLER):
            api = replace(api, secret="a-guess")
        found = api.post(("introspection_request", "introspection_response"), "introspect", form)
        step = "check_access_token"
        run.compare(
            step, "introspection.active", "The token must be active.", found["active"], True
        )
        run.compare(
            step,
            "introspection.audience",
            "The aud must be this API.",
            found["aud"],
            site_issuer().resources["api"],
        )
        if resources.address(tokens) == site_issuer().endpoint("orders"):
            covered = "orders.read" in found["scope"].split()
            run.check(
                step,
                "introspection.scope",
                "The scope must include orders.read.",
                covered,
                scope=found["scope"],
            )
