"""The FAPI 2.0 Security Profile, with private_key_jwt and DPoP."""

import httpx

from soup.idp.site_issuer import site_issuer
from soup.runs.engine import responses
from soup.runs.engine.inputs import USER
from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors import proofs, resources
from soup.runs.runners.oauth2.actors.browser import Browser
from soup.runs.runners.oauth2.actors.client import (
    OWN_CALLBACK,
    TOKEN,
    registered_client,
)
from soup.runs.runners.oauth2.actors.signing import ClientKey
from soup.runs.runners.oauth2.inputs import ALGORITHM, SCOPE

NOT_PUSHED = Variant(
    "not_pushed",
    "the request is not pushed",
    "An attacker who cannot authenticate as the client writes an ordinary authorization link in "
    "its name, and sends it to the user.",
    leaves_at="par_request",
    stopped_at="authorization_request",
    refused_by="client.requires_par",
    lesson="Every request has to come from the authenticated client first, so nobody else can "
    "write one in its name, or edit one on the way.",
)
ENDPOINT_AUDIENCE = Variant(
    "endpoint_as_audience",
    "the assertion's aud is an endpoint",
    "The client puts the URL of the PAR endpoint in its assertion's aud, as plain OAuth allows.",
    leaves_at="par_request",
    stopped_at="check_par_request",
    refused_by="client_assertion.audience",
    lesson="A rogue server can list an honest server's endpoint as its own, and so be sent an "
    "assertion that works there. It cannot claim the honest server's issuer.",
)
UNBOUND = Variant(
    "no_dpop_proof",
    "the client asks for a bearer token",
    "The client authenticates as it should, but sends no DPoP proof with the code.",
    leaves_at="token_request",
    stopped_at="check_token_request",
    refused_by="client.requires_dpop",
    lesson="The profile assumes that access tokens leak, so the server never issues one that "
    "works without the client's key.",
)


@runner([USER, SCOPE, ALGORITHM], [NOT_PUSHED, ENDPOINT_AUDIENCE, UNBOUND])
def play(run: Run) -> None:
    issuer, key, dpop_key = site_issuer(), ClientKey(run), ClientKey(run)
    client = registered_client(
        run,
        "metadata_request",
        redirect_uris=[OWN_CALLBACK],
        token_endpoint_auth_method="private_key_jwt",
        jwks=key.jwks,
        id_token_signed_response_alg="ES256",
        require_pushed_authorization_requests=True,
        dpop_bound_access_tokens=True,
        fapi2_security_profile=True,
    )
    run.note("metadata_request", "The profile needs TLS on every connection. A run has no network.")
    found = run.fetch(
        ("metadata_request", "metadata_response"), issuer.endpoint("openid_configuration")
    )
    rule = "The issuer must be identical to the one that the client started from."
    run.compare("check_metadata", "metadata.issuer", rule, found["issuer"], issuer.url)

    attempt = client.begin("par_request", dpop_jkt=dpop_key.thumbprint)
    query = attempt.query
    if not run.tries(NOT_PUSHED):
        par = found["pushed_authorization_request_endpoint"]
        audience = par if run.tries(ENDPOINT_AUDIENCE) else issuer.url
        query = client.push(query | proofs.authentication(key, client.id, audience))
    response = Browser(run).authorize(query)
    attempt.check_response(run, response, "check_issuer")

    def redemption(**claims: str) -> httpx.Request:
        form = attempt.redemption(response["code"]) | proofs.authentication(key, client.id)
        if run.tries(UNBOUND):
            return client.request("token", form)
        return client.request(
            "token", form, DPoP=proofs.dpop(dpop_key, "POST", found["token_endpoint"], **claims)
        )

    nonce = {}
    if run.variant is not UNBOUND:
        with run.aside("token_request", "A first try, which the server answers with a nonce"):
            nonce["nonce"] = run.send(TOKEN, redemption(), "use_dpop_nonce").headers["DPoP-Nonce"]
    tokens = responses.members(run.send(TOKEN, redemption(**nonce)))
    rule = "The token_type must say that the token is bound."
    run.compare("token_response", "response.token_type", rule, tokens["token_type"], "DPoP")
    run.send(resources.RESOURCE, proofs.api_request(dpop_key, tokens))
