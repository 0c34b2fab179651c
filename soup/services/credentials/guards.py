"""The sandbox's guard, with each refusal as the error that the specifications give it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render

from mcp_endpoint.shared import View
from soup.idp.errors import OAuthError
from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_shaped

_Shape = TypeVar("_Shape")

# By a check's id, or else by its subject. Any other is invalid_request.
_ERRORS = {
    "access_token": "invalid_token",
    "access_token.scope": "insufficient_scope",
    "address": "temporarily_unavailable",
    "attestation_proof": "invalid_client",
    "authorization_details": "invalid_authorization_details",
    "code": "invalid_grant",
    "credential_request": "invalid_credential_request",
    "credential_request.configuration": "unknown_credential_configuration",
    "credential_request.encryption": "invalid_encryption_parameters",
    "credential_request.identifier": "unknown_credential_identifier",
    "dpop_proof": "invalid_dpop_proof",
    "grant_type": "unsupported_grant_type",
    "key_proof": "invalid_proof",
    "key_proof.nonce": "invalid_nonce",
    "notification": "invalid_notification_request",
    "notification.id": "invalid_notification_id",
    "rate": "temporarily_unavailable",
    "refresh_token": "invalid_grant",
    "response_type": "unsupported_response_type",
    "scope": "invalid_scope",
    "transaction_id": "invalid_transaction_id",
    "tx_code": "invalid_grant",
    "tx_code.expected": "invalid_request",
    "wallet_attestation": "invalid_client",
}


def error_of(refusal: Refusal) -> dict[str, str]:
    code = _ERRORS.get(refusal.check) or _ERRORS.get(refusal.check.partition(".")[0])
    error = OAuthError(refusal.check, code or "invalid_request", refusal.description)
    return {"error": str(error.error), "error_description": str(error.description)}


def endpoint(*methods: str) -> Callable[[View], View]:
    return lambda view: Guard("credentials", _json).endpoint(*methods)(_refusing(view))


def page(*methods: str) -> Callable[[View], View]:
    # Chromium holds every redirect after a form to form-action, even one to a wallet.
    anywhere = csp_replace({"form-action": None})
    return lambda view: anywhere(Guard("credentials", _page).page(*methods)(_refusing(view)))


def read_as(http: HttpRequest, shape: type[_Shape], subject: str) -> _Shape:
    """The JSON body. `subject` is that of the check that refuses another shape."""
    try:
        return read_shaped(http, shape)
    except Refusal as refusal:
        raise Refusal(f"{subject}.form", refusal.description, refusal.status) from None


def _json(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    return JsonResponse(error_of(refusal), status=refusal.status)


def _page(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    context = error_of(refusal) | {"error_description": refusal.description}
    return render(http, "credentials/error.html", context, status=refusal.status)


def _refusing(view: View) -> View:
    """The provider's reader of parameters raises errors of its own."""

    @wraps(view)
    def wrapper(http: HttpRequest, **path: str) -> HttpResponseBase:
        try:
            return view(http, **path)
        except OAuthError as error:
            raise Refusal(error.check, str(error.description), error.status_code) from None

    return wrapper
