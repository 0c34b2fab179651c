"""The JWT bearer grant (RFC 7523 section 2.1)."""

import time

from soup.idp.grant_types import JWT_BEARER
from soup.idp.site_issuer import site_issuer
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import resources, signing
from soup.runs.runners.oauth2.actors.client import registered_client
from soup.runs.runners.oauth2.inputs import ALGORITHM, SERVICE_SCOPE

EXPIRED = Variant(
    "expired_assertion",
    "the assertion has expired",
    "The assertion is one that was signed an hour ago, to last five minutes.",
    leaves_at="create_assertion",
    stopped_at="check_assertion",
    refused_by="assertion.expired",
    lesson="Whoever holds an assertion can trade it for a token, so a short life limits what a "
    "leaked one is worth.",
)
FOREIGN_SUBJECT = Variant(
    "foreign_subject",
    "the client vouches for an admin",
    "The client signs a valid assertion about someone that it was never trusted to speak for.",
    leaves_at="create_assertion",
    stopped_at="check_scope",
    refused_by="assertion.subject",
    lesson="A signature shows who is speaking, not that they may say it. No user takes part in "
    "this grant, so the server's policy is the only limit.",
)


@runner([USER, SERVICE_SCOPE, ALGORITHM], [EXPIRED, FOREIGN_SUBJECT])
def play(run: Run) -> None:
    key = signing.ClientKey(run)
    client = registered_client(
        run,
        "configure_trust",
        grant_types=[JWT_BEARER],
        token_endpoint_auth_method="none",
        jwks=key.jwks,
    )
    subject = "admin" if run.tries(FOREIGN_SUBJECT) else run.inputs["user"]
    claims: dict[str, object] = {"iss": client.id, "sub": subject, "aud": site_issuer().url}
    if run.tries(EXPIRED):
        signed = int(time.time()) - 3600
        claims |= {"iat": signed, "exp": signed + signing.LIFETIME}
    assertion = key.sign_assertion("assertion", claims)
    run.note("create_assertion", "Signs the assertion.", assertion=assertion)
    form = {"grant_type": JWT_BEARER, "assertion": assertion, "scope": run.inputs["scope"]}
    resources.call(run, client.token(form))
