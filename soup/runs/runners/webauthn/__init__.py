"""WebAuthn, against the sandbox's relying party. Its errors have the form of OAuth's."""

from soup.runs.engine.rules import ProtocolRules
from soup.runs.runners import oauth2
from soup.services.webauthn import relying_party

RULES = ProtocolRules(
    manual="webauthn:index",
    obstacle=lambda flow_id: relying_party.obstacle(),
    may_request=lambda view_name: view_name.startswith("webauthn:"),
    read_error=oauth2.RULES.read_error,
)
