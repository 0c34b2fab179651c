"""What a client can register (RFC 7591 section 2). Other members are ignored, as that asks."""

from typing import Annotated, Any, Literal

import msgspec
from authlib.oauth2.rfc6749.util import normalize_response_type
from msgspec import Meta, Struct

from soup.idp.clients import redirect_uris
from soup.idp.clients.jwts import ALGORITHMS, ClientJWK
from soup.idp.errors import OAuthError
from soup.idp.grant_types import GRANT_TYPES, JWT_BEARER, TOKEN_EXCHANGE
from soup.idp.issuer import Issuer
from soup.idp.scopes import SCOPES, understood
from soup.keys import keyring

RESPONSE_TYPES = (
    "code",
    "id_token",
    "id_token token",
    "code id_token",
    "code token",
    "code id_token token",
)
SECRET_METHODS = ("client_secret_basic", "client_secret_post")
AUTH_METHODS = (*SECRET_METHODS, "private_key_jwt", "none")

_CHOICES = {
    "grant_types": GRANT_TYPES,
    "response_types": RESPONSE_TYPES,
    "scope": tuple(SCOPES),
    "token_endpoint_auth_method": AUTH_METHODS,
    "id_token_signed_response_alg": keyring.ALGORITHMS,
    "request_object_signing_alg": ALGORITHMS,
    "token_endpoint_auth_signing_alg": ALGORITHMS,
}
# Each would have the provider fetch a URL, or protect a message in a way that it does not.
_UNSUPPORTED = (
    "jwks_uri",
    "request_uris",
    "sector_identifier_uri",
    "id_token_encrypted_response_alg",
    "userinfo_encrypted_response_alg",
    "userinfo_signed_response_alg",
)

_Text = Annotated[str, Meta(max_length=200, pattern=r"\A[^\x00-\x1f]*\Z")]
_Texts = Annotated[tuple[_Text, ...], Meta(max_length=10)]
_URIs = Annotated[tuple[Annotated[str, Meta(max_length=500)], ...], Meta(max_length=10)]


class KeySet(Struct, frozen=True):
    keys: Annotated[tuple[ClientJWK, ...], Meta(min_length=1, max_length=5)]


class ClientMetadata(Struct, frozen=True):
    client_name: _Text | None = None
    application_type: Literal["web", "native"] | None = None
    redirect_uris: _URIs = ()
    post_logout_redirect_uris: _URIs = ()
    grant_types: _Texts = ("authorization_code",)
    response_types: _Texts = ()
    scope: _Text = " ".join(SCOPES)
    token_endpoint_auth_method: _Text = "client_secret_basic"
    jwks: KeySet | None = None
    id_token_signed_response_alg: _Text = "RS256"
    request_object_signing_alg: _Text | None = None
    token_endpoint_auth_signing_alg: _Text | None = None
    dpop_bound_access_tokens: bool = False
    require_pushed_authorization_requests: bool = False
    require_signed_request_object: bool = False

    def as_json(self) -> dict[str, Any]:
        return {name: v for name, v in msgspec.to_builtins(self).items() if v is not None}


def decode(body: bytes) -> dict[str, Any]:
    """The members of a JSON object. Some clients write null or "" for one that they omit."""
    try:
        sent = msgspec.json.decode(body, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as problem:
        raise _invalid("form", f"The body must be a JSON object: {problem}") from None
    return {name: value for name, value in sent.items() if value not in (None, "")}


def parse(issuer: Issuer, given: dict[str, Any]) -> ClientMetadata:
    try:
        metadata = msgspec.convert(given, ClientMetadata)
    except msgspec.ValidationError as problem:
        raise _invalid("form", f"The metadata cannot be used: {problem}") from None
    for name in _UNSUPPORTED:
        if given.get(name):
            raise _invalid(
                "unsupported",
                f"'{name}' is not supported: the sandbox fetches no URL, so keys go inline in "
                "'jwks', and it neither encrypts responses nor signs UserInfo",
            )
    types = tuple(normalize_response_type(name) for name in metadata.response_types)
    if not types and "authorization_code" in metadata.grant_types:
        types = ("code",)
    metadata = msgspec.structs.replace(
        metadata, response_types=types, scope=understood(metadata.scope)
    )
    _check_choices(metadata)
    _check_consistency(metadata)
    _check_uris(metadata, issuer.endpoint("callback"))
    return metadata


def _check_choices(metadata: ClientMetadata) -> None:
    chosen = metadata.as_json() | {"scope": metadata.scope.split()}
    for name, supported in _CHOICES.items():
        values = chosen.get(name, [])
        for value in [values] if isinstance(values, str) else values:
            if value not in supported:
                raise _invalid(
                    "choice", f"'{name}' has '{value}'. Choose from: {', '.join(supported)}"
                )


def _check_consistency(metadata: ClientMetadata) -> None:
    grants, method = set(metadata.grant_types), metadata.token_endpoint_auth_method
    returned = set(" ".join(metadata.response_types).split())
    for word in sorted(returned):
        needed = "authorization_code" if word == "code" else "implicit"
        if needed not in grants:
            raise _invalid(
                "response_type", f"The response type '{word}' needs the grant type '{needed}'"
            )
    if method == "none" and grants & {"client_credentials", TOKEN_EXCHANGE}:
        raise _invalid(
            "public_client", "A public client cannot use client credentials or token exchange"
        )
    signs = method == "private_key_jwt" or metadata.require_signed_request_object
    if (signs or JWT_BEARER in grants) and not metadata.jwks:
        raise _invalid("jwks", "A client that signs JWTs must register its public keys in 'jwks'")
    if metadata.dpop_bound_access_tokens and "token" in returned:
        raise _invalid("dpop", "The response type 'token' gives a token that DPoP cannot bind")


def _check_uris(metadata: ClientMetadata, own_callback: str) -> None:
    if metadata.response_types and not metadata.redirect_uris:
        raise OAuthError(
            "redirect_uri.missing",
            "invalid_redirect_uri",
            "A client that redirects needs 'redirect_uris'.",
        )
    for error, uris in (
        ("invalid_redirect_uri", metadata.redirect_uris),
        ("invalid_client_metadata", metadata.post_logout_redirect_uris),
    ):
        for uri in uris:
            if problem := redirect_uris.problem_with(uri, own_callback):
                raise OAuthError("redirect_uri.unsafe", error, f"A redirect URI {problem}: {uri}")


def _invalid(check: str, problem: str) -> OAuthError:
    return OAuthError(f"metadata.{check}", "invalid_client_metadata", f"{problem}.")
