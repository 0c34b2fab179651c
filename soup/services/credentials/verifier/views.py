"""The verifier's endpoints: for a browser on the wallet's device, a program, and a wallet."""

import json
from typing import Any
from urllib.parse import parse_qsl

import msgspec
from cryptography.hazmat.primitives.serialization import Encoding
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse

from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_body
from soup.services.credentials import keys
from soup.services.credentials.addresses import url_of
from soup.services.credentials.guards import endpoint, page, read_as
from soup.services.credentials.models import PresentationRequest
from soup.services.credentials.verifier import requests, responses, results
from soup.services.credentials.verifier.requests import DC_API, ENCRYPTED, PresentationOrder

_COOKIE = "verifier_transaction"


class ResultOrder(msgspec.Struct, forbid_unknown_fields=True):
    transaction_id: str
    data: dict[str, Any] | None = None


@page("GET")
def start(http: HttpRequest) -> HttpResponse:
    mode = http.GET.get("response_mode", requests.PLAIN)
    if mode not in (requests.PLAIN, ENCRYPTED):
        raise Refusal("order.form", f"The response_mode must be {requests.PLAIN} or {ENCRYPTED}.")
    asked = {"response_mode": mode, "claims": http.GET.getlist("claims")}
    try:
        order = msgspec.convert(asked, PresentationOrder)
    except msgspec.ValidationError as error:
        raise Refusal("order.form", f"The {error}.") from None
    transaction_id, request = requests.start(http, order, is_same_device=True)
    response = HttpResponse(status=303, headers={"Location": requests.link(request)})
    response.set_cookie(
        _COOKIE,
        transaction_id,
        path=reverse("credentials:done"),
        secure=settings.BASE_URL.startswith("https:"),
        httponly=True,
        samesite="Lax",
    )
    return response


@page("GET")
def done(http: HttpRequest) -> HttpResponse:
    request = results.transaction(http.COOKIES.get(_COOKIE, ""))
    if (learned := results.of_posted(request, http.GET.get("response_code", ""))) is None:
        raise Refusal("session.pending", "The wallet has not answered yet.")
    return render(http, "credentials/result.html", {"learned": json.dumps(learned, indent=2)})


@endpoint("POST")
def transactions(http: HttpRequest) -> HttpResponse:
    order = read_as(http, PresentationOrder, "order")
    transaction_id, request = requests.start(http, order, is_same_device=False)
    body: dict[str, Any] = {"transaction_id": transaction_id}
    if order.response_mode == DC_API:
        data = {"request": requests.request_object(request)}
        body["request"] = {"protocol": "openid4vp-v1-signed", "data": data}
    else:
        body["link"] = requests.link(request)
    return JsonResponse(body, status=201)


@endpoint("POST")
def result(http: HttpRequest) -> HttpResponse:
    order = read_as(http, ResultOrder, "order")
    request = results.transaction(order.transaction_id)
    if (request.response_mode == DC_API) != (order.data is not None):
        raise Refusal("order.form", f"Send data if the response mode is {DC_API}, and only then.")
    if order.data is not None:
        return JsonResponse(results.of_dc_api(request, order.data))
    learned = results.of_posted(request, "")
    return JsonResponse(learned or {"status": "pending"}, status=200 if learned else 202)


@endpoint("GET", "POST")
def request_object(http: HttpRequest, request_id: str) -> HttpResponse:
    request = PresentationRequest.rows().find_live(request_id)
    if request is None or request.response or request.response_mode != ENCRYPTED:
        raise Refusal("request.unknown", "This request is unknown, expired or answered.", 404)
    signed = requests.request_object(request, _form(http).get("wallet_nonce", ""))
    return HttpResponse(signed, content_type=f"application/{requests.REQUEST_TYPE}")


@endpoint("POST")
def response_uri(http: HttpRequest) -> HttpResponse:
    code = responses.receive(_form(http)).response_code
    return JsonResponse({"redirect_uri": f"{url_of('done')}?response_code={code}"} if code else {})


@endpoint("GET")
def trust_anchor(http: HttpRequest) -> HttpResponse:
    pem = keys.trust_anchor().public_bytes(Encoding.PEM)
    return HttpResponse(pem, content_type="application/pem-certificate-chain")


def _form(http: HttpRequest) -> dict[str, str]:
    """The provider's reader has no room for a presentation in one parameter."""
    body = read_body(http)
    if body and http.content_type != "application/x-www-form-urlencoded":
        raise Refusal("body.type", "The Content-Type must be application/x-www-form-urlencoded.")
    try:
        pairs = parse_qsl(body.decode(), errors="strict")
    except UnicodeDecodeError:
        raise Refusal("body.form", "The form is not UTF-8.") from None
    if len(form := dict(pairs)) < len(pairs):
        raise Refusal("body.form", "A parameter is repeated.")
    return form
