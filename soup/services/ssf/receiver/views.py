"""The demo receiver's push endpoint, and the app whose sessions the events end."""

import codecs
import secrets
import time
from typing import Annotated

from django.http import HttpRequest, HttpResponse, JsonResponse
from msgspec import Meta, Struct

from soup.keys import keyring
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_authorization, read_body, read_json
from soup.sandbox.rows import digest
from soup.sandbox.users import DEMO_USERS
from soup.services.ssf.errors import guard, shaped
from soup.services.ssf.receiver import policy, validation
from soup.services.ssf.receiver.state import ReceiverSession, opened
from soup.services.ssf.users import demo_user

MAX_SESSIONS = 20
MAX_SET = 8 * 1024
# A run puts a function in META under this key, to record the request for the transmitter's keys.
FETCH_KEYS = "soup.ssf.fetch_keys"


class _AppSignIn(Struct):
    user: str
    sid: Annotated[str, Meta(max_length=64)]


@guard.endpoint("POST")
def push(http: HttpRequest, name: str) -> HttpResponse:
    """It only stores the SET. RFC 8935 section 2 leaves acting on it until after the response."""
    token = read_body(http, MAX_SET).removeprefix(codecs.BOM_UTF8).strip()
    with opened(name) as state:
        validation.check_sender(state, http.headers.get("Authorization", "").strip())
        if http.content_type != "application/secevent+jwt":
            raise Refusal("push.content_type", "The Content-Type must be application/secevent+jwt.")
        validation.accept(state, token, http.META.get(FETCH_KEYS, keyring.jwks)())
    return HttpResponse(status=202, content_type="text/plain")


@guard.endpoint("POST")
def sign_in(http: HttpRequest, name: str) -> HttpResponse:
    """Stands in for a sign-in through the transmitter, whose ID token would give these values."""
    asked = shaped(read_json(http), _AppSignIn)
    user, token = demo_user(asked.user).sub, secrets.token_urlsafe(24)
    with opened(name) as state:
        policy.act(state)
        if user in state.suspended:
            raise Refusal("account.suspended", "Your account is disabled at your provider.", 403)
        if user in state.reset_notices:
            raise Refusal("account.reset", state.reset_notices[user], 403)
        if len(state.sessions) >= MAX_SESSIONS:
            raise Refusal("session.cap", f"A demo receiver has {MAX_SESSIONS} sessions.", 429)
        state.sessions[digest(token)] = ReceiverSession(user, asked.sid, int(time.time()))
    return JsonResponse({"session_token": token}, status=201)


@guard.endpoint("GET")
def account(http: HttpRequest, name: str) -> HttpResponse:
    scheme, token = read_authorization(http)
    with opened(name) as state:
        policy.act(state)
    session = state.sessions.get(digest(token)) if scheme == "bearer" else None
    if session is None:
        raise Refusal("session.unknown", "Sign in, and send the session's token as Bearer.", 401)
    if session.ended:
        raise Refusal("session.ended", f"{session.ended} Sign in again.", 401)
    user = DEMO_USERS[session.user]
    return JsonResponse({"user": user.sub, "name": user.name, "sid": session.sid})
