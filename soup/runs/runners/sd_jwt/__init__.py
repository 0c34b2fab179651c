"""SD-JWT, with the code of the sandbox's issuer and verifier."""

from soup.runs.engine.rules import ProtocolRules
from soup.runs.runners import oauth2

RULES = ProtocolRules(
    manual="credentials:index",
    may_request=lambda view_name: view_name.startswith("credentials:"),
    read_error=oauth2.RULES.read_error,
    token_names=("access_token", "refresh_token"),
)
