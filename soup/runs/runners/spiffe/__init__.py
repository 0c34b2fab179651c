"""SPIFFE, against the sandbox's authority. Its endpoints' errors have the form of OAuth's."""

from soup.runs.engine.rules import ProtocolRules
from soup.runs.runners import oauth2

RULES = ProtocolRules(
    manual="spiffe:index",
    may_request=lambda view_name: view_name.startswith("spiffe:"),
    read_error=oauth2.RULES.read_error,
)
