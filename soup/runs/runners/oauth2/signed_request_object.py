"""Signed authorization requests (JAR, RFC 9101)."""

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import signing
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import OWN_CALLBACK, registered_client
from soup.runs.runners.oauth2.inputs import ALGORITHM, SCOPE

TAMPERED = Variant(
    "tampered_request",
    "the request is edited in the browser",
    "Something in the browser rewrites the request object to ask for the user's email address and "
    "invoices, and leaves the signature as it was.",
    leaves_at="authorization_request",
    stopped_at="check_signature",
    refused_by="request_object.signature",
    lesson="In a plain query string, the same edit would have gone unnoticed.",
)
UNSIGNED = Variant(
    "unsigned_request",
    "the signature is simply left out",
    "An attacker sends the parameters as a plain query, with no request object to break.",
    leaves_at="authorization_request",
    stopped_at="check_authorization_request",
    refused_by="client.requires_signed_request",
    lesson="Signing helps only if the server insists on it. This client registered "
    "require_signed_request_object, which closes the way round.",
)


@runner([USER, SCOPE, ALGORITHM], [TAMPERED, UNSIGNED])
def play(run: Run) -> None:
    key = signing.ClientKey(run)
    run.note("create_key", "Makes a key pair. This is the public half.", **key.public)
    client = registered_client(
        run,
        "create_key",
        redirect_uris=[OWN_CALLBACK],
        jwks=key.jwks,
        request_object_signing_alg=key.alg,
        require_signed_request_object=True,
    )
    attempt = client.begin("create_request_object")
    claims = {"iss": client.id, "aud": site_issuer().url} | attempt.query
    signed = key.sign_assertion("request", claims, typ="oauth-authz-req+jwt")
    run.note("create_request_object", "Signs the parameters.", request=signed)
    if run.tries(TAMPERED):
        signed = signing.forge(run, signed, {"scope": f"{claims['scope']} email invoices.read"})
    query = attempt.query if run.tries(UNSIGNED) else {"client_id": client.id, "request": signed}
    client.finish(attempt, Browser(run).authorize(query))
