"""The key proof of a credential request (OID4VCI appendix F), and the nonce that it signs."""

import json
import secrets
from typing import Any

import msgspec
from django.core import signing
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.http import urlsafe_base64_decode

from soup.sandbox.checks import require
from soup.sandbox.refusals import Refusal
from soup.services.credentials.addresses import issuer_id
from soup.services.credentials.guards import endpoint
from soup.services.credentials.issuer.grants import WalletGrant
from soup.services.credentials.jwts import MAX_AGE, ReceivedJWT, public_key

PROOF_TYPE = "openid4vci-proof+jwt"


@endpoint("POST")
def nonce(http: HttpRequest) -> HttpResponse:
    return JsonResponse({"c_nonce": _signer().sign(secrets.token_hex(8))})


def holder_key(proofs: Any, grant: WalletGrant) -> dict[str, Any]:
    """The public key whose possession the request proves."""
    match proofs:
        case {"jwt": [str(token)], **others} if not others:
            proof = ReceivedJWT(token, "key proof", PROOF_TYPE)
        case _:
            problem = "proofs must have one member, jwt, with an array of one JWT."
            raise Refusal("key_proof.sent", f"{problem} Only drafts have the parameter proof.")
    if json.loads(urlsafe_base64_decode(token.partition(".")[0])).keys() & {"kid", "x5c"}:
        problem = "The key proof's header must have jwk, and so neither kid nor x5c."
        raise Refusal(proof.id("key"), problem)
    key = public_key(proof.parsed.header.jwk, proof.id("key"))
    proof.check_signature([key], "the public key in its header")
    proof.check_claim("aud", issuer_id(), "the issuer's identifier")
    rule = "The key proof's iss, if it has one, must be the client_id that got the token."
    iss = proof.parsed.claims.iss
    require(proof.id("iss"), rule, iss in (None, grant.client_id or None), iss=iss)
    proof.check_fresh()
    if (c_nonce := proof.text("nonce")) is None:
        raise Refusal(proof.id("claims"), "The key proof must have a c_nonce in its nonce claim.")
    rule = f"The key proof's nonce must be a c_nonce from the last {MAX_AGE} seconds."
    require(proof.id("nonce"), rule, _is_recent(c_nonce), nonce=c_nonce)
    described: dict[str, Any] = msgspec.to_builtins(key)
    return described


def _signer() -> signing.TimestampSigner:
    """A nonce is a signed time, so anyone may ask for one and nothing is stored."""
    return signing.TimestampSigner(salt="soup.services.credentials.c_nonce")


def _is_recent(c_nonce: str) -> bool:
    try:
        _signer().unsign(c_nonce, max_age=MAX_AGE)
    except signing.BadSignature:
        return False
    return True
