"""Refusals in the form of RFC 8935 section 2.3. SSF gives its own API only status codes."""

from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse

from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal

_Shape = TypeVar("_Shape")

_BY_CHECK = {
    "push.sender": "authentication_failed",
    "signature.algorithm": "invalid_key",
    "signature.key": "invalid_key",
    "signature.value": "invalid_key",
    "claims.issuer": "invalid_issuer",
    "claims.audience": "invalid_audience",
    "verification.state": "invalid_state",
    "delivery.push": "unsupported_delivery",
}
_BY_STATUS = {
    401: "invalid_token",
    403: "sign_in_refused",
    404: "not_found",
    429: "too_many_requests",
    503: "temporarily_unavailable",
}


def error_of(refusal: Refusal) -> dict[str, str]:
    code = _BY_CHECK.get(refusal.check) or _BY_STATUS.get(refusal.status, "invalid_request")
    return {"err": code, "description": refusal.description}


def _show(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = JsonResponse(error_of(refusal), status=refusal.status)
    response["Content-Language"] = "en"
    if refusal.status == 401:
        # RFC 6750 section 3.1: a request with no credentials gets no error code.
        error = ', error="invalid_token"' if "Authorization" in http.headers else ""
        response["WWW-Authenticate"] = f'Bearer realm="ssf"{error}'
    return response


guard = Guard("ssf", _show)


def shaped(value: object, shape: type[_Shape], name: str = "body") -> _Shape:
    """Members that the shape does not have are ignored, as SSF section 4.2.3 asks of events."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as problem:
        raise Refusal(f"{name.lower()}.form", f"The {name} is malformed: {problem}.") from None
