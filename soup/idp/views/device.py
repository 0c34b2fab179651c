"""The device authorization grant's own endpoint and page (RFC 8628)."""

import re
import secrets
from dataclasses import asdict

from authlib.oauth2.rfc8628.endpoint import create_string_user_code
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone

from soup.idp import audiences, parameters
from soup.idp.clients import authentication
from soup.idp.clients.client import find_client
from soup.idp.grant_types import DEVICE_CODE
from soup.idp.models import DeviceCode
from soup.idp.sessions import BrowserSession
from soup.idp.views.authorization import approval_context
from soup.idp.views.decorators import endpoint, page

INTERVAL = 5


@endpoint("POST")
def device_authorization(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    client = authentication.authenticate(request)
    client.require_grant_type(DEVICE_CODE)
    issuer, seconds = request.issuer, request.issuer.lifetimes.device_code
    device_code, user_code = secrets.token_urlsafe(32), create_string_user_code()
    # The column is unique across issuers.
    while DeviceCode.objects.filter(user_code=user_code).exists():
        user_code = create_string_user_code()
    DeviceCode.of(issuer).store(
        device_code,
        seconds,
        user_code=user_code,
        interval=INTERVAL,
        grant_id=request.grant_id,
        client_id=client.client_id,
        scope=client.get_allowed_scope(request.form.get("scope")),
        resources=audiences.choose_audience(request),
    )
    return JsonResponse(
        {
            "device_code": device_code,
            "user_code": user_code,
            "verification_uri": issuer.endpoint("device"),
            "verification_uri_complete": f"{issuer.endpoint('device')}?user_code={user_code}",
            "expires_in": seconds,
            "interval": INTERVAL,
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
    codes = DeviceCode.of(request.issuer).all()
    waiting = codes.filter(
        user_code=f"{letters[:4]}-{letters[4:]}", approved=None, expires_at__gt=timezone.now()
    )
    code = waiting.first()
    client = find_client(request.issuer, code.client_id) if code else None
    if code is None or client is None:
        return _unknown(http, typed)
    session = BrowserSession(http)
    if http.method == "GET":
        context = approval_context(session, client, code.scope, code.resources, None)
        return render(http, "idp/device_consent.html", context | {"user_code": code.user_code})
    approved = request.require("decision") == "approve"
    user = asdict(session.sign_in(request.require("user"))) if approved else {}
    if waiting.update(approved=approved, **user):
        response = render(http, "idp/device_done.html", {"client": client, "approved": approved})
    else:
        response = _unknown(http, typed)
    return session.set_cookie(response) if approved else response


def _unknown(http: HttpRequest, typed: str) -> HttpResponse:
    return render(http, "idp/device_code.html", {"unknown": typed}, status=400)
