"""The documents by which a wallet finds the endpoints, the credentials and the issuer's keys."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.idp.clients.jwts import ALGORITHMS
from soup.services.credentials import keys
from soup.services.credentials.addresses import issuer_id, url_of
from soup.services.credentials.configurations import CONFIGURATIONS, FORMAT, CredentialConfiguration
from soup.services.credentials.guards import endpoint
from soup.services.credentials.issuer.tokens import GRANT_TYPES


@endpoint("GET")
def credential_issuer(http: HttpRequest) -> HttpResponse:
    document = {
        "credential_issuer": issuer_id(),
        "credential_endpoint": url_of("credential"),
        "nonce_endpoint": url_of("nonce"),
        "deferred_credential_endpoint": url_of("deferred"),
        "notification_endpoint": url_of("notification"),
        "display": [{"name": "Protocol Soup sandbox"}],
        "credential_configurations_supported": {
            id: _described(each) for id, each in CONFIGURATIONS.items()
        },
    }
    return JsonResponse(document)


@endpoint("GET")
def authorization_server(http: HttpRequest) -> HttpResponse:
    document = {
        "issuer": issuer_id(),
        "authorization_endpoint": url_of("authorize"),
        "pushed_authorization_request_endpoint": url_of("par"),
        "require_pushed_authorization_requests": True,
        "token_endpoint": url_of("token"),
        "token_endpoint_auth_methods_supported": ["none", "attest_jwt_client_auth"],
        "client_attestation_signing_alg_values_supported": [keys.ALGORITHM],
        "client_attestation_pop_signing_alg_values_supported": ALGORITHMS,
        "grant_types_supported": list(GRANT_TYPES),
        "pre-authorized_grant_anonymous_access_supported": True,
        "response_types_supported": ["code"],
        "code_challenge_methods_supported": ["S256"],
        "authorization_response_iss_parameter_supported": True,
        "authorization_details_types_supported": ["openid_credential"],
        "dpop_signing_alg_values_supported": ALGORITHMS,
    }
    return JsonResponse(document)


@endpoint("GET")
def signing_keys(http: HttpRequest) -> HttpResponse:
    return JsonResponse({"issuer": issuer_id(), "jwks": keys.issuer_jwks()})


def _described(kind: CredentialConfiguration) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "vct": kind.vct,
        "scope": kind.scope,
        "cryptographic_binding_methods_supported": ["jwk"],
        "credential_signing_alg_values_supported": [keys.ALGORITHM],
        "proof_types_supported": {"jwt": {"proof_signing_alg_values_supported": ALGORITHMS}},
        "credential_metadata": {
            "display": [{"name": kind.name}],
            "claims": [{"path": [name]} for name in kind.claims],
        },
    }
