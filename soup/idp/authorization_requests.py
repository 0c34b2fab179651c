"""Finds the real parameters of an authorization request: plain, signed (JAR) or pushed (PAR)."""

import json
import re
import secrets
from contextlib import suppress
from typing import Any

from authlib.oauth2.rfc6749.models import AuthorizationSessionMixin
from authlib.oidc.core.errors import LoginRequiredError
from django.http import HttpRequest

from soup.idp import consent_forms, dpop, parameters
from soup.idp.clients import authentication, documents
from soup.idp.clients.client import Client, find_client
from soup.idp.clients.jwts import ClientJWT
from soup.idp.errors import OAuthError
from soup.idp.models import PushedRequest, Tombstone
from soup.idp.parameters import OAuthRequest, Parameters
from soup.idp.server import OAuthServer
from soup.idp.tokens import reading

MAX_STORED = 12 * 1024

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_REQUEST_URI_PREFIX = "urn:ietf:params:oauth:request_uri:"
# Others are ignored (RFC 6749 section 3.1), and so never stored.
_UNDERSTOOD = {
    "acr_values",
    "authorization_details",
    "client_id",
    "code_challenge",
    "code_challenge_method",
    "dpop_jkt",
    "id_token_hint",
    "login_hint",
    "max_age",
    "nonce",
    "prompt",
    "redirect_uri",
    "resource",
    "response_mode",
    "response_type",
    "scope",
    "state",
}


class _NoBrowser(AuthorizationSessionMixin):
    def get_user(self) -> None:
        pass


def resolve(http: HttpRequest) -> tuple[OAuthRequest, str]:
    """A request whose client and redirect URI are sound, and the ticket for its sign-in form.

    An error here must not redirect.
    """
    sent = parameters.read(http)
    documents.load(sent.issuer, sent.require("client_id"))
    client = _named_client(sent)
    ticket, reloaded = consent_forms.issue_ticket(sent)
    if "request_uri" in sent.form:
        return restore(http, _open_pushed(sent, client, reloaded)), ticket
    if client.metadata.require_pushed_authorization_requests:
        raise OAuthError(
            "client.requires_par",
            "invalid_request",
            "The client registered to always push its requests.",
        )
    return restore(http, _unwrap(sent, client, reloaded)), ticket


def restore(http: HttpRequest, understood: Parameters) -> OAuthRequest:
    request = OAuthRequest(http, understood)
    request.client = client = _named_client(request)
    uri = request.form.get("redirect_uri") or client.get_default_redirect_uri()
    client.require_address("redirect_uri", uri or request.require("redirect_uri"))
    if hint := request.form.get("id_token_hint"):
        # Authlib reads it too, but crashes on a malformed header and takes any kind of token.
        reading.read_id_token_hint(request.issuer, hint)
    return request


def push(http: HttpRequest) -> dict[str, Any]:
    """RFC 9126 section 2."""
    sent = parameters.read(http)
    documents.load(sent.issuer, sent.form.get("client_id", ""))
    client = authentication.authenticate(sent)
    if "request_uri" in sent.form:
        raise OAuthError(
            "par.request_uri", "invalid_request", "A pushed request must not have a 'request_uri'."
        )
    understood = _unwrap(sent, client) | {"client_id": client.client_id}
    # RFC 9449 section 10.1
    if (key := dpop.proven_key(sent)) and understood.setdefault("dpop_jkt", key) != key:
        raise OAuthError(
            "par.dpop_key",
            "invalid_dpop_proof",
            "The DPoP proof's key is not the one in 'dpop_jkt'.",
        )
    # Every check of the authorization endpoint, but whether anyone is signed in.
    with suppress(LoginRequiredError):
        OAuthServer(sent.issuer).get_consent_grant(restore(http, understood), session=_NoBrowser())
    request_uri = _REQUEST_URI_PREFIX + secrets.token_urlsafe(32)
    seconds = sent.issuer.lifetimes.pushed_request
    PushedRequest.of(sent.issuer).store(
        f"{client.client_id} {request_uri}", seconds, parameters=understood
    )
    return {"request_uri": request_uri, "expires_in": seconds}


