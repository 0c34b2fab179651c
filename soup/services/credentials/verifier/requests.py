"""Starts a transaction, and writes its authorization request in the form for its response mode."""

import json
import secrets
from base64 import b64encode
from typing import Any, Literal
from urllib.parse import urlencode

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.serialization import Encoding
from django.conf import settings
from django.http import HttpRequest
from django.utils.http import urlsafe_base64_encode
from joserfc import jwt
from joserfc.jwk import ECKey
from msgspec import Struct

from soup.idp.clients.jwts import ALGORITHMS
from soup.keys.issuing import KeyAndChain
from soup.sandbox.checks import tell
from soup.sandbox.rows import digest
from soup.services.credentials import keys
from soup.services.credentials.addresses import url_of
from soup.services.credentials.configurations import BADGE, FORMAT
from soup.services.credentials.models import PresentationRequest

PLAIN, ENCRYPTED, DC_API = "direct_post", "direct_post.jwt", "dc_api.jwt"
QUERY_ID = "badge"
REQUEST_TYPE = "oauth-authz-req+jwt"
KEY_AGREEMENT, ENCRYPTIONS = "ECDH-ES", ["A128GCM", "A256GCM"]
DEFAULT_CLAIMS = ("age_over_18", "department")


class PresentationOrder(Struct, forbid_unknown_fields=True):
    response_mode: Literal["direct_post", "direct_post.jwt", "dc_api.jwt"] = "direct_post"
    claims: tuple[str, ...] = DEFAULT_CLAIMS

    def __post_init__(self) -> None:
        if not set(self.claims) <= set(BADGE.claims):
            raise ValueError(f"claims must be among: {', '.join(BADGE.claims)}")


def start(
    http: HttpRequest, order: PresentationOrder, *, is_same_device: bool
) -> tuple[str, PresentationRequest]:
    """The transaction ID, which only the verifier's own side may know, and the request."""
    transaction_id = secrets.token_urlsafe(16)
    request_id = request_id_of(transaction_id)
    key = None
    if order.response_mode != PLAIN:
        described: Any = {"kid": request_id, "use": "enc", "alg": KEY_AGREEMENT}
        key = ECKey.generate_key("P-256", described).as_dict(private=True)
    request = PresentationRequest.add(
        http,
        request_id,
        PresentationRequest.LIFETIME,
        request_id=request_id,
        response_mode=order.response_mode,
        claims=list(dict.fromkeys(order.claims)),
        nonce=secrets.token_urlsafe(16),
        decryption_key=key,
        response_code=secrets.token_urlsafe(16) if is_same_device else "",
    )
    made = "a nonce, and a key pair for this one response" if key else "a nonce"
    tell("nonce", f"Makes {made}.", nonce=request.nonce)
    text = "Makes a transaction ID for the session alone, and a request ID for the wallet."
    tell("ids", text, transaction_id=transaction_id, request_id=request_id)
    return transaction_id, request


def request_id_of(transaction_id: str) -> str:
    """A hash, so that it leads from the transaction ID to the row, and never back."""
    return digest(transaction_id)[:32]


def client_id(request: PresentationRequest) -> str:
    if request.response_mode == PLAIN:
        return f"redirect_uri:{url_of('response')}"
    return x509_client_id(keys.verifier().certificate)


def x509_client_id(certificate: x509.Certificate) -> str:
    return f"x509_hash:{urlsafe_base64_encode(certificate.fingerprint(hashes.SHA256()))}"


def link(request: PresentationRequest) -> str:
    if request.response_mode == PLAIN:
        query = {
            name: value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
            for name, value in _parameters(request).items()
        }
    else:
        query = {
            "client_id": client_id(request),
            "request_uri": url_of("request", request.request_id),
            "request_uri_method": "post",
        }
    return f"openid4vp://?{urlencode(query)}"


def request_object(request: PresentationRequest, wallet_nonce: str = "") -> str:
    claims = _parameters(request) | {"aud": "https://self-issued.me/v2"}
    claims |= {"wallet_nonce": wallet_nonce} if wallet_nonce else {}
    return sign_request(claims, keys.verifier())


def sign_request(claims: dict[str, Any], signer: KeyAndChain) -> str:
    chain = [b64encode(each.public_bytes(Encoding.DER)).decode() for each in signer.chain]
    key = ECKey.import_key(signer.key)
    return jwt.encode({"typ": REQUEST_TYPE, "alg": keys.ALGORITHM, "x5c": chain}, claims, key)


def _parameters(request: PresentationRequest) -> dict[str, Any]:
    query: dict[str, Any] = {"id": QUERY_ID, "format": FORMAT, "meta": {"vct_values": [BADGE.vct]}}
    if request.claims:
        query["claims"] = [{"path": [name]} for name in request.claims]
    algorithms = {"sd-jwt_alg_values": [keys.ALGORITHM], "kb-jwt_alg_values": ALGORITHMS}
    metadata: dict[str, Any] = {"vp_formats_supported": {FORMAT: algorithms}}
    if key := request.decryption_key:
        metadata["jwks"] = {"keys": [ECKey.import_key(key).as_dict(private=False)]}
        metadata["encrypted_response_enc_values_supported"] = ENCRYPTIONS
    way_back = (
        {"expected_origins": [settings.BASE_URL]}
        if request.response_mode == DC_API
        else {"response_uri": url_of("response"), "state": request.request_id}
    )
    return {
        "response_type": "vp_token",
        "response_mode": request.response_mode,
        "client_id": client_id(request),
        **way_back,
        "nonce": request.nonce,
        "dcql_query": {"credentials": [query]},
        "client_metadata": metadata,
    }
