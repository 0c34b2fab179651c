"""The device authorization grant's own endpoint and page (RFC 8628)."""

import re
import secrets
import time

from authlib.oauth2.rfc8628.endpoint import create_string_user_code
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone

from soup.idp import access, parameters
from soup.idp.clients import authentication
from soup.idp.clients.client import Client, find_client
from soup.idp.grant_types import DEVICE_CODE
from soup.idp.models import DeviceCode, SignIn
from soup.idp.sessions import BrowserSession
from soup.idp.views import approval
from soup.idp.views.decorators import endpoint, page
from soup.sandbox import refusals


@endpoint("POST")
def device_authorization(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    client = authentication.authenticate(request)
    client.require_grant_type(DEVICE_CODE)
    access.settle(request, client.get_allowed_scope(request.form.get("scope")))
    issuer, seconds = request.issuer, request.issuer.lifetimes.device_code
    device_code, user_code = secrets.token_urlsafe(32), create_string_user_code()
    # The column is unique across issuers.
    while DeviceCode.objects.filter(user_code=user_code).exists():
        user_code = create_string_user_code()
    code = DeviceCode.of(issuer).store(
        device_code,
        seconds,
        user_code=user_code,
        interval=DeviceCode.interval_at(issuer),
        **access.to_store(request),
    )
    if issuer.users.automatic:
        code.decide(SignIn(issuer.users.automatic, int(time.time())))
    return JsonResponse(
        {
            "device_code": device_code,
            "user_code": user_code,
            "verification_uri": issuer.endpoint("device"),
            "verification_uri_complete": f"{issuer.endpoint('device')}?user_code={user_code}",
            "expires_in": seconds,
            "interval": code.interval,
        }
    )


@page("GET", "POST")
def device(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    typed = request.form.get("user_code")
    if typed is None:
        return render(http, "idp/device_code.html")
    # RFC 8628 section 6.1: case and punctuation do not matter.
    letters = re.sub("[^A-Z]", "", typed.upper())
    live = DeviceCode.of(request.issuer).all().filter(expires_at__gt=timezone.now())
    code = live.filter(user_code=f"{letters[:4]}-{letters[4:]}").first()
    client = find_client(request.issuer, code.client_id) if code else None
    if code is None or client is None:
        return _unknown(http, typed)
    session = BrowserSession(http)
    if http.method == "POST":
        subject = approval.approving_user(request)
        code.decide(session.sign_in(subject) if subject else None)
        response = (
            _done(http, client, code) if code.is_decided_as(subject) else _unknown(http, typed)
        )
        return session.set_cookie(response) if subject else response
    if code.approved is None:
        context = approval.asks(client, code.scope, code.resources, code.details)
        context |= approval.choice_of_user(session) | {"user_code": code.user_code}
        return render(http, "idp/device_consent.html", context)
    # Whoever approved it may come back to its address.
    user = session.get_user()
    return _done(http, client, code) if user and user.sid == code.sid else _unknown(http, typed)


def _done(http: HttpRequest, client: Client, code: DeviceCode) -> HttpResponse:
    return render(http, "idp/device_done.html", {"client": client, "approved": code.approved})


def _unknown(http: HttpRequest, typed: str) -> HttpResponse:
    refusals.note(http, "user_code.unknown", "No device is waiting with that code.")
    return render(http, "idp/device_code.html", {"unknown": typed}, status=400)
