"""Authorization server metadata (RFC 8414)."""

from urllib.parse import urlsplit

from soup.runs.engine.run import Run
from soup.runs.engine.runner import runner
from soup.runs.runners.oauth2.actors.discovery import (
    NEAR_MISS,
    configured_issuer,
    fetch_keys,
    fetch_metadata,
)


@runner([], [NEAR_MISS])
def play(run: Run) -> None:
    issuer = configured_issuer(run)
    parts = urlsplit(issuer.rstrip("/"))
    url = parts._replace(path=f"/.well-known/oauth-authorization-server{parts.path}").geturl()
    document = fetch_metadata(run, issuer, url)
    for member, needed in (
        ("response_types_supported", "code"),
        ("code_challenge_methods_supported", "S256"),
        ("token_endpoint_auth_methods_supported", "client_secret_basic"),
    ):
        offered = document.get(member, [])
        rule = f"This client needs {needed} among the {member}."
        run.check("choose_features", f"metadata.{member}", rule, needed in offered, offered=offered)
    fetch_keys(run, document["jwks_uri"])
