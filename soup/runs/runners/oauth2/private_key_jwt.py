"""A client that proves who it is with a signed JWT (RFC 7523 section 2.2)."""

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import proofs, resources, signing
from soup.runs.runners.oauth2.actors.client import ATTACKER, registered_client
from soup.runs.runners.oauth2.inputs import ALGORITHM, SERVICE_SCOPE

WRONG_KEY = Variant(
    "wrong_key",
    "an impostor signs the assertion",
    "An impostor writes a perfect assertion in the client's name, and signs it with a new key.",
    leaves_at="create_assertion",
    stopped_at="check_signature",
    refused_by="client_assertion.signature",
    lesson="The server takes the key from the client's registration, never from the request. It "
    "holds no secret that could leak and let someone sign.",
)
OTHER_SERVER = Variant(
    "wrong_audience",
    "another server passes the assertion on",
    "The client signs an assertion for another server, which presents it here as its own.",
    leaves_at="create_assertion",
    stopped_at="check_assertion",
    refused_by="client_assertion.audience",
    lesson="The signature is good. The aud claim is what keeps a server that the client talks to "
    "from posing as that client elsewhere.",
)
REPLAYED_ASSERTION = Variant(
    "replayed_assertion",
    "the assertion is replayed",
    "Someone copies the token request from a log, and sends it again before the assertion expires.",
    leaves_at="token_request",
    stopped_at="check_replay",
    refused_by="client_assertion.replay",
    lesson="The server remembers each jti. A copied secret works until it is changed, but a "
    "copied assertion is already spent.",
)


@runner([SERVICE_SCOPE, ALGORITHM], [WRONG_KEY, OTHER_SERVER, REPLAYED_ASSERTION])
def play(run: Run) -> None:
    key = signing.ClientKey(run)
    run.note("create_key", "Makes a key pair. This is the public half.", **key.public)
    client = registered_client(
        run,
        "create_key",
        grant_types=["client_credentials"],
        token_endpoint_auth_method="private_key_jwt",
        jwks=key.jwks,
    )
    if run.tries(WRONG_KEY):
        key = signing.ClientKey(run, posing_as=key)
    audience = ATTACKER if run.tries(OTHER_SERVER) else site_issuer().url
    proof = proofs.authentication(key, client.id, audience)
    run.note("create_assertion", "Signs the assertion.", client_assertion=proof["client_assertion"])
    form = {"grant_type": "client_credentials", "scope": run.inputs["scope"], **proof}
    tokens = client.token(form)
    if run.tries(REPLAYED_ASSERTION):
        client.token(form)
    resources.call(run, tokens)
