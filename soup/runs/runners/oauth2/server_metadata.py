"""Finding a server's endpoints and keys from its issuer, by RFC 8414 or OpenID Connect."""

from urllib.parse import urlsplit

from django.conf import settings

from soup.runs.engine.run import Run
from soup.runs.engine.runner import Variant, runner
from soup.runs.runners.oauth2.actors.client import Json
from soup.runs.runners.oidc.actors import id_tokens

NEAR_MISS = Variant(
    "issuer_mismatch",
    "the issuer is off by one slash",
    "The client is configured with a slash at the end of the issuer. That leads to the same "
    "document, whose issuer has none.",
    at="build_metadata_url",
    check="check_issuer",
    sign="The issuer must",
    lesson="Issuers are compared as plain strings. The rule that trips this common slip also "
    "keeps one server from publishing endpoints and keys in another's name.",
)


def _issuer(run: Run) -> str:
    return f"{settings.IDP_ISSUER}/" if run.tries(NEAR_MISS) else str(settings.IDP_ISSUER)


def _document(run: Run, issuer: str, url: str) -> Json:
    run.note("build_metadata_url", "Builds the address from the issuer.", issuer=issuer, url=url)
    document = run.fetch(("metadata_request", "metadata_response"), url)
    rule = "The issuer must be identical to the one that the client started from."
    run.compare("check_issuer", rule, document["issuer"], issuer)
    return document


@runner([], [NEAR_MISS])
def server_metadata(run: Run) -> None:
    issuer = _issuer(run)
    parts = urlsplit(issuer.rstrip("/"))
    url = parts._replace(path=f"/.well-known/oauth-authorization-server{parts.path}").geturl()
    document = _document(run, issuer, url)
    for member, needed in (
        ("response_types_supported", "code"),
        ("code_challenge_methods_supported", "S256"),
        ("token_endpoint_auth_methods_supported", "client_secret_basic"),
    ):
        offered = document.get(member, [])
        rule = f"This client needs {needed} among the {member}."
        run.check("choose_features", rule, needed in offered, offered=offered)
    id_tokens.fetch_keys(run, document["jwks_uri"])


@runner([], [NEAR_MISS])
def oidc_discovery(run: Run) -> None:
    issuer = _issuer(run)
    document = _document(run, issuer, f"{issuer.rstrip('/')}/.well-known/openid-configuration")
    keys = id_tokens.fetch_keys(run, document["jwks_uri"])
    by_algorithm = {key.key_id: key.algorithm_name for key in keys.keys}
    text = "Keeps the endpoints and keys under the issuer."
    run.note("cache_metadata", text, issuer=issuer, keys=by_algorithm)
