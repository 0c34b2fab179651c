"""DPoP: tokens that work only with proof of a key."""

from soup.idp.site_issuer import site_issuer
from soup.runs.engine import responses
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import proofs, resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import TOKEN, demo_client
from soup.runs.runners.oauth2.actors.signing import ClientKey
from soup.runs.runners.oauth2.inputs import ALGORITHM, SCOPE

STOLEN = Variant(
    "stolen_token",
    "a thief has the token but not the key",
    "A thief copies the access token, and signs a flawless proof with a key of their own.",
    leaves_at="resource_request",
    stopped_at="check_access_token",
    refused_by="access_token.dpop_key",
    lesson="The proof is valid in itself. But the token's cnf claim holds the thumbprint of the "
    "client's key, and the thief cannot change that.",
)
AS_BEARER = Variant(
    "used_as_bearer",
    "the thief sends it as a bearer token",
    "A thief copies the access token, and sends it under the Bearer scheme with no proof at all.",
    leaves_at="resource_request",
    stopped_at="check_access_token",
    refused_by="access_token.bound",
    lesson="An API that takes both schemes must look for cnf in every token, or the binding is "
    "lost to anyone who leaves the proof out.",
)
REPLAYED_PROOF = Variant(
    "replayed_proof",
    "the thief copies the proof too",
    "A thief captures a whole request, with its token and its proof, and sends it again.",
    leaves_at="resource_request",
    stopped_at="check_resource_proof",
    refused_by="dpop_proof.replay",
    lesson="A proof is good for one method and URL for a short time. This API also remembers each "
    "jti, which closes that window.",
)


@runner([USER, SCOPE, ALGORITHM], [STOLEN, AS_BEARER, REPLAYED_PROOF])
def play(run: Run) -> None:
    client, key = demo_client(run, "demo-public"), ClientKey(run)
    run.note("create_key", "Makes a key pair.", **key.public, thumbprint=key.thumbprint)
    attempt = client.begin("create_key", dpop_jkt=key.thumbprint)
    response = Browser(run).authorize(attempt.query)
    attempt.check_response(run, response)

    form, url = attempt.redemption(response["code"]), site_issuer().endpoint("token")
    proof = proofs.dpop(key, "POST", url)
    run.note("create_proof", "Signs a proof for the token request.", DPoP=proof)
    steps = ("initial_token_request", "nonce_challenge")
    challenge = run.send(steps, client.request("token", form, DPoP=proof), expect="use_dpop_nonce")
    proof = proofs.dpop(key, "POST", url, nonce=challenge.headers["DPoP-Nonce"])
    tokens = responses.members(run.send(TOKEN, client.request("token", form, DPoP=proof)))
    rule = "The token_type must say that the token is bound."
    run.compare("token_response", "response.token_type", rule, tokens["token_type"], "DPoP")

    if run.tries(AS_BEARER):
        request = resources.request(tokens)
    else:
        request = proofs.api_request(ClientKey(run) if run.tries(STOLEN) else key, tokens)
    run.send(resources.RESOURCE, request)
    if run.tries(REPLAYED_PROOF):
        run.send(resources.RESOURCE, request)
