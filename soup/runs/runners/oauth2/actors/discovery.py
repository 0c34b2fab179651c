"""A client that finds a server's endpoints and keys from its issuer."""

import jwt

from soup.idp.site_issuer import site_issuer
from soup.runs.engine.run import Run
from soup.runs.engine.variants import Variant
from soup.runs.runners.oauth2.actors.client import Json

NEAR_MISS = Variant(
    "issuer_mismatch",
    "the issuer is off by one slash",
    "The client is configured with a slash at the end of the issuer. That leads to the same "
    "document, whose issuer has none.",
    leaves_at="build_metadata_url",
    stopped_at="check_issuer",
    refused_by="metadata.issuer",
    lesson="Issuers are compared as plain strings. The rule that trips this common slip also "
    "keeps one server from publishing endpoints and keys in another's name.",
)


def configured_issuer(run: Run) -> str:
    return f"{site_issuer().url}/" if run.tries(NEAR_MISS) else site_issuer().url


def fetch_metadata(run: Run, issuer: str, url: str) -> Json:
    run.note("build_metadata_url", "Builds the address from the issuer.", issuer=issuer, url=url)
    document = run.fetch(("metadata_request", "metadata_response"), url)
    rule = "The issuer must be identical to the one that the client started from."
    run.compare("check_issuer", "metadata.issuer", rule, document["issuer"], issuer)
    return document


def fetch_keys(run: Run, url: str = "") -> jwt.PyJWKSet:
    url = url or site_issuer().endpoint("jwks")
    return jwt.PyJWKSet.from_dict(run.fetch(("jwks_request", "jwks_response"), url))
