"""Any site has a parameter called code, JSON with an error in it, and keys for other services."""

from soup.inspector.oauth.api_requests import presented
from soup.inspector.reading import Reading
from soup.inspector.trace.sighting import Sighting
from soup.inspector.wire.envelope import Envelope, HttpPair, address

_SHORTEST_CODE = 8


class Mentions:
    """What the messages so far have named. Searching them for each request would be quadratic."""

    def __init__(self) -> None:
        self.redirect_uris: set[str] = set()
        self.states: set[str] = set()
        self.access_tokens: set[str] = set()
        self.roles: set[str] = set()

    def add(self, reading: Reading) -> None:
        role, facts = reading.role, reading.facts
        self.roles.add(role)
        if role in ("authorization_request", "par_request"):
            self.redirect_uris.add(address(facts.get("redirect_uri")))
        if role == "authorization_request" and facts.get("state"):
            self.states.add(str(facts["state"]))
        if role in ("token_response", "authorization_response") and facts.get("access_token"):
            self.access_tokens.add(str(facts["access_token"]))


def is_noise(
    reading: Reading,
    envelope: Envelope,
    pair: HttpPair,
    request: Sighting | None,
    mentions: Mentions,
) -> bool:
    """`request` is the message that a response answers, if it is one."""
    match reading.kind, reading.role:
        case "authorization_response", _ if not reading.parts:
            return not _is_callback(reading, envelope, mentions)
        case "authorization_request", _:
            return not envelope.has("client_id") and not reading.parts
        case "oauth_error", _:
            is_api = request is not None and request.role == "resource_request"
            return request is None or (is_api and envelope.status not in (401, 403))
        case "oauth_message", "resource_request":
            return presented(envelope) not in mentions.access_tokens
        case "oauth_message", "introspection_response" | "userinfo_response":
            return request is None
        case "scim_message", _ if envelope.place != "json":
            is_answered = pair.response is not None and pair.response.has("schemas")
            return not is_answered and "scim" not in mentions.roles
        case "jwt", "token":
            return reading.what.startswith("A JWT")
    return False


def _is_callback(reading: Reading, envelope: Envelope, mentions: Mentions) -> bool:
    state = str(reading.facts.get("state") or "")
    if envelope.url in mentions.redirect_uris or state in mentions.states:
        return True
    is_plausible = bool(reading.errors) or len(envelope.get("code")) >= _SHORTEST_CODE
    return is_plausible and (envelope.has("state") or envelope.has("iss"))
