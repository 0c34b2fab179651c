"""Client-Initiated Backchannel Authentication: its endpoint, and a page that plays the phone."""

import re
import secrets
import time

import httpx
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from soup.idp import access, parameters, subjects
from soup.idp.clients import authentication
from soup.idp.clients.client import Client, find_client
from soup.idp.errors import OAuthError
from soup.idp.grant_types import CIBA
from soup.idp.issuer import Issuer
from soup.idp.models import BackchannelRequest, SignIn
from soup.idp.parameters import OAuthRequest
from soup.idp.tokens import reading
from soup.idp.views import approval
from soup.idp.views.decorators import endpoint, page
from soup.sandbox import back_channel

MAX_BINDING_MESSAGE = 100
_HINTS = ("login_hint", "id_token_hint", "login_hint_token")


@endpoint("POST")
def backchannel_authentication(http: HttpRequest) -> HttpResponse:
    """CIBA Core section 7."""
    request = parameters.read(http)
    client = authentication.authenticate(request)
    client.require_grant_type(CIBA)
    if "request" in request.form:
        raise _refusal("signed", "Signed authentication requests are not supported.")
    scope = access.settle(request, client.get_allowed_scope(request.require("scope")))
    if "openid" not in scope.split():
        raise _refusal("scope", "The scope must include openid.", "invalid_scope")
    is_pinged = client.metadata.backchannel_token_delivery_mode == "ping"
    auth_req_id, seconds = secrets.token_urlsafe(32), _lifetime(request)
    waiting = BackchannelRequest.of(request.issuer).store(
        auth_req_id,
        seconds,
        subject=_hinted_user(request),
        binding_message=_binding_message(request),
        notification_token=_notification_token(request) if is_pinged else "",
        interval=BackchannelRequest.interval_at(request.issuer),
        **access.to_store(request),
    )
    if request.issuer.users.automatic:
        _decide(request.issuer, client, waiting, auth_req_id, approves=True)
    return JsonResponse(
        {
            "auth_req_id": auth_req_id,
            "expires_in": seconds,
            "interval": waiting.interval,
            # Not in CIBA. No demo user has a phone, so whoever has this link answers for them.
            "sandbox_phone_uri": f"{request.issuer.endpoint('phone')}?auth_req_id={auth_req_id}",
        }
    )


@page("GET", "POST")
def phone(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    auth_req_id = request.require("auth_req_id")
    waiting = BackchannelRequest.of(request.issuer).find_live(auth_req_id)
    client = find_client(request.issuer, waiting.client_id) if waiting else None
    if waiting is None or client is None:
        raise _refusal(
            "unknown", "No request is waiting with that auth_req_id. It may have expired."
        )
    if http.method == "POST":
        approves = request.require("decision") == "approve"
        _decide(request.issuer, client, waiting, auth_req_id, approves=approves)
        waiting.refresh_from_db()
    if waiting.approved is not None:
        return render(http, "idp/phone_done.html", {"client": client, "approved": waiting.approved})
    context = approval.asks(client, waiting.scope, waiting.resources, waiting.details) | {
        "auth_req_id": auth_req_id,
        "binding_message": waiting.binding_message,
        "owner": request.issuer.users[waiting.subject],
    }
    return render(http, "idp/phone.html", context)


def _decide(
    issuer: Issuer, client: Client, waiting: BackchannelRequest, auth_req_id: str, *, approves: bool
) -> None:
    is_first = waiting.decide(SignIn(waiting.subject, int(time.time())) if approves else None)
    url = client.metadata.backchannel_client_notification_endpoint
    if is_first and url and issuer.may_call(url):
        headers = {"Authorization": f"Bearer {waiting.notification_token}"}
        ping = httpx.Request("POST", url, json={"auth_req_id": auth_req_id}, headers=headers)
        back_channel.send(ping)


def _hinted_user(request: OAuthRequest) -> str:
    if sum(name in request.form for name in _HINTS) != 1:
        raise _refusal("hints", f"Send exactly one of: {', '.join(_HINTS)}.")
    users, name = request.issuer.users, request.form.get("login_hint", "").strip()
    if token := request.form.get("id_token_hint"):
        claims = reading.read_id_token_hint(request.issuer, token)
        if claims["aud"] != request.client.client_id:
            raise _refusal("hint_client", "The id_token_hint was issued to another client.")
        name = subjects.local(claims["sub"])
    if user := users.hinted(name):
        return user.sub
    problem = (
        f"The hint names no user. Send a login_hint: {', '.join(users)} or their email address."
    )
    raise _refusal("user", problem, "unknown_user_id")


def _binding_message(request: OAuthRequest) -> str:
    text = " ".join(request.form.get("binding_message", "").split())
    if len(text) > MAX_BINDING_MESSAGE or not text.isprintable():
        problem = (
            f"The binding_message must be plain text of at most {MAX_BINDING_MESSAGE} characters."
        )
        raise _refusal("binding_message", problem, "invalid_binding_message")
    return text


def _notification_token(request: OAuthRequest) -> str:
    token = request.require("client_notification_token")
    if not re.fullmatch(r"[A-Za-z0-9._~+/=-]{1,1024}", token):
        problem = "The client_notification_token must be a bearer token of at most 1024 characters."
        raise _refusal("notification_token", problem)
    return token


def _lifetime(request: OAuthRequest) -> int:
    longest = request.issuer.lifetimes.device_code
    asked = request.form.get("requested_expiry", str(longest))
    if not re.fullmatch("[1-9][0-9]*", asked):
        raise _refusal("expiry", "The requested_expiry must be a positive number of seconds.")
    return min(int(asked), longest)


def _refusal(check: str, problem: str, error: str = "invalid_request") -> OAuthError:
    return OAuthError(f"ciba.{check}", error, problem)
