"""Authorization requests that the browser cannot change: pushed (PAR) and signed (JAR)."""

from django.conf import settings

from soup.runs.engine import inputs
from soup.runs.engine.run import Run
from soup.runs.engine.runner import Variant, runner
from soup.runs.runners.oauth2.actors import signing
from soup.runs.runners.oauth2.actors.browser import Browser, another_user
from soup.runs.runners.oauth2.actors.client import OWN_CALLBACK, demo_client, registered_client

REUSED = Variant(
    "reused_request_uri",
    "the request_uri is opened twice",
    "An attacker copies the link that the user has just opened, and opens it in their own browser.",
    at="authorization_request",
    check="check_authorization_request",
    sign="invalid_request_uri.*already used",
    lesson="The attacker would have got a code for their own account with the user's state and "
    "challenge. A reference that works once, and briefly, leaves nothing to copy.",
)


@runner([inputs.USER, inputs.SCOPE], [REUSED])
def pushed_authorization(run: Run) -> None:
    client, browser = demo_client(run, "demo-web"), Browser(run)
    attempt = client.begin("create_verifier")
    pushed = client.post(("par_request", "par_response"), "par", attempt.query)
    query = {"client_id": client.id, "request_uri": pushed["request_uri"]}
    page = browser.ask(query)
    if run.tries(REUSED):
        Browser(run, another_user(run)).ask(query)
    client.finish(attempt, browser.decide(page))


TAMPERED = Variant(
    "tampered_request",
    "the request is edited in the browser",
    "Something in the browser rewrites the request object to ask for the user's email address and "
    "invoices, and leaves the signature as it was.",
    at="authorization_request",
    check="check_signature",
    sign="invalid_request_object.*signature",
    lesson="In a plain query string, the same edit would have gone unnoticed.",
)
UNSIGNED = Variant(
    "unsigned_request",
    "the signature is simply left out",
    "An attacker sends the parameters as a plain query, with no request object to break.",
    at="authorization_request",
    check="check_authorization_request",
    sign="invalid_request.*always sign",
    lesson="Signing helps only if the server insists on it. This client registered "
    "require_signed_request_object, which closes the way round.",
)


@runner([inputs.USER, inputs.SCOPE, inputs.ALGORITHM], [TAMPERED, UNSIGNED])
def signed_request_object(run: Run) -> None:
    key = signing.Key(run)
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
    claims = {"iss": client.id, "aud": settings.IDP_ISSUER} | attempt.query
    signed = key.vouch("request", claims, typ="oauth-authz-req+jwt")
    run.note("create_request_object", "Signs the parameters.", request=signed)
    if run.tries(TAMPERED):
        signed = signing.forge(run, signed, {"scope": f"{claims['scope']} email invoices.read"})
    query = attempt.query if run.tries(UNSIGNED) else {"client_id": client.id, "request": signed}
    client.finish(attempt, Browser(run).authorize(query))
