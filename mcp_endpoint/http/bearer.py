"""The endpoint as an OAuth resource server: bearer tokens, and the challenges that ask for them."""

from collections.abc import Mapping
from typing import Any

import jwt
from django.http import HttpRequest
from django.urls import get_script_prefix
from django.utils.encoding import escape_uri_path

from mcp_endpoint.conf import config
from mcp_endpoint.http import issuer_keys
from mcp_endpoint.wire import errors
from mcp_endpoint.wire.errors import ProtocolError

METADATA_PATH = ".well-known/oauth-protected-resource"
MAX_TOKEN_LENGTH = 16 * 1024

_ASYMMETRIC = (*issuer_keys.RSA_ALGORITHMS, "ES256", "ES384", "ES512", "EdDSA")
# PyJWT's own messages can quote the token.
_REASONS = {
    jwt.ExpiredSignatureError: ("expired", "The token has expired."),
    jwt.ImmatureSignatureError: ("not_yet_valid", "The token is not valid yet."),
    jwt.InvalidAudienceError: ("audience", "The token's audience is not this endpoint."),
    jwt.InvalidIssuerError: ("issuer", "The token is from another issuer."),
    jwt.MissingRequiredClaimError: ("claims", "The token must have the claims iss, aud and exp."),
}
_MALFORMED = ("form", "The token is malformed.")


class _BadToken(Exception):
    def __init__(self, check: str, reason: str) -> None:
        self.check, self.reason = f"token.{check}", reason


def resource_url(path_info: str) -> str:
    """The audience of the endpoint at a path (RFC 8707)."""
    return _url(path_info.strip("/")).rstrip("/")


def _url(path: str) -> str:
    return f"{config().base_url}{escape_uri_path(get_script_prefix() + path)}"


def authenticate(request: HttpRequest) -> Mapping[str, Any] | None:
    """The token's claims, or None while authorization is off."""
    if config().auth_issuer is None:
        return None
    # Taken off the request, so that no tool can pass the token on to another service.
    scheme, _, token = request.META.pop("HTTP_AUTHORIZATION", "").strip().partition(" ")
    vars(request).pop("headers", None)
    token = token.strip()
    if scheme.lower() != "bearer" or not token:
        message = "This endpoint needs a bearer token."
        raise ProtocolError(errors.UNAUTHORIZED, message, headers=challenge(request))
    try:
        if len(token) > MAX_TOKEN_LENGTH or not (token.isascii() and token.isprintable()):
            raise _BadToken("size", "The token must be at most 16 KiB of ASCII.")
        claims = (config().auth_verifier or _verify)(token, resource_url(request.path_info))
        if not isinstance(claims, Mapping):
            raise _BadToken("verifier", "The token was not accepted.")
    except _BadToken as bad:
        headers = challenge(request, error="invalid_token", error_description=bad.reason)
        raise ProtocolError(
            errors.UNAUTHORIZED, bad.reason, check=bad.check, headers=headers
        ) from None
    return claims


def challenge(request: HttpRequest, **details: str) -> dict[str, str]:
    details["resource_metadata"] = _url(f"{METADATA_PATH}{request.path_info.rstrip('/')}")
    parameters = ", ".join(f'{name}="{value}"' for name, value in details.items())
    return {"WWW-Authenticate": f"Bearer {parameters}"}


def _verify(token: str, resource: str) -> Mapping[str, Any]:
    """RFC 9068 section 4."""
    for key in _candidate_keys(token):
        try:
            claims = jwt.decode(
                token,
                key,
                algorithms=[key.algorithm_name],
                issuer=config().auth_issuer,
                # Both addresses are served, and a client asks for the one that it was given.
                audience=[resource, f"{resource}/"],
                # iat only informs, and checking it fails a new token when the clocks differ.
                options={"require": ["iss", "aud", "exp"], "verify_iat": False},
            )
        except jwt.InvalidSignatureError:
            continue
        except jwt.PyJWTError as error:
            raise _BadToken(*_REASONS.get(type(error), _MALFORMED)) from None
        if "cnf" in claims:
            # RFC 9449 section 7.2: accepting it without its proof would undo the binding.
            raise _BadToken("bound", "The token is bound to a key, so it is not a bearer token.")
        return claims
    raise _BadToken("signature", "No key of the issuer verifies the token's signature.")


def _candidate_keys(token: str) -> list[jwt.PyJWK]:
    try:
        header = jwt.get_unverified_header(token)
    except jwt.PyJWTError:
        raise _BadToken("form", "The token is not a JWT.") from None
    if str(header.get("typ")).lower() not in ("at+jwt", "application/at+jwt"):
        raise _BadToken("type", "The token is not an access token: its typ must be at+jwt.")
    algorithm, kid = header.get("alg"), header.get("kid")
    if algorithm not in _ASYMMETRIC:
        raise _BadToken("algorithm", "The token must have an asymmetric signature.")
    if kid is not None and not kid.isprintable():
        raise _BadToken(*_MALFORMED)
    keys = (config().auth_keys or issuer_keys.published_keys)(kid)
    return [key for key in keys if key.algorithm_name == algorithm and kid in (None, key.key_id)]
