"""Verifies a JWT access token: by RFC 9068 section 4, or as far from it as the settings allow."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import jwt
from jwt.algorithms import OKPAlgorithm

from mcp_endpoint.conf import config
from mcp_endpoint.http import issuer_keys
from mcp_endpoint.parsers import normalise_origin, token_type

Claims = Mapping[str, Any]

_ASYMMETRIC = (*issuer_keys.RSA_ALGORITHMS, "ES256", "ES384", "ES512", "EdDSA", "Ed25519")
# PyJWT's own messages can quote the token.
_REASONS = {
    jwt.ExpiredSignatureError: ("expired", "The token has expired."),
    jwt.ImmatureSignatureError: ("not_yet_valid", "The token is not valid yet."),
    jwt.MissingRequiredClaimError: ("claims", "The token must have the claims iss, aud and exp."),
}
_MALFORMED = ("form", "The token is malformed.")
# No ID token of Auth0, Entra or Okta has any of these. It may have azp or roles.
_ACCESS_CLAIMS = {"scope", "scp", "client_id", "cid", "appid", "azpacr", "gty"}

# PyJWT knows this algorithm only as EdDSA, and not by its name in RFC 9864.
_signatures = jwt.PyJWS()
if "Ed25519" not in _signatures.get_algorithms():
    _signatures.register_algorithm("Ed25519", OKPAlgorithm())


class BadToken(Exception):
    def __init__(self, check: str, reason: str) -> None:
        self.check, self.reason = f"token.{check}", reason


def verify(token: str, resource: str) -> Claims:
    try:
        header = jwt.get_unverified_header(token)
    except jwt.PyJWTError:
        raise BadToken("form", "The token is not a JWT.") from None
    kind, accepted = token_type(header.get("typ")), config().auth_types
    if kind not in accepted:
        wanted = " or ".join(accepted)
        raise BadToken("type", f"The token is not an access token: its typ must be {wanted}.")
    keys = _candidate_keys(header)
    try:
        _check_signature(token, header["alg"], keys)
        claims = jwt.decode(
            token,
            leeway=config().auth_leeway,
            # iat only informs, and checking it fails a new token when the clocks differ.
            options={
                "verify_signature": False,
                "verify_exp": True,
                "verify_nbf": True,
                "verify_sub": True,
                "verify_jti": True,
                "require": ["iss", "exp"] if config().auth_client_ids else ["iss", "aud", "exp"],
            },
        )
    except jwt.PyJWTError as error:
        raise BadToken(*_REASONS.get(type(error), _MALFORMED)) from None
    if claims["iss"] != config().auth_issuer:
        values = f"its iss is {_shown(claims['iss'])}, not {_shown(config().auth_issuer)}"
        raise BadToken("issuer", f"The token is from another issuer: {values}.")
    if kind != "at+jwt" and not _is_access_token(claims):
        raise BadToken("type", "The token is not an access token. An ID token will not do.")
    if not _is_meant_for(resource, claims):
        values = f"its aud is {_shown(claims.get('aud'))}, not {_shown(resource)}"
        raise BadToken("audience", f"The token's audience is not this endpoint: {values}.")
    if "cnf" in claims:
        # RFC 9449 section 7.2: accepting it without its proof would undo the binding.
        raise BadToken("bound", "The token is bound to a key, so it is not a bearer token.")
    return claims


def _shown(value: object) -> str:
    """In the characters that RFC 6750 section 3 allows in a challenge."""
    return re.sub(r"[^ !#-\[\]-~]", "?", str(value)[:200])


def _candidate_keys(header: Mapping[str, Any]) -> list[jwt.PyJWK]:
    algorithm, kid = header.get("alg"), header.get("kid")
    if algorithm not in _ASYMMETRIC:
        raise BadToken("algorithm", "The token must have an asymmetric signature.")
    if kid is not None and not kid.isprintable():
        raise BadToken(*_MALFORMED)
    known_as = issuer_keys.ALIASES.get(algorithm, algorithm)
    keys = (config().auth_keys or issuer_keys.published_keys)(kid)
    return [key for key in keys if key.algorithm_name == known_as and kid in (None, key.key_id)]


def _check_signature(token: str, algorithm: str, keys: list[jwt.PyJWK]) -> None:
    for key in keys:
        with suppress(jwt.InvalidSignatureError):
            _signatures.decode(token, key.key, [algorithm])
            return
    raise BadToken("signature", "No key of the issuer verifies the token's signature.")


def _is_access_token(claims: Claims) -> bool:
    """Where the header does not say. Cognito and Keycloak say it in a claim."""
    if stated := [claims[name] for name in ("token_use", "typ") if name in claims]:
        return all(kind in ("access", "Bearer") for kind in stated)
    return bool(_ACCESS_CLAIMS & claims.keys()) and "at_hash" not in claims


def _is_meant_for(resource: str, claims: Claims) -> bool:
    if "aud" not in claims:
        # Cognito's tokens name only the client that they were issued to.
        is_listed = claims.get("client_id") in config().auth_client_ids
        return is_listed and claims.get("token_use") == "access"
    named = claims["aud"] if isinstance(claims["aud"], list) else [claims["aud"]]
    # Both addresses are served, and a client asks for the one that it was given.
    ours = set(map(_normalised, (resource, f"{resource}/", *config().auth_audiences)))
    is_text = all(isinstance(audience, str) for audience in named)
    return is_text and not ours.isdisjoint(map(_normalised, named))


def _normalised(audience: str) -> str:
    """Case does not count in a URL's scheme and host (RFC 3986 section 6.2.2.1)."""
    parts = audience.split("/")
    origin = normalise_origin("/".join(parts[:3]))
    return "/".join([origin, *parts[3:]]) if origin else audience
