"""Authlib's authorization server, put together from the provider's parts."""

import logging
from collections.abc import Sequence
from typing import Any

from authlib.oauth2 import rfc9207
from authlib.oauth2.form_post import FormPost
from authlib.oauth2.multiple_response_types import MultipleResponseTypes
from authlib.oauth2.rfc6749 import AuthorizationServer
from authlib.oauth2.rfc6749.responses import AuthorizationResponse, OAuth2Response
from django.conf import settings
from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from joserfc import jwk

from soup.idp import audiences as addresses
from soup.idp import dpop, metadata
from soup.idp.clients import authentication as client_authentication
from soup.idp.clients import client as clients
from soup.idp.errors import Refusal
from soup.idp.grants import credentials as grants
from soup.idp.grants import token_exchange as direct_grants
from soup.idp.parameters import Request
from soup.idp.tokens import id_tokens as openid
from soup.idp.tokens import issuing as tokens
from soup.keys import keyring

# Authlib's debug messages hold whole tokens.
logging.getLogger("authlib").setLevel(logging.INFO)


class _Server(AuthorizationServer[Any, Any, HttpResponse]):
    """Not Authlib's Django class, which reads the Host header and assumes Django users."""

    # The views ask for a click instead, since anyone can sign in here.
    defer_anonymous_errors = False

    def create_oauth2_request(self, request: Request) -> Request:
        return request

    def query_client(self, client_id: str) -> clients.Client | None:
        return clients.find(client_id)

    def authenticate_client(
        self, request: Any, methods: Sequence[str], endpoint: str = "token"
    ) -> clients.Client:
        return client_authentication.authenticate(request)

    def resolve_jwks(self) -> jwk.KeySet:
        return jwk.KeySet([jwk.import_key(key) for key in keyring.jwks()["keys"]])

    def resolve_signing_key(self, alg: str) -> jwk.Key:
        key = keyring.signing_key(alg)
        kind: Any = jwk.RSAKey if alg == "RS256" else jwk.ECKey
        imported: jwk.Key = kind.import_key(key.private_key, {"kid": key.kid})
        return imported

    def save_token(self, token: dict[str, Any], request: Any) -> None:
        """Access tokens are not stored, and a refresh token is stored as it is made."""

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nothing listens."""

    def handle_response(
        self, status: int | None, body: dict[str, Any] | str | None, headers: list[tuple[str, str]]
    ) -> HttpResponse:
        response = JsonResponse(body) if isinstance(body, dict) else HttpResponse(body or "")
        response.status_code = status or 200
        for name, value in headers:
            response[name] = value
        return response


class _Issuer(rfc9207.IssuerParameter):
    def get_issuer(self) -> str:
        return str(settings.IDP_ISSUER)


class _FormPost(FormPost):
    """Authlib's page has an inline script, which the site's policy would block."""

    def encode(self, response: AuthorizationResponse) -> OAuth2Response:
        context = {"action": response.redirect_uri, "fields": response.params}
        return OAuth2Response(200, render_to_string("idp/form_post.html", context))


class _ResponseModes(MultipleResponseTypes):
    def get_server_metadata(self) -> dict[str, Any]:
        return {"response_modes_supported": metadata.RESPONSE_MODES}


def _generate_token(
    request: Request, user: Any, scope: str | None, include_refresh_token: bool, **_: Any
) -> dict[str, Any]:
    return tokens.issue(request, user, scope or "", refresh=include_refresh_token)


def _at_authorization(grant: Any) -> None:
    def settle_audience(grant: Any, _: None) -> None:
        request = grant.request
        request.audience = addresses.choose_audience(request.parameters.get("resource", []))

    grant.register_hook(settle_audience, after=grant.validate_requested_scope)


def _at_token_endpoint(grant: Any) -> None:
    grant.register_hook(_settle_audience_and_key, after=grant.validate_token_request)


def _settle_audience_and_key(grant: Any, _: None) -> None:
    """Runs before the credential is spent, so a mistake here does not cost the client its grant."""
    request = grant.request
    source = request.credential
    if request.client.metadata.dpop_bound_access_tokens and not request.dpop_jkt:
        raise Refusal("invalid_dpop_proof", "The client registered to always send a DPoP proof.")
    if source:
        name = source._meta.verbose_name
        dpop.require_key(source.dpop_jkt, request.dpop_jkt, name, "invalid_grant")
    requested = request.parameters.get("resource", [])
    request.audience = addresses.choose_audience(requested, source.resources if source else None)


server = _Server()
server.register_token_generator("default", _generate_token)
server.register_extension(_Issuer())
server.register_extension(_ResponseModes([_FormPost()]))
server.register_grant(
    grants.CodeGrant, [grants.PKCE(), openid.CodeIDToken(), _at_authorization, _at_token_endpoint]
)
server.register_grant(openid.ImplicitGrant, [_at_authorization])
server.register_grant(openid.HybridGrant, [grants.PKCE(), _at_authorization])
server.register_grant(grants.RefreshGrant, [openid.LaterIDToken(), _at_token_endpoint])
server.register_grant(grants.DeviceGrant, [openid.LaterIDToken(), _at_token_endpoint])
server.register_grant(direct_grants.ClientCredentialsGrant, [_at_token_endpoint])
server.register_grant(direct_grants.JWTBearerGrant, [_at_token_endpoint])
server.register_grant(direct_grants.TokenExchangeGrant, [_at_token_endpoint])
