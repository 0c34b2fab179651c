"""Dynamic client registration (RFC 7591) and its management (RFC 7592)."""

import secrets
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.idp import parameters
from soup.idp.clients.client import find_registration
from soup.idp.clients.metadata import SECRET_METHODS, ClientMetadata
from soup.idp.clients.vetting import decode, parse
from soup.idp.errors import OAuthError
from soup.idp.issuer import Issuer
from soup.idp.models import RegisteredClient, Registration, RunRegistration
from soup.idp.site_issuer import issuer_of
from soup.idp.tokens import revocation
from soup.idp.views.decorators import endpoint
from soup.sandbox.requests import read_authorization, read_body
from soup.sandbox.rows import digest
from soup.sandbox.visitor_rows import admit


@endpoint("POST")
def register(http: HttpRequest) -> HttpResponse:
    issuer = issuer_of(http)
    metadata = parse(issuer, _read(http))
    client_id, token = f"client-{secrets.token_hex(12)}", secrets.token_urlsafe(32)
    secret, fields = _to_store(metadata, "")
    table = RunRegistration if issuer.serves_run else Registration
    if table is Registration:
        fields["address"] = admit(http, Registration.of(issuer).all(), Registration.MAX_PER_ADDRESS)
    seconds = issuer.lifetimes.registration
    row = table.of(issuer).store(
        client_id, seconds, management_token_digest=digest(token), **fields
    )
    return JsonResponse(_information(issuer, client_id, row, metadata, token, secret), status=201)


@endpoint("GET", "PUT", "DELETE")
def manage(http: HttpRequest, client_id: str) -> HttpResponse:
    scheme, token = read_authorization(http)
    if scheme != "bearer":
        return HttpResponse(status=401, headers={"WWW-Authenticate": 'Bearer realm="sandbox"'})
    issuer = issuer_of(http)
    row = find_registration(issuer, client_id)
    if row is None or not secrets.compare_digest(digest(token), row.management_token_digest):
        refusal = OAuthError(
            "registration.token",
            "invalid_token",
            "That is not this client's registration token.",
            401,
        )
        raise refusal.with_header("WWW-Authenticate", 'Bearer error="invalid_token"')
    if http.method == "DELETE":
        revocation.revoke(issuer, client_id)
        row.delete()
        return HttpResponse(status=204)
    if http.method == "GET":
        metadata = msgspec.json.decode(row.metadata, type=ClientMetadata)
        return JsonResponse(_information(issuer, client_id, row, metadata, token))

    sent = _read(http)
    if sent.get("client_id") != client_id:
        raise OAuthError(
            "registration.client_id",
            "invalid_client_metadata",
            "The body must have this client's 'client_id'.",
        )
    if "client_secret" in sent and digest(str(sent["client_secret"])) != row.secret_digest:
        raise OAuthError(
            "registration.secret",
            "invalid_client_metadata",
            "A client cannot choose its 'client_secret'.",
        )
    metadata = parse(issuer, sent)
    secret, fields = _to_store(metadata, row.secret_digest)
    type(row)._default_manager.filter(pk=row.pk).update(**fields)
    return JsonResponse(_information(issuer, client_id, row, metadata, token, secret))


def _read(http: HttpRequest) -> dict[str, Any]:
    """JSON under any Content-Type, since `curl -d` calls it a form."""
    return decode(read_body(http, parameters.MAX_BODY))


def _to_store(metadata: ClientMetadata, secret_digest: str) -> tuple[str, dict[str, str]]:
    """A new secret, if the client needs one and has none, and the fields of its row."""
    secret = ""
    if metadata.token_endpoint_auth_method not in SECRET_METHODS:
        secret_digest = ""
    elif not secret_digest:
        secret = secrets.token_hex(32)
        secret_digest = digest(secret)
    encoded = msgspec.json.encode(metadata).decode()
    return secret, {"secret_digest": secret_digest, "metadata": encoded}


def _information(
    issuer: Issuer,
    client_id: str,
    row: RegisteredClient,
    metadata: ClientMetadata,
    token: str,
    secret: str = "",
) -> dict[str, Any]:
    """Only the hash of a secret is kept, so the secret is in the answer only when it is new."""
    information = {
        "client_id": client_id,
        "client_id_issued_at": int(row.expires_at.timestamp()) - issuer.lifetimes.registration,
        "registration_client_uri": f"{issuer.endpoint('register')}/{client_id}",
        "registration_access_token": token,
    }
    if secret:
        information["client_secret"] = secret
    if metadata.token_endpoint_auth_method in SECRET_METHODS:
        information["client_secret_expires_at"] = int(row.expires_at.timestamp())
    return information | metadata.as_json()
