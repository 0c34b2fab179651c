"""The messages around a sign-in that are told by their fields and have no checks of their own."""

import re
from dataclasses import dataclass

from soup.inspector.expected import Expected
from soup.inspector.jwt import messages, token_types
from soup.inspector.oauth import fields
from soup.inspector.reading import Reading
from soup.inspector.wire.envelope import Envelope

LOGOUT_URL = re.compile(r"(?:logout|sign.?out|end.?session)/?$", re.IGNORECASE)

_MOST_EVENTS = 20


@dataclass(frozen=True)
class OtherMessage:
    what: str
    step: str
    # All that it has.
    names: str
    # A pattern for its URL, where the fields could be another message's.
    url: str = ""


_DEVICE, _REGISTRATION = "oauth2/device_authorization", "oauth2/dynamic_registration"
_LOGOUT = "oidc/rp_initiated_logout/logout_request"
_REVOCATION = "oauth2/token_revocation/revocation_request"
_INTROSPECTION = "oauth2/token_introspection/introspection"
_MESSAGES = [
    OtherMessage("A logout request", _LOGOUT, "post_logout_redirect_uri"),
    OtherMessage("A logout request", _LOGOUT, "id_token_hint", LOGOUT_URL.pattern),
    OtherMessage("A logout request", _LOGOUT, "client_id", LOGOUT_URL.pattern),
    OtherMessage(
        "A response to a pushed request",
        "oauth2/pushed_authorization/par_response",
        "request_uri expires_in",
    ),
    OtherMessage(
        "A device authorization response",
        f"{_DEVICE}/device_authorization_response",
        "device_code user_code",
    ),
    OtherMessage(
        "A user's entry of a device's code", f"{_DEVICE}/enter_user_code", "user_code", "."
    ),
    OtherMessage(
        "A device authorization request",
        f"{_DEVICE}/device_authorization_request",
        "client_id",
        r"/device(?:[_/]?(?:authoriz\w+|auth|code))?$",
    ),
    OtherMessage(
        "A CIBA request", "oidc/ciba_ping/authentication_request", "scope client_notification_token"
    ),
    OtherMessage(
        "A CIBA request", "oidc/ciba_poll/authentication_request", "scope binding_message"
    ),
    OtherMessage(
        "A response to a CIBA request",
        "oidc/ciba_poll/authentication_response",
        "auth_req_id expires_in",
    ),
    OtherMessage(
        "A front-channel logout",
        "oidc/frontchannel_logout/logout_request",
        "iss sid",
        LOGOUT_URL.pattern,
    ),
    OtherMessage("A revocation request", _REVOCATION, "token", "revo[ck]"),
    OtherMessage("An introspection request", f"{_INTROSPECTION}_request", "token", "introspect"),
    OtherMessage("An introspection response", f"{_INTROSPECTION}_response", "active", "introspect"),
    OtherMessage("An introspection response", f"{_INTROSPECTION}_response", "active client_id"),
    OtherMessage("A UserInfo response", "oidc/oidc_userinfo/userinfo_response", "sub", "userinfo"),
    OtherMessage(
        "A client's registration",
        f"{_REGISTRATION}/registration_response",
        "client_id client_id_issued_at",
    ),
    OtherMessage(
        "An update to a client", f"{_REGISTRATION}/update_request", "client_id redirect_uris"
    ),
    OtherMessage(
        "A registration request", f"{_REGISTRATION}/registration_request", "redirect_uris"
    ),
    OtherMessage("A poll's security events", "ssf/ssf_poll_delivery/poll_response", "sets"),
]


def read(envelope: Envelope, expected: Expected) -> Reading | None:
    for known in _MESSAGES:
        if envelope.has(*known.names.split()) and re.search(known.url, envelope.url, re.IGNORECASE):
            role, facts = known.step.rpartition("/")[2], fields.texts(envelope.fields)
            decoded = fields.decode(envelope)
            reading = Reading("oauth_message", role, known.what, decoded, [known.step], facts=facts)
            reading.parts = _parts(envelope, expected)
            return reading if known.names != "sets" or reading.parts else None
    return None


def _parts(envelope: Envelope, expected: Expected) -> list[Reading]:
    if isinstance(sets := envelope.fields.get("sets"), dict):
        names = list(sets)[:_MOST_EVENTS]
        found = [messages.part(Envelope(sets), name, expected, token_types.EVENT) for name in names]
        return [part for part in found if part]
    hint = messages.part(envelope, "id_token_hint", expected, token_types.ID)
    token = messages.part(envelope, "token", expected.without_names())
    parts = [part for part in (hint, token) if part]
    for part in parts:
        # A token may be named after it has expired.
        part.findings.withdraw("expired")
    return [*parts, *fields.client_tokens(envelope, expected)]
