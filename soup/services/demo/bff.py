"""A backend for frontend (RFC 10017 section 6.1), as its single-page app sees it."""

import secrets
from typing import Literal

import httpx
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt

from soup.idp.site_issuer import site_issuer
from soup.sandbox import back_channel
from soup.sandbox.checks import holds, quoted, require, require_equal, tell
from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal, as_detail
from soup.sandbox.rows import MINUTE
from soup.services.demo import bff_client
from soup.services.demo.models import BffAttempt, BffSession

ATTEMPT_COOKIE, SESSION_COOKIE = "__Host-Http-sign-in", "__Host-Http-session"
CSRF_HEADER = "CSRF-Protection"
_ATTEMPT_SECONDS = 15 * MINUTE
# All that it will forward to: each path under api/, and the name of the provider's endpoint.
_TARGETS = {"orders": "orders"}


def _page(http: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    status = refusal.status if refusal else 200
    return render(http, "demo/bff.html", {"refusal": refusal}, status=status)


# All are a Guard's pages, since its endpoints would let any origin send the custom header.
_navigations, _calls = Guard("demo", _page), Guard("demo", as_detail)


@_navigations.page("GET", "HEAD")
def app(http: HttpRequest) -> HttpResponse:
    return _page(http)


@_navigations.page("GET")
def login(http: HttpRequest) -> HttpResponse:
    cookie, state, verifier = (secrets.token_urlsafe(size) for size in (32, 16, 32))
    attempt = BffAttempt.add(http, cookie, _ATTEMPT_SECONDS, state=state, verifier=verifier)
    text = "Makes new random values, and keeps them for this browser."
    tell("attempt", text, state=state, code_verifier=verifier)
    response = _see_other(bff_client.authorization_url(attempt))
    # A Strict cookie would not come back with the redirect from a provider on another site.
    _set_cookie(response, ATTEMPT_COOKIE, cookie, _ATTEMPT_SECONDS, "Lax")
    return response


@_navigations.page("GET")
def callback(http: HttpRequest) -> HttpResponse:
    attempt, issuer = _take_attempt(http), site_issuer()
    rule = "The iss must name the server that the user was sent to."
    require_equal("response.issuer", rule, http.GET.get("iss"), issuer.url)
    if error := http.GET.get("error"):
        raise Refusal("response.error", f"The provider answered with {quoted(error)}.")
    tokens = bff_client.redeem(http.GET.get("code", ""), attempt)
    BffSession.rows().discard(http.COOKIES.get(SESSION_COOKIE, ""))
    cookie, seconds = secrets.token_urlsafe(32), issuer.lifetimes.refresh_token
    BffSession.add(http, cookie, seconds, **tokens)
    tell("tokens", "Keeps both tokens on the server, under a new random session ID.")
    response = _see_other(issuer.origin + reverse("demo:bff"))
    _set_cookie(response, SESSION_COOKIE, cookie, seconds, "Strict")
    _set_cookie(response, ATTEMPT_COOKIE, "", 0, "Lax")
    return response


@_calls.page("GET")
def session(http: HttpRequest) -> HttpResponse:
    return JsonResponse({"signed_in": _session_of(http) is not None})


@_calls.page("GET")
def proxy(http: HttpRequest, target: str) -> HttpResponse:
    """Nothing of the request is passed on: no cookie, header or query."""
    found = _session_of(http)
    holds("session.cookie", "The cookie must name a live session.", found is not None)
    if found is None:
        raise Refusal("session.cookie", "There is no session. Sign in.", 401)
    rule = "The path must be one of those that map to an approved API."
    if not holds("proxy.target", rule, target in _TARGETS, path=target, approved=[*_TARGETS]):
        raise Refusal("proxy.target", rule, 404)
    headers = {"Authorization": f"Bearer {bff_client.access_token(found)}"}
    url = site_issuer().endpoint(_TARGETS[target])
    answer = back_channel.send(httpx.Request("GET", url, headers=headers))
    return HttpResponse(answer.content, answer.headers["Content-Type"], answer.status_code)


# The custom header takes the place of Django's token.
@csrf_exempt
@_calls.page("POST")
def logout(http: HttpRequest) -> HttpResponse:
    if found := _session_of(http):
        bff_client.revoke(found)
        found.delete()
    response = HttpResponse(status=204)
    _set_cookie(response, SESSION_COOKIE, "", 0, "Strict")
    return response


def _take_attempt(http: HttpRequest) -> BffAttempt:
    """A forged response does not spend the sign-in that the user really began."""
    cookie, state = http.COOKIES.get(ATTEMPT_COOKIE, ""), http.GET.get("state", "")
    attempt = BffAttempt.rows().find_live(cookie)
    is_own = attempt and constant_time_compare(state, attempt.state)
    rule = "The state must be that of an unfinished sign-in which this browser began."
    is_first = bool(is_own) and BffAttempt.rows().discard(cookie)
    require("response.state", rule, is_first, received=state)
    assert attempt
    return attempt


def _session_of(http: HttpRequest) -> BffSession | None:
    """Only for the app's own script: another origin cannot add a header without a preflight."""
    rule = f"The request must have the header {CSRF_HEADER}: 1."
    if not holds("csrf.header", rule, http.headers.get(CSRF_HEADER, "").strip() == "1"):
        raise Refusal("csrf.header", rule, 403)
    return BffSession.rows().find_live(http.COOKIES.get(SESSION_COOKIE, ""))


def _see_other(url: str) -> HttpResponse:
    return HttpResponse(status=303, headers={"Location": url})


def _set_cookie(
    response: HttpResponse, name: str, value: str, seconds: int, same_site: Literal["Lax", "Strict"]
) -> None:
    response.set_cookie(name, value, seconds, secure=True, httponly=True, samesite=same_site)
