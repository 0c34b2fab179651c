"""Any site has a parameter called code, JSON with an error in it, and keys for other services."""

from soup.inspector.oauth.api_requests import presented
from soup.inspector.reading import Reading
from soup.inspector.trace.sighting import Sighting, last
from soup.inspector.wire.envelope import Envelope, HttpPair, address

_SHORTEST_CODE = 8


def is_noise(
    reading: Reading,
    envelope: Envelope,
    pair: HttpPair,
    request: Sighting | None,
    seen: list[Sighting],
) -> bool:
    """`request` is the message that a response answers, if it is one."""
    match reading.kind, reading.role:
        case "authorization_response", _ if not reading.parts:
            return not _is_callback(reading, envelope, seen)
        case "authorization_request", _:
            return not envelope.has("client_id") and not reading.parts
        case "oauth_error", _:
            is_api = request is not None and request.role == "resource_request"
            return request is None or (is_api and envelope.status not in (401, 403))
        case "oauth_message", "resource_request":
            issuers = ("token_response", "authorization_response")
            return not last(seen, *issuers, access_token=presented(envelope))
        case "oauth_message", "introspection_response" | "userinfo_response":
            return request is None
        case "scim_message", _ if envelope.place != "json":
            is_answered = pair.response is not None and pair.response.has("schemas")
            return not is_answered and not last(seen, "scim")
        case "jwt", "token":
            return reading.what.startswith("A JWT")
    return False


def _is_callback(reading: Reading, envelope: Envelope, seen: list[Sighting]) -> bool:
    asked = [each for each in seen if each.role in ("authorization_request", "par_request")]
    if any(address(each.fact("redirect_uri")) == envelope.url for each in asked):
        return True
    if last(asked, "authorization_request", state=reading.facts.get("state")):
        return True
    is_plausible = bool(reading.errors) or len(envelope.get("code")) >= _SHORTEST_CODE
    return is_plausible and (envelope.has("state") or envelope.has("iss"))
