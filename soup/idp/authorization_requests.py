"""Finds the real parameters of an authorization request: plain, signed (JAR) or pushed (PAR)."""

import json
import re
import secrets
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token

from soup.idp import dpop, parameters
from soup.idp.clients import authentication as client_authentication
from soup.idp.clients import client as clients
from soup.idp.clients.jwts import ClientJWT
from soup.idp.errors import Refusal
from soup.idp.models import ConsentRequest, PushedRequest, Tombstone, digest
from soup.idp.parameters import Parameters, Request
from soup.idp.server import server
from soup.idp.tokens import issuing as tokens

MAX_STORED = 12 * 1024

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_REQUEST_URI_PREFIX = "urn:ietf:params:oauth:request_uri:"
# Others are ignored (RFC 6749 section 3.1), and so never stored.
_UNDERSTOOD = {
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


def resolve(http: HttpRequest) -> tuple[Request, str]:
    """A request whose client and redirect URI are sound, and the ticket for its sign-in form.

    An error here must not redirect.
    """
    sent = parameters.read(http)
    client = _find_client(sent.require("client_id"))
    ticket, reloaded = _issue_ticket(http, sent.form.get("request_uri") or sent.form.get("request"))
    if "request_uri" in sent.form:
        return restore(http, _open_pushed(sent, client, reloaded)), ticket
    if client.metadata.require_pushed_authorization_requests:
        raise Refusal("invalid_request", "The client registered to always push its requests.")
    return restore(http, _unwrap(sent, client, reloaded)), ticket


def restore(http: HttpRequest, understood: Parameters) -> Request:
    request = Request(http, understood)
    request.client = client = _find_client(request.require("client_id"))
    uri = request.form.get("redirect_uri") or client.get_default_redirect_uri()
    if not client.check_redirect_uri(uri or request.require("redirect_uri")):
        raise Refusal("invalid_request", "The redirect_uri is not one that the client registered.")
    if hint := request.form.get("id_token_hint"):
        # Authlib reads it too, but crashes on a malformed header and takes any kind of token.
        tokens.read_id_token_hint(hint)
    return request


def push(http: HttpRequest) -> dict[str, Any]:
    """RFC 9126 section 2."""
    sent = parameters.read(http)
    client = client_authentication.authenticate(sent)
    if "request_uri" in sent.form:
        raise Refusal("invalid_request", "A pushed request must not have a 'request_uri'.")
    understood = _unwrap(sent, client) | {"client_id": client.client_id}
    # RFC 9449 section 10.1
    if (key := dpop.proven_key(sent)) and understood.setdefault("dpop_jkt", key) != key:
        raise Refusal("invalid_dpop_proof", "The DPoP proof's key is not the one in 'dpop_jkt'.")
    server.get_authorization_grant(restore(http, understood)).validate_authorization_request()
    request_uri = _REQUEST_URI_PREFIX + secrets.token_urlsafe(32)
    PushedRequest.store(f"{client.client_id} {request_uri}", parameters=understood)
    return {"request_uri": request_uri, "expires_in": PushedRequest.LIFETIME.seconds}


def _find_client(client_id: str) -> clients.Client:
    if client := clients.find(client_id):
        return client
    raise Refusal("invalid_request", "The client_id is unknown, or its registration has expired.")


def _issue_ticket(http: HttpRequest, single_use: str | None) -> tuple[str, bool]:
    """A ticket, and whether this browser is reloading a form that it has not answered yet.

    A reload is not a second use (RFC 9126 section 4). The CSRF cookie tells browsers apart.
    """
    if single_use is None:
        return secrets.token_urlsafe(32), False
    get_token(http)
    ticket = digest(f"{http.META['CSRF_COOKIE']} {single_use}")
    return ticket, ConsentRequest.discard(ticket)


def _open_pushed(sent: Request, client: clients.Client, reloaded: bool) -> Parameters:
    request_uri = sent.form["request_uri"]
    if "request" in sent.form:
        raise Refusal("invalid_request", "Send 'request' or 'request_uri', not both.")
    if not request_uri.startswith(_REQUEST_URI_PREFIX):
        problem = "The sandbox fetches no URL. Push the request, or send it in 'request'."
        raise Refusal("request_uri_not_supported", problem)
    row = PushedRequest.find_live(f"{client.client_id} {request_uri}")
    if row and (reloaded or Tombstone.place(f"opened {request_uri}", expires_at=row.expires_at)):
        return dict(row.parameters)
    problem = "The request_uri was already used, has expired, or was not pushed by this client."
    raise Refusal("invalid_request_uri", problem)


def _unwrap(sent: Request, client: clients.Client, reloaded: bool = False) -> Parameters:
    if "request" in sent.form:
        return _storable(_open_request_object(sent.form["request"], client, reloaded))
    if client.metadata.require_signed_request_object:
        raise Refusal("invalid_request", "The client registered to always sign its requests.")
    return _storable({n: value for n, value in sent.parameters.items() if n in _UNDERSTOOD})


def _storable(understood: Parameters) -> Parameters:
    """Anyone can have these stored, as JSON, where one character can take twelve bytes."""
    for name, value in understood.items():
        # RFC 6749 appendix A allows none in any parameter.
        if _CONTROL.search("".join(value)):
            raise Refusal("invalid_request", f"The parameter '{name}' holds a control character.")
    if len(json.dumps(understood)) > MAX_STORED:
        raise Refusal("invalid_request", f"The parameters are over {MAX_STORED} bytes as JSON.")
    return understood


def _open_request_object(token: str, client: clients.Client, reloaded: bool) -> Parameters:
    """RFC 9101 section 6. Only what was signed counts."""
    signed = ClientJWT(token, "request object", "invalid_request_object")
    signed.check_algorithm(client.metadata.request_object_signing_alg)
    signed.check_signature(client.keys)
    if signed.type not in ("", "jwt", "oauth-authz-req+jwt"):
        raise signed.refusal("has the 'typ' header of another kind of JWT")
    signed.require("client_id")
    if any(
        signed.payload.get(name) not in (None, client.client_id) for name in ("client_id", "iss")
    ):
        raise signed.refusal("names another client in 'client_id' or 'iss'")
    if "request" in signed.payload or "request_uri" in signed.payload:
        raise signed.refusal("must not hold 'request' or 'request_uri'")
    signed.check_audience([settings.IDP_ISSUER])
    signed.check_times()
    pairs = []
    for name in sorted(_UNDERSTOOD & signed.payload.keys()):
        claim = signed.payload[name]
        for value in claim if name == "resource" and isinstance(claim, list) else [claim]:
            if not isinstance(value, str | int if name == "max_age" else str):
                raise signed.refusal(f"has a '{name}' of the wrong type")
            pairs.append((name, str(value)))
    if signed.claims.jti and not reloaded:
        signed.spend(client.client_id)
    return parameters.collect(pairs)
