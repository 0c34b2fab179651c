"""Checks DPoP proofs (RFC 9449 section 4.3)."""

import httpx
import msgspec
from authlib.oauth2.rfc7636 import create_s256_code_challenge as base64_sha256
from django.core import signing

from soup.idp.clients.jwts import ClientJWK, ClientJWT
from soup.idp.errors import OAuthError
from soup.idp.parameters import MAX_TOKEN, OAuthRequest
from soup.sandbox.refusals import check_id

MAX_AGE = 300
_NONCE_SALT = "soup.idp.dpop"


def proven_key(request: OAuthRequest, access_token: str = "", *, needs_nonce: bool = False) -> str:
    """The thumbprint of the key that signed this request's proof, or "" if it has no proof."""
    header = request.headers.get("DPoP")
    if header is None:
        return ""
    # A server joins repeated headers with commas.
    if "," in header or len(header) > MAX_TOKEN:
        raise OAuthError(
            "dpop_proof.header",
            "invalid_dpop_proof",
            f"Send one DPoP header of at most {MAX_TOKEN} bytes.",
        )
    proof = ClientJWT(header, "DPoP proof", "invalid_dpop_proof")
    if proof.type != "dpop+jwt":
        raise proof.refusal("type", "must have the 'typ' header dpop+jwt")
    try:
        key = msgspec.convert(proof.header.jwk, ClientJWK)
    except (msgspec.ValidationError, UnicodeError) as problem:
        raise proof.refusal("key", f"has an unusable 'jwk' header: {problem}") from None
    proof.check_signature([key], "the key in its 'jwk' header")
    proof.require("jti", "htm", "htu")
    proof.check_age(MAX_AGE)
    if proof.payload["htm"] != request.method:
        raise proof.refusal("method", f"is for another method: 'htm' must be {request.method}")
    if _target(proof.payload["htu"]) != _target(request.uri):
        raise proof.refusal("url", f"is for another URL: 'htu' must be {request.uri}")
    if access_token and proof.payload.get("ath") != base64_sha256(access_token):
        raise proof.refusal(
            "access_token", "is not for this access token: 'ath' must be the token's hash"
        )
    if needs_nonce:
        _check_nonce(proof)
    thumbprint = key.load().thumbprint()
    proof.spend(request.issuer, thumbprint)
    return thumbprint


def require_key(bound: str, proven: str, what: str, error: str, status: int = 400) -> None:
    """Something that is bound to a key is of use only with a proof from that key."""
    if bound and bound != proven:
        problem = "the proof was signed by another key" if proven else "no proof was sent"
        raise OAuthError(
            check_id(what, "dpop_key"),
            error,
            f"The {what} is bound to a DPoP key, and {problem}.",
            status,
        )


def _check_nonce(proof: ClientJWT) -> None:
    """RFC 9449 section 8. A nonce is a signed time, so any instance can check it."""
    signer = signing.TimestampSigner(salt=_NONCE_SALT, sep=".")
    try:
        signer.unsign(str(proof.payload.get("nonce")), max_age=MAX_AGE)
    except signing.BadSignature:
        refusal = OAuthError(
            "dpop_proof.nonce",
            "use_dpop_nonce",
            "Put the DPoP-Nonce header's value in a new proof.",
        )
        raise refusal.with_header("DPoP-Nonce", signer.sign("nonce")) from None


def _target(uri: object) -> httpx.URL | None:
    try:
        return httpx.URL(str(uri)).copy_with(query=None, fragment=None)
    except httpx.InvalidURL:
        return None
