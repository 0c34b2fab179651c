"""What a visitor can set before a run of OAuth."""

import re
from dataclasses import replace

from soup.idp import scopes
from soup.runs.engine.inputs import Input


def tidy_scope(text: str) -> str:
    """Whether a scope exists is for the provider to say."""
    return " ".join(dict.fromkeys(re.findall(r"[^\s,+\"']+", text.replace("%20", " "))))


SCOPE = Input(
    "scope",
    "Scope",
    scopes.DEFAULT_SCOPE,
    tidy=tidy_scope,
    help=f"Scopes: {', '.join(scopes.SCOPES)}.",
)
SERVICE_SCOPE = replace(SCOPE, help=f"Scopes: {', '.join(scopes.API_SCOPES)}.")
# An RSA key would take longer to make than the whole run.
ALGORITHM = Input("alg", "Client's key", choices=lambda: ("ES256", "Ed25519"))
CLIENT_NAME = Input("client_name", "Client name", "Demo registered app")
