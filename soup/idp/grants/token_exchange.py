"""Token exchange (RFC 8693)."""

import time
from typing import Any

from authlib.oauth2.rfc6749.responses import JsonResponse

from soup.idp import dpop, scopes, subjects
from soup.idp.clients import certificates
from soup.idp.errors import OAuthError
from soup.idp.grant_types import TOKEN_EXCHANGE
from soup.idp.grants.extension import ExtensionGrant
from soup.idp.models import SignIn
from soup.idp.tokens import reading
from soup.sandbox.refusals import check_id

ACCESS_TOKEN_TYPE = "urn:ietf:params:oauth:token-type:access_token"


class TokenExchangeGrant(ExtensionGrant):
    """The new token has no more scope or time than the old, and shares its grant."""

    GRANT_TYPE = TOKEN_EXCHANGE

    def validate_token_request(self) -> None:
        request = self.request
        client = self.authenticate_token_endpoint_client()
        self.admit(client)
        if request.form.get("requested_token_type", ACCESS_TOKEN_TYPE) != ACCESS_TOKEN_TYPE:
            raise OAuthError(
                "requested_token_type",
                "invalid_request",
                f"Only {ACCESS_TOKEN_TYPE} can be requested.",
            )

        subject = self.read("subject_token")
        meant_for_client = client.receives(reading.audience_of(subject))
        if subject["client_id"] != client.client_id and not meant_for_client:
            problem = "The subject_token was neither issued to this client nor meant for it."
            raise OAuthError("subject_token.client", "invalid_request", problem)
        request.scope = self._scope(subject.get("scope", ""))
        sign_in = {name: subject[name] for name in ("auth_time", "acr") if name in subject}
        request.user = SignIn(subjects.local(subject["sub"]), **sign_in)
        request.grant_id = subject.get("grant_id", subject["jti"])
        latest = int(time.time()) + request.issuer.lifetimes.access_token
        request.extra_claims["exp"] = min(subject["exp"], latest)

        chain = {"act": subject["act"]} if "act" in subject else {}
        if "actor_token" in request.form or "actor_token_type" in request.form:
            actor = self.read("actor_token")
            if actor["client_id"] != client.client_id:
                raise OAuthError(
                    "actor_token.client",
                    "invalid_request",
                    "The actor_token was issued to another client.",
                )
            chain = {"act": {"sub": actor["sub"], **chain}}
        request.extra_claims |= chain

    def _scope(self, held: str) -> str:
        asked = self.request.payload.scope or held
        if self.request.issuer.is_open:
            return self.resolve_scope(asked)
        scopes.require_subset(asked, held, "that of the subject_token", "subject_token")
        # A default would add to it.
        return " ".join(name for name in self.resolve_scope(asked).split() if name in held.split())

    def read(self, name: str) -> dict[str, Any]:
        token = self.request.require(name)
        if self.request.require(f"{name}_type") != ACCESS_TOKEN_TYPE:
            raise OAuthError(
                check_id(name, "type"),
                "invalid_request",
                f"The {name}_type must be {ACCESS_TOKEN_TYPE}.",
            )
        claims = reading.read_access_token(self.request.issuer, token, name, "invalid_request")
        # Otherwise a thief would exchange a bound token for one that anybody can use.
        bound = claims.get("cnf", {})
        dpop.require_key(bound.get("jkt", ""), self.request.dpop_jkt, name, "invalid_request")
        certificates.require(self.request, bound.get("x5t#S256", ""), name, "invalid_request")
        return claims

    def create_token_response(self) -> JsonResponse:
        return JsonResponse(self.issue() | {"issued_token_type": ACCESS_TOKEN_TYPE})
