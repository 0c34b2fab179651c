"""Checks a SET and stores it (RFC 8935 section 2, SSF section 4), whether pushed or polled."""

from typing import Annotated, Any

import msgspec
from django.utils.crypto import constant_time_compare
from joserfc import jwk, jws
from joserfc.errors import JoseError
from msgspec import Meta, Struct

from soup.sandbox.checks import holds, require
from soup.sandbox.refusals import Refusal
from soup.services.ssf import event_types
from soup.services.ssf.errors import shaped
from soup.services.ssf.receiver.state import ReceiverState, SecurityEvent
from soup.services.ssf.users import Subject, opaque

MAX_EVENTS = 50

_ALGORITHM = "RS256"
_registry = jws.JWSRegistry(algorithms=[_ALGORITHM], strict_check_header=False)
# A header with a whole key in it should be refused for its signature, and not for its size.
_registry.max_header_length = 4096

_REQUIRED_DETAILS = {
    event_types.CREDENTIAL_CHANGE.uri: ["credential_type", "change_type"],
    event_types.CREDENTIAL_COMPROMISE.uri: ["credential_type"],
}


class _SetHeader(Struct):
    alg: str
    typ: str = ""
    kid: str = ""


class _SetClaims(Struct):
    iss: str
    aud: str | list[str]
    iat: float
    jti: str
    sub_id: Subject
    events: Annotated[dict[str, dict[str, Any]], Meta(min_length=1, max_length=1)]


def check_sender(state: ReceiverState, authorization: str) -> None:
    rule = "The Authorization header must be the one that the receiver set for this stream."
    is_known = constant_time_compare(authorization, state.authorization)
    require("push.sender", rule, is_known)


def accept(state: ReceiverState, token: bytes, jwks: dict[str, Any]) -> None:
    """Raises a Refusal for a bad SET. A repeat is no error, but is not stored again."""
    claims = _check_claims(state, *_check_signature(token, jwks))
    [(uri, details)] = claims.events.items()
    if required := _REQUIRED_DETAILS.get(uri):
        rule = f"This type of event must have {' and '.join(required)}."
        found = {name: details.get(name) for name in required}
        require("event.details", rule, all(found.values()), **found)
    rule = "The jti must be new. A repeat is neither stored nor acted on."
    if not holds("replay.jti", rule, claims.jti not in state.seen, jti=claims.jti):
        return
    if uri == event_types.VERIFICATION:
        _check_verification(state, claims.sub_id, details)
    # Forgetting a jti to make room would let its SET be replayed.
    if len(state.seen) >= MAX_EVENTS:
        raise Refusal("receiver.cap", f"A demo receiver takes {MAX_EVENTS} events.", 429)
    state.seen.append(claims.jti)
    state.inbox.append(SecurityEvent(uri, details, claims.sub_id, claims.iat))


def _check_signature(token: bytes, jwks: dict[str, Any]) -> tuple[_SetHeader, dict[str, Any]]:
    try:
        parts = jws.extract_compact(token, registry=_registry)
        header = msgspec.convert(parts.headers(), _SetHeader)
        payload = msgspec.json.decode(parts.payload, type=dict[str, Any])
    except (JoseError, ValueError, TypeError, RecursionError):
        raise Refusal("set.form", "The SET must be one signed JWT in compact form.") from None
    rule = f"The alg must be {_ALGORITHM}, which the receiver fixed in advance."
    require("signature.algorithm", rule, header.alg == _ALGORITHM, alg=header.alg)
    # A key that the token offers for itself is never read.
    keys = {key["kid"]: key for key in jwks["keys"]}
    rule = "The kid must name a key at the transmitter's jwks_uri."
    require("signature.key", rule, header.kid in keys, kid=header.kid)
    try:
        verifies = jws.validate_compact(parts, jwk.import_key(keys[header.kid]), registry=_registry)
    except (JoseError, ValueError, TypeError):
        verifies = False
    rule = "The signature must verify with the transmitter's key."
    require("signature.value", rule, verifies)
    return header, payload


def _check_claims(state: ReceiverState, header: _SetHeader, payload: dict[str, Any]) -> _SetClaims:
    is_set = header.typ.lower().removeprefix("application/") == "secevent+jwt"
    require("claims.type", "The typ must be secevent+jwt.", is_set, typ=header.typ)
    rule = "There must be no sub and no exp, which would let it pass for another kind of token."
    require("claims.forbidden", rule, not {"sub", "exp"} & payload.keys())
    claims = shaped(payload, _SetClaims, "SET")
    rule = f"The iss must be the stream's issuer, {state.issuer}."
    require("claims.issuer", rule, claims.iss == state.issuer, iss=claims.iss)
    named = [claims.aud] if isinstance(claims.aud, str) else claims.aud
    rule = f"The aud must name this receiver, {state.audience}."
    require("claims.audience", rule, state.audience in named, aud=claims.aud)
    return claims


def _check_verification(state: ReceiverState, subject: Subject, details: dict[str, Any]) -> None:
    rule, is_ours = "The sub_id must name this stream.", subject == opaque(state.stream_id)
    require("verification.stream", rule, is_ours, sub_id=subject)
    # A transmitter may send one unasked, which then has no state.
    if (echoed := details.get("state")) is not None:
        rule, is_awaited = "The state must be the one stored.", echoed == state.awaited_state
        require("verification.state", rule, is_awaited, state=echoed)
