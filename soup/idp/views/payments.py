"""Two APIs for which a valid token is not enough. Neither moves any money."""

import time
from typing import Any

import msgspec

from soup.idp.authorization_details import Payment
from soup.idp.errors import OAuthError
from soup.idp.models import Tombstone
from soup.idp.parameters import OAuthRequest
from soup.idp.views.bearer import Challenge, Claims, protected
from soup.idp.views.decorators import endpoint
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_json

MAX_AGE = 300


@endpoint("POST")
@protected("api")
def payments(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    """Makes a payment that the user approved, once (RFC 9396)."""
    payment = _read_payment(request)
    details = claims.get("authorization_details", [])
    if not any(payment.items() <= detail.items() for detail in details):
        problem = "The token's authorization_details do not cover this amount, currency and payee."
        raise OAuthError("payment.not_approved", "insufficient_authorization", problem)
    name, seconds = f"paid {claims['grant_id']} {payment}", request.issuer.lifetimes.revocation
    if not Tombstone.of(request.issuer).store_once(name, seconds):
        problem = "The user approved this payment once, and it has been made."
        raise OAuthError("payment.repeated", "insufficient_authorization", problem)
    return {"status": "accepted", "sub": claims["sub"]} | payment


@endpoint("POST")
@protected("api")
def transfers(request: OAuthRequest, claims: Claims) -> dict[str, Any]:
    """Makes any payment, after a recent sign-in with a second factor (RFC 9470)."""
    error = "insufficient_user_authentication"
    needs = {"acr_values": request.issuer.mfa, "max_age": MAX_AGE}
    if claims.get("acr") != request.issuer.mfa:
        problem = "A transfer needs a sign-in with a second factor."
        raise Challenge("access_token.acr", error, problem, **needs)
    if claims["auth_time"] < time.time() - MAX_AGE:
        problem = f"A transfer needs a sign-in from the last {MAX_AGE} seconds."
        raise Challenge("access_token.auth_time", error, problem, **needs)
    return {"status": "accepted", "sub": claims["sub"]} | _read_payment(request)


def _read_payment(request: OAuthRequest) -> dict[str, str]:
    try:
        return msgspec.structs.asdict(msgspec.convert(read_json(request.http), Payment))
    except msgspec.ValidationError as problem:
        example = "{'amount': '49.90', 'currency': 'EUR', 'payee': 'shop-1042'}"
        raise Refusal("payment.form", f"The body must be like {example}: {problem}.") from None
