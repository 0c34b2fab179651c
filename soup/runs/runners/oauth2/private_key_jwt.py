"""Grants with no user present, where a secret or a signature is the whole proof."""

import time
from dataclasses import replace

from django.conf import settings

from soup.idp.clients.authentication import ASSERTION_TYPE
from soup.idp.clients.metadata import JWT_BEARER
from soup.runs.engine import inputs
from soup.runs.engine.run import Run
from soup.runs.engine.runner import Variant, runner
from soup.runs.runners.oauth2.actors import resources, signing
from soup.runs.runners.oauth2.actors.client import ATTACKER, demo_client, registered_client

WRONG_SECRET = Variant(
    "wrong_secret",
    "the secret is a guess",
    "Someone who knows the client's id guesses at its secret.",
    at="token_request",
    check="authenticate_client",
    sign="invalid_client.*secret is wrong",
    lesson="Nothing else stands between a caller and a token in this grant, so the secret has to "
    "be long and random, or be replaced by a key.",
)
EDITED_TOKEN = Variant(
    "edited_token",
    "the client edits its token",
    "The client writes a user's id into its token's sub claim, to read that user's orders.",
    at="resource_request",
    check="check_access_token",
    sign="invalid_token.*Signature",
    lesson="Anyone can read and rewrite a JWT's claims. They count only once the signature has "
    "been verified with the issuer's key.",
)


@runner([inputs.SERVICE_SCOPE], [WRONG_SECRET, EDITED_TOKEN])
def client_credentials(run: Run) -> None:
    client = demo_client(run, "demo-service")
    if run.tries(WRONG_SECRET):
        client = replace(client, secret="a-guess")
    tokens = client.token({"grant_type": "client_credentials", "scope": run.inputs["scope"]})
    if run.tries(EDITED_TOKEN):
        tokens["access_token"] = signing.forge(run, tokens["access_token"], {"sub": "demo-user-1"})
    resources.call(run, tokens)


WRONG_KEY = Variant(
    "wrong_key",
    "an impostor signs the assertion",
    "An impostor writes a perfect assertion in the client's name, and signs it with a new key.",
    at="create_assertion",
    check="check_signature",
    sign="invalid_client.*signature",
    lesson="The server takes the key from the client's registration, never from the request. It "
    "holds no secret that could leak and let someone sign.",
)
OTHER_SERVER = Variant(
    "wrong_audience",
    "another server passes the assertion on",
    "The client signs an assertion for another server, which presents it here as its own.",
    at="create_assertion",
    check="check_assertion",
    sign="invalid_client.*audience",
    lesson="The signature is good. The aud claim is what keeps a server that the client talks to "
    "from posing as that client elsewhere.",
)
REPLAYED_ASSERTION = Variant(
    "replayed_assertion",
    "the assertion is replayed",
    "Someone copies the token request from a log, and sends it again before the assertion expires.",
    at="token_request",
    check="check_replay",
    sign="invalid_client.*replay",
    lesson="The server remembers each jti. A copied secret works until it is changed, but a "
    "copied assertion is already spent.",
)


@runner([inputs.SERVICE_SCOPE, inputs.ALGORITHM], [WRONG_KEY, OTHER_SERVER, REPLAYED_ASSERTION])
def private_key_jwt(run: Run) -> None:
    key = signing.Key(run)
    run.note("create_key", "Makes a key pair. This is the public half.", **key.public)
    client = registered_client(
        run,
        "create_key",
        grant_types=["client_credentials"],
        token_endpoint_auth_method="private_key_jwt",
        jwks=key.jwks,
    )
    if run.tries(WRONG_KEY):
        key = signing.Key(run)
    audience = ATTACKER if run.tries(OTHER_SERVER) else settings.IDP_ISSUER
    assertion = key.vouch("client_assertion", {"iss": client.id, "sub": client.id, "aud": audience})
    run.note("create_assertion", "Signs the assertion.", client_assertion=assertion)
    form = {
        "grant_type": "client_credentials",
        "scope": run.inputs["scope"],
        "client_assertion_type": ASSERTION_TYPE,
        "client_assertion": assertion,
    }
    tokens = client.token(form)
    if run.tries(REPLAYED_ASSERTION):
        client.token(form)
    resources.call(run, tokens)


EXPIRED = Variant(
    "expired_assertion",
    "the assertion has expired",
    "The assertion is one that was signed an hour ago, to last five minutes.",
    at="create_assertion",
    check="check_assertion",
    sign="invalid_grant.*expired",
    lesson="Whoever holds an assertion can trade it for a token, so a short life limits what a "
    "leaked one is worth.",
)
FOREIGN_SUBJECT = Variant(
    "foreign_subject",
    "the client vouches for an admin",
    "The client signs a valid assertion about someone that it was never trusted to speak for.",
    at="create_assertion",
    check="check_scope",
    sign="invalid_grant.*'sub'",
    lesson="A signature shows who is speaking, not that they may say it. No user takes part in "
    "this grant, so the server's policy is the only limit.",
)


@runner([inputs.USER, inputs.SERVICE_SCOPE, inputs.ALGORITHM], [EXPIRED, FOREIGN_SUBJECT])
def jwt_bearer(run: Run) -> None:
    key = signing.Key(run)
    client = registered_client(
        run,
        "configure_trust",
        grant_types=[JWT_BEARER],
        token_endpoint_auth_method="none",
        jwks=key.jwks,
    )
    subject = "admin" if run.tries(FOREIGN_SUBJECT) else run.inputs["user"]
    claims: dict[str, object] = {"iss": client.id, "sub": subject, "aud": settings.IDP_ISSUER}
    if run.tries(EXPIRED):
        signed = int(time.time()) - 3600
        claims |= {"iat": signed, "exp": signed + signing.LIFETIME}
    assertion = key.vouch("assertion", claims)
    run.note("create_assertion", "Signs the assertion.", assertion=assertion)
    form = {"grant_type": JWT_BEARER, "assertion": assertion, "scope": run.inputs["scope"]}
    resources.call(run, client.token(form))