def _named_client(request: OAuthRequest) -> Client:
    if client := find_client(request.issuer, request.require("client_id")):
        return client
    raise OAuthError(
        "client.unknown",
        "invalid_request",
        f"The client_id {request.issuer.of_strangers}.",
    )


def _open_pushed(sent: OAuthRequest, client: Client, reloaded: bool) -> Parameters:
    request_uri = sent.form["request_uri"]
    if "request" in sent.form:
        raise OAuthError(
            "request_uri.with_request",
            "invalid_request",
            "Send 'request' or 'request_uri', not both.",
        )
    if not request_uri.startswith(_REQUEST_URI_PREFIX):
        problem = "The sandbox fetches no URL. Push the request, or send it in 'request'."
        raise OAuthError("request_uri.foreign", "request_uri_not_supported", problem)
    row = PushedRequest.of(sent.issuer).find_live(f"{client.client_id} {request_uri}")
    opened, seconds = Tombstone.of(sent.issuer), sent.issuer.lifetimes.pushed_request
    if row and (reloaded or opened.store_once(f"opened {request_uri}", seconds)):
        return dict(row.parameters)
    problem = "The request_uri was already used, has expired, or was not pushed by this client."
    raise OAuthError("request_uri.spent", "invalid_request_uri", problem)


def _unwrap(sent: OAuthRequest, client: Client, reloaded: bool = False) -> Parameters:
    if "request" in sent.form:
        return _storable(_open_request_object(sent, client, reloaded))
    if client.metadata.require_signed_request_object:
        raise OAuthError(
            "client.requires_signed_request",
            "invalid_request",
            "The client registered to always sign its requests.",
        )
    return _storable({n: value for n, value in sent.parameters.items() if n in _understood(sent)})


def _understood(sent: OAuthRequest) -> set[str]:
    return _UNDERSTOOD | {"audience"} if sent.issuer.is_open else _UNDERSTOOD


def _storable(understood: Parameters) -> Parameters:
    """Anyone can have these stored, as JSON, where one character can take twelve bytes."""
    for name, value in understood.items():
        # RFC 6749 appendix A allows none in any parameter.
        if _CONTROL.search("".join(value)):
            raise OAuthError(
                "parameter.control_character",
                "invalid_request",
                f"The parameter '{name}' holds a control character.",
            )
    if len(json.dumps(understood)) > MAX_STORED:
        raise OAuthError(
            "parameters.size",
            "invalid_request",
            f"The parameters are over {MAX_STORED} bytes as JSON.",
        )
    return understood


def _open_request_object(sent: OAuthRequest, client: Client, reloaded: bool) -> Parameters:
    """RFC 9101 section 6. Only what was signed counts."""
    signed = ClientJWT(sent.form["request"], "request object", "invalid_request_object")
    signed.check_algorithm(client.metadata.request_object_signing_alg)
    client.verify(signed)
    if signed.type not in ("", "jwt", "oauth-authz-req+jwt"):
        raise signed.refusal("type", "has the 'typ' header of another kind of JWT")
    signed.require("client_id")
    if any(
        signed.payload.get(name) not in (None, client.client_id) for name in ("client_id", "iss")
    ):
        raise signed.refusal("client", "names another client in 'client_id' or 'iss'")
    if "request" in signed.payload or "request_uri" in signed.payload:
        raise signed.refusal("nested", "must not hold 'request' or 'request_uri'")
    signed.check_audience([sent.issuer.url])
    signed.check_times()
    pairs = []
    for name in sorted(_understood(sent) & signed.payload.keys()):
        claim = signed.payload[name]
        if name == "authorization_details":
            claim = json.dumps(claim)
        for value in (
            claim if name in parameters.REPEATABLE and isinstance(claim, list) else [claim]
        ):
            if not isinstance(value, str | int if name == "max_age" else str):
                raise signed.refusal("parameter_type", f"has a '{name}' of the wrong type")
            pairs.append((name, str(value)))
    if signed.claims.jti and not reloaded:
        signed.spend(sent.issuer, client.client_id)
    return parameters.collect(pairs)
