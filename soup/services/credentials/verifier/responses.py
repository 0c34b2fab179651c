"""Takes a wallet's response: finds its request, decrypts it, and keeps it until it is asked for."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from django.utils.http import urlsafe_base64_decode
from joserfc import jwe
from joserfc.errors import JoseError
from joserfc.jwk import ECKey

from soup.sandbox.checks import require, require_equal, tell
from soup.sandbox.refusals import Refusal
from soup.services.credentials.models import PresentationRequest
from soup.services.credentials.verifier.requests import DC_API, ENCRYPTIONS, KEY_AGREEMENT

_registry = jwe.JWERegistry(algorithms=[KEY_AGREEMENT, *ENCRYPTIONS], strict_check_header=False)


class WalletResponse(msgspec.Struct, frozen=True, omit_defaults=True):
    vp_token: dict[str, list[str]] | None = None
    error: str | None = None
    state: str | None = None

    def __post_init__(self) -> None:
        if (self.vp_token is None) == (self.error is None):
            raise ValueError("It must have either vp_token or error")


class _JweHeader(msgspec.Struct):
    kid: str


def receive(form: Mapping[str, str]) -> PresentationRequest:
    """What a wallet posted to the response URI."""
    if "response" in form:
        request = _waiting(_kid(form["response"]), "JWE's kid")
        response = decrypt(form["response"], request)
        rule = "The state inside must be that of the request whose key decrypted it."
        require_equal("response.state", rule, response.state, request.request_id)
    else:
        request = _waiting(form.get("state", ""), "state")
        fields: dict[str, Any] = dict(form)
        if "vp_token" in form:
            fields["vp_token"] = _read(form["vp_token"].encode(), dict[str, list[str]], "vp_token")
        response = in_the_clear(fields, request)
    text = msgspec.json.encode(response).decode()
    if not PresentationRequest.objects.filter(pk=request.pk, response="").update(response=text):
        raise Refusal("response.request", "The request has just been answered.")
    tell("response", "Keeps the response under its transaction, without verifying it yet.")
    return request


def in_the_clear(fields: dict[str, Any], request: PresentationRequest) -> WalletResponse:
    """A wallet that cannot encrypt may still send an error."""
    if request.decryption_key:
        rule = f"With {request.response_mode}, a vp_token must come encrypted, in response."
        require("response.encrypted", rule, "vp_token" not in fields)
    response: WalletResponse = _read(msgspec.json.encode(fields), WalletResponse, "The response")
    return response


def decrypt(token: str, request: PresentationRequest) -> WalletResponse:
    plaintext = None
    if request.decryption_key:
        key = ECKey.import_key(request.decryption_key)
        with suppress(JoseError, KeyError, TypeError, ValueError, RecursionError):
            plaintext = jwe.decrypt_compact(token, key, registry=_registry).plaintext
    rule = (
        f"The response must decrypt with this request's key, by {KEY_AGREEMENT} and "
        f"{' or '.join(ENCRYPTIONS)}."
    )
    require("response.decrypts", rule, plaintext is not None)
    response: WalletResponse = _read(plaintext or b"", WalletResponse, "The decrypted response")
    return response


def _waiting(request_id: str, name: str) -> PresentationRequest:
    request = PresentationRequest.rows().find_live(request_id)
    is_waiting = request is not None and not request.response and request.response_mode != DC_API
    rule = f"The {name} must belong to a recent request that has no answer yet."
    require("response.request", rule, is_waiting, received=request_id)
    assert request
    return request


def _kid(token: str) -> str:
    try:
        header = urlsafe_base64_decode(token.partition(".")[0])
    except ValueError:
        raise Refusal("response.form", "The response is not a JWE in compact form.") from None
    return str(_read(header, _JweHeader, "The JWE's header").kid)


def _read(text: bytes, shape: Any, name: str) -> Any:
    try:
        return msgspec.json.decode(text, type=shape)
    except (ValueError, RecursionError) as error:
        raise Refusal("response.form", f"{name} cannot be read: {error}.") from None
