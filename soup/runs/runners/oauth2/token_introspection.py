"""Token introspection (RFC 7662)."""

from dataclasses import replace

import httpx

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.relaying import relaying
from soup.runs.engine.run import Run, Steps
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.engine.watching import watching
from soup.runs.runners.oauth2.actors import resources
from soup.runs.runners.oauth2.actors.client import (
    REVOCATION,
    demo_client,
)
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
    "the caller has the wrong secret",
    "The API asks about the token with a wrong secret. To the server it is no different from a "
    "stranger who found the token and is guessing.",
    leaves_at="introspection_request",
    stopped_at="authenticate_caller",
    refused_by="client.secret",
    lesson="An open endpoint would let anyone test tokens, and learn whom and what they are for. "
    "An API that gets no answer must not serve the request.",
)


@runner([USER, SCOPE], [REVOKED, NOSY_CALLER])
def play(run: Run) -> None:
    def guess(steps: Steps, request: httpx.Request) -> httpx.Request:
        if run.tries(NOSY_CALLER):
            return replace(demo_client(run, "demo-api"), secret="a-guess").request(
                "introspect", form
            )
        return request

    client = demo_client(run, "demo-web")
    tokens = client.earlier_grant("resource_request")
    form = {"token": tokens["access_token"], "token_type_hint": "access_token"}
    if run.tries(REVOKED):
        with run.aside("resource_request", "The client revokes its access token"):
            client.post(REVOCATION, "revoke", form)
    api = "introspected_orders" if "orders.read" in tokens["scope"].split() else "introspected_api"
    with (
        watching(run, "check_access_token"),
        relaying(run, ("introspection_request", "introspection_response"), tamper=guess),
    ):
        run.send(resources.RESOURCE, resources.request(tokens, site_issuer().endpoint(api)))
