"""OpenID Connect Discovery."""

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
    document = fetch_metadata(run, issuer, f"{issuer.rstrip('/')}/.well-known/openid-configuration")
    keys = fetch_keys(run, document["jwks_uri"])
    by_algorithm = {key.key_id: key.algorithm_name for key in keys.keys}
    text = "Keeps the endpoints and keys under the issuer."
    run.note("cache_metadata", text, issuer=issuer, keys=by_algorithm)
