"""The page and the JSON endpoints. py_webauthn is slow to import, so each view asks for it."""

from typing import Annotated, Literal

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from soup.sandbox.guard import Guard
from soup.sandbox.refusals import Refusal, as_json
from soup.sandbox.requests import read_json, read_shaped
from soup.sandbox.rows import DAY, MINUTE
from soup.services.webauthn import accounts, relying_party
from soup.services.webauthn.checks import Checklist, FailedCheck
from soup.services.webauthn.models import Ceremony, Passkey, PasskeyAccount

_Name = Annotated[str, msgspec.Meta(max_length=64)]


class RegistrationAsked(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    display_name: _Name = ""
    attestation: Literal["none", "direct"] = "none"


class SignInAsked(msgspec.Struct, forbid_unknown_fields=True):
    username: str = ""


def _show(http: HttpRequest, refusal: Refusal) -> HttpResponse:
    more = {"passed": refusal.passed} if isinstance(refusal, FailedCheck) else {}
    return as_json(http, refusal, **more)


guard = Guard("webauthn", _show)


@require_safe
def index(http: HttpRequest) -> HttpResponse:
    context = {
        "origin": relying_party.origin(),
        "rp_id": relying_party.rp_id(),
        "obstacle": relying_party.obstacle(),
        "passkey_days": Passkey.LIFETIME // DAY,
        "ceremony_minutes": Ceremony.LIFETIME // MINUTE,
        "session_minutes": accounts.SESSION_LIFETIME // MINUTE,
    }
    return render(http, "webauthn/index.html", context)


@guard.endpoint("POST")
def begin_registration(http: HttpRequest) -> HttpResponse:
    from soup.services.webauthn import registration

    asked = read_shaped(http, RegistrationAsked)
    if "Authorization" in http.headers:
        account = accounts.signed_in(http)
    else:
        account = accounts.new(" ".join(asked.display_name.split()) or "Soup visitor")
    return JsonResponse(registration.begin(http, account, asked.attestation))


@guard.endpoint("POST")
def finish_registration(http: HttpRequest, ceremony_id: str) -> HttpResponse:
    from soup.services.webauthn import registration

    checks = Checklist()
    return _welcome(registration.finish(http, ceremony_id, read_json(http), checks), checks, 201)


@guard.endpoint("POST")
def begin_authentication(http: HttpRequest) -> HttpResponse:
    from soup.services.webauthn import authentication

    username = read_shaped(http, SignInAsked).username.strip()
    return JsonResponse(authentication.begin(http, accounts.named(username) if username else None))


@guard.endpoint("POST")
def finish_authentication(http: HttpRequest, ceremony_id: str) -> HttpResponse:
    from soup.services.webauthn import authentication

    checks = Checklist()
    return _welcome(authentication.finish(ceremony_id, read_json(http), checks), checks, 200)


@guard.endpoint("GET", "DELETE")
def account(http: HttpRequest) -> HttpResponse:
    own = accounts.signed_in(http)
    # After a deletion, this tells the page which passkeys the device may forget.
    described = accounts.describe(own)
    if http.method == "DELETE":
        Passkey.objects.filter(username=own.username).delete()
    return JsonResponse(described)


def _welcome(account: PasskeyAccount, checks: Checklist, status: int) -> HttpResponse:
    session = accounts.start_session(account)
    body = {"username": account.username, "session": session, "passed": checks.passed}
    return JsonResponse(body, status=status)
