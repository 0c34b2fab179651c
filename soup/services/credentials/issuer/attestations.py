"""Wallet attestations (OID4VCI appendix E): a demo wallet provider, and the check of its word."""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from joserfc import jwt
from joserfc.jwk import ECKey

from soup.idp.clients.jwts import ClientJWT
from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest
from soup.sandbox.checks import require
from soup.sandbox.rows import HOUR
from soup.services.credentials import keys
from soup.services.credentials.addresses import issuer_id
from soup.services.credentials.guards import endpoint, read_as
from soup.services.credentials.jwts import ReceivedJWT, check_unexpired, checking, public_key

ATTESTATION, PROOF = "OAuth-Client-Attestation", "OAuth-Client-Attestation-PoP"
ATTESTATION_TYPE, PROOF_TYPE = "oauth-client-attestation+jwt", "oauth-client-attestation-pop+jwt"


class AttestationOrder(msgspec.Struct, forbid_unknown_fields=True):
    client_id: Annotated[str, msgspec.Meta(pattern=r"^[!-~]{1,200}\Z")]
    jwk: dict[str, Any]


@endpoint("POST")
def attest(http: HttpRequest) -> HttpResponse:
    """A real provider would first check the app and its device. This one vouches for anybody."""
    order = read_as(http, AttestationOrder, "attestation_order")
    jwk = msgspec.to_builtins(public_key(order.jwk, "attestation_order.key"))
    return JsonResponse({"wallet_attestation": sign(order.client_id, jwk, keys.wallet_provider())})


def sign(client_id: str, jwk: Mapping[str, Any], key: ECKey) -> str:
    now = int(time.time())
    claims = {
        "iss": f"{issuer_id()}/wallet-provider",
        "sub": client_id,
        "iat": now,
        "exp": now + HOUR,
        "cnf": {"jwk": jwk},
    }
    header = {"alg": keys.ALGORITHM, "typ": ATTESTATION_TYPE, "kid": key.thumbprint()}
    return jwt.encode(header, claims, key)


def authenticate(request: OAuthRequest) -> str:
    """The client ID of the wallet that the two headers prove."""
    headers = request.http.headers
    rule = f"The wallet must authenticate, with the headers {ATTESTATION} and {PROOF}."
    require("wallet_attestation.sent", rule, ATTESTATION in headers and PROOF in headers)
    attestation = ReceivedJWT(headers[ATTESTATION], "wallet attestation", ATTESTATION_TYPE)
    trusted = public_key(keys.wallet_provider().as_dict(private=False), attestation.id("key"))
    attestation.check_signature([trusted], "the key of the trusted wallet provider")
    claims = attestation.parsed.payload
    check_unexpired(attestation.id("expired"), attestation.name, claims)
    if client_id := request.form.get("client_id"):
        attestation.check_claim("sub", client_id, "the request's client_id")
    proof = ReceivedJWT(headers[PROOF], "attestation proof", PROOF_TYPE)
    key = public_key(claims["cnf"]["jwk"], attestation.id("key"))
    proof.check_signature([key], "the attested key")
    proof.check_fresh()
    with checking(proof.id("replay"), "The attestation proof must be for this server, and new."):
        proof.parsed.require("aud", "jti")
        proof.parsed.check_audience([issuer_id()])
        proof.parsed.spend(request.issuer, key.load().thumbprint())
    return str(claims["sub"])


def claimed_client_id(request: OAuthRequest) -> str:
    """The name in any attestation, unverified, for a grant that authenticates no wallet."""
    with suppress(OAuthError):
        sent = request.http.headers.get(ATTESTATION, "")
        return ClientJWT(sent, "wallet attestation", "invalid_client").claims.sub or ""
    return ""
