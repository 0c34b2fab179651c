"""The grants with no user present: client credentials, JWT bearer and token exchange."""

import time
from typing import Any

from authlib.oauth2.rfc6749 import BaseGrant, TokenEndpointMixin, grants
from authlib.oauth2.rfc6749.responses import JsonResponse

from soup.idp import audiences as addresses
from soup.idp import dpop, scopes
from soup.idp import site_issuer as demo
from soup.idp.clients import authentication as client_authentication
from soup.idp.clients import client as clients
from soup.idp.clients.jwts import ClientJWT
from soup.idp.clients.metadata import JWT_BEARER, TOKEN_EXCHANGE
from soup.idp.errors import Refusal
from soup.idp.models import SignIn
from soup.idp.parameters import Request
from soup.idp.tokens import issuing as tokens

ACCESS_TOKEN_TYPE = "urn:ietf:params:oauth:token-type:access_token"


class ClientCredentialsGrant(grants.ClientCredentialsGrant[Any, Any]):
    def resolve_scope(self, scope: str | None) -> str:
        scopes.require_subset(scope or "", " ".join(scopes.API_SCOPES), "a token with no user")
        return super().resolve_scope(scope)


class _ExtensionGrant(BaseGrant[Any, Any], TokenEndpointMixin[Any, Any]):
    request: Request

    def admit(self, client: clients.Client) -> None:
        if not client.check_grant_type(self.GRANT_TYPE):
            raise Refusal("unauthorized_client", f"The client may not use {self.GRANT_TYPE}.")
        self.request.client = client

    def issue(self) -> dict[str, Any]:
        request = self.request
        return self.generate_token(request.user, request.scope, include_refresh_token=False)


class JWTBearerGrant(_ExtensionGrant):
    """RFC 7523 section 2.1. A client vouches for itself or for a demo user.

    Authlib's grant of this name accepts a replay, and ignores client credentials sent beside it.
    """

    GRANT_TYPE = JWT_BEARER

    def validate_token_request(self) -> None:
        request = self.request
        assertion = ClientJWT(request.require("assertion"), "assertion", "invalid_grant")
        client: clients.Client | None
        if "Authorization" in request.headers or any(
            name in request.form for name in ("client_secret", "client_assertion")
        ):
            client = client_authentication.authenticate(request)
        else:
            client = clients.find(request.form.get("client_id") or assertion.claims.iss or "")
        if client is None:
            raise assertion.refusal("must have the id of a registered client as its 'iss'")
        self.admit(client)
        client_authentication.check_assertion(assertion, client, request)
        subject = assertion.payload["sub"]
        if subject not in (client.client_id, *demo.USERS):
            raise assertion.refusal(f"must have as its 'sub' the client or {', '.join(demo.USERS)}")
        request.user = SignIn(subject)
        request.scope = self.resolve_scope(request.payload.scope)

    def create_token_response(self) -> JsonResponse:
        return JsonResponse(self.issue())


class TokenExchangeGrant(_ExtensionGrant):
    """RFC 8693. The new token has no more scope or time than the old, and shares its grant."""

    GRANT_TYPE = TOKEN_EXCHANGE

    def validate_token_request(self) -> None:
        request = self.request
        client = self.authenticate_token_endpoint_client()
        self.admit(client)
        if request.form.get("requested_token_type", ACCESS_TOKEN_TYPE) != ACCESS_TOKEN_TYPE:
            raise Refusal("invalid_request", f"Only {ACCESS_TOKEN_TYPE} can be requested.")

        subject = self.read("subject_token")
        meant_for_client = client.serves in tokens.audience_of(subject)
        if subject["client_id"] != client.client_id and not meant_for_client:
            problem = "The subject_token was neither issued to this client nor meant for it."
            raise Refusal("invalid_request", problem)
        held = subject.get("scope", "")
        request.scope = self.resolve_scope(request.payload.scope or held) if held else ""
        scopes.require_subset(request.payload.scope or "", held, "that of the subject_token")
        request.user = SignIn(subject["sub"], subject.get("auth_time"))
        request.grant_id = subject.get("grant_id", subject["jti"])
        latest = int(time.time()) + tokens.ACCESS_TOKEN_SECONDS
        request.extra_claims["exp"] = min(subject["exp"], latest)

        chain = {"act": subject["act"]} if "act" in subject else {}
        if "actor_token" in request.form or "actor_token_type" in request.form:
            actor = self.read("actor_token")
            if actor["client_id"] != client.client_id:
                raise Refusal("invalid_request", "The actor_token was issued to another client.")
            chain = {"act": {"sub": actor["sub"], **chain}}
        request.extra_claims |= chain

        named = addresses.resources()
        request.parameters.setdefault("resource", []).extend(
            named.get(name, name) for name in request.parameters.get("audience", [])
        )

    def read(self, name: str) -> dict[str, Any]:
        token = self.request.require(name)
        if self.request.require(f"{name}_type") != ACCESS_TOKEN_TYPE:
            raise Refusal("invalid_request", f"The {name}_type must be {ACCESS_TOKEN_TYPE}.")
        claims = tokens.read_access_token(token, name, "invalid_request")
        # Otherwise a thief would exchange a bound token for one that anybody can use.
        bound = claims.get("cnf", {}).get("jkt", "")
        dpop.require_key(bound, self.request.dpop_jkt, name, "invalid_request")
        return claims

    def create_token_response(self) -> JsonResponse:
        return JsonResponse(self.issue() | {"issued_token_type": ACCESS_TOKEN_TYPE})
