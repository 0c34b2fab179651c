"""The pushed request, and the page on which a user signs in and agrees to a credential."""

import re
from collections.abc import Mapping
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from msgspec.structs import replace

from soup.idp import parameters
from soup.idp.clients import redirect_uris
from soup.sandbox.checks import require, require_equal, tell
from soup.sandbox.refusals import Refusal
from soup.sandbox.users import DEMO_USERS
from soup.services.credentials.addresses import issuer_id
from soup.services.credentials.configurations import CONFIGURATIONS
from soup.services.credentials.guards import endpoint, page
from soup.services.credentials.issuer import access, attestations, grants
from soup.services.credentials.issuer.grants import (
    ANSWERED_REQUEST,
    CODE,
    PUSHED_REQUEST,
    WalletGrant,
)
from soup.services.credentials.models import CredentialOffer

_URN = "urn:ietf:params:oauth:request_uri:"


@endpoint("POST")
def push(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    client_id, form = attestations.authenticate(request), request.form
    request.require("client_id")
    if "request_uri" in form:
        raise Refusal("request_uri.pushed", "A pushed request must have no request_uri.")
    rule = "The response_type must be code."
    require_equal("response_type.code", rule, form.get("response_type"), "code")
    redirect_uri = request.require("redirect_uri")
    problem = redirect_uris.problem_with(redirect_uri)
    rule = "The redirect_uri must be https, a loopback address or an app's own scheme."
    require("redirect_uri.form", rule, not problem, redirect_uri=problem or redirect_uri)
    challenge = form.get("code_challenge", "")
    is_s256 = form.get("code_challenge_method") == "S256"
    rule = "There must be a code_challenge, made with the code_challenge_method S256."
    require("pkce.challenge", rule, is_s256 and bool(re.fullmatch("[A-Za-z0-9_-]{43}", challenge)))
    grant = WalletGrant(
        configurations=_asked_for(form),
        client_id=client_id,
        is_attested=True,
        dpop_jkt=access.proven_key(request) or form.get("dpop_jkt", ""),
        has_identifiers="authorization_details" in form,
        redirect_uri=redirect_uri,
        state=form.get("state", ""),
        code_challenge=challenge,
    )
    if form.get("dpop_jkt", grant.dpop_jkt) != grant.dpop_jkt:
        raise Refusal("dpop_proof.key", "dpop_jkt is not the thumbprint of the DPoP proof's key.")
    request_uri = _URN + PUSHED_REQUEST.issue(http, grant)
    body = {"request_uri": request_uri, "expires_in": PUSHED_REQUEST.lifetime}
    return JsonResponse(body, status=201)


@page("GET", "POST")
def authorize(http: HttpRequest) -> HttpResponse:
    if http.method == "POST":
        return _answer(http)
    fields = {name: http.GET.get(name, "") for name in ("client_id", "request_uri")}
    pushed = PUSHED_REQUEST.find(fields["request_uri"].removeprefix(_URN))
    grant = _pushed_by(fields["client_id"], pushed)
    context = {
        "grant": grant,
        "kinds": [CONFIGURATIONS[id] for id in grant.configurations],
        "fields": fields.items(),
        "users": DEMO_USERS.values(),
        "selected": next(iter(DEMO_USERS)),
    }
    return render(http, "credentials/consent.html", context)


def _asked_for(form: Mapping[str, str]) -> list[str]:
    offered = list(CONFIGURATIONS)
    if "issuer_state" in form:
        offer = CredentialOffer.rows().find_live(form["issuer_state"])
        rule = "The issuer_state must be that of a recent offer."
        require("issuer_state.known", rule, offer is not None and not offer.user)
        assert offer
        offered = [offer.configuration]
    scopes = form.get("scope", "").split()
    asked = [id for id in offered if CONFIGURATIONS[id].scope in scopes]
    if "authorization_details" in form:
        asked += grants.detailed(form["authorization_details"], offered)
    rule = "The request must name a credential that is on offer."
    on_offer = [CONFIGURATIONS[id].scope for id in offered]
    require("scope.credential", rule, bool(asked), scope=scopes, offered=on_offer)
    return list(dict.fromkeys(asked))


def _pushed_by(client_id: str, grant: WalletGrant | None) -> WalletGrant:
    if grant is None or grant.client_id != client_id:
        problem = "The request_uri must be one that this client_id pushed, unexpired and unused."
        raise Refusal("request_uri.unused", problem)
    return grant


def _answer(http: HttpRequest) -> HttpResponse:
    """A form is answered once, but for a few seconds the same browser can repeat its answer."""
    is_approved, user = http.POST.get("decision") == "approve", http.POST.get("user", "")
    if is_approved and user not in DEMO_USERS:
        raise Refusal("user.known", f"The user must be one of: {', '.join(DEMO_USERS)}.")
    client_id = http.POST.get("client_id", "")
    secret = http.POST.get("request_uri", "").removeprefix(_URN)
    # The CSRF cookie tells browsers apart.
    answered = f"{http.META.get('CSRF_COOKIE')} {user if is_approved else ''} {secret}"
    if pushed := PUSHED_REQUEST.find(secret):
        _pushed_by(client_id, pushed)
        PUSHED_REQUEST.exchange(secret, ANSWERED_REQUEST, answered)
    grant = _pushed_by(client_id, ANSWERED_REQUEST.find(answered))
    answer = {"error": "access_denied"}
    if is_approved:
        tell("user", "Signs the demo user in, and ties a code to the request.", user=user)
        answer = {"code": CODE.issue(http, replace(grant, user=user, state=""))}
    answer |= ({"state": grant.state} if grant.state else {}) | {"iss": issuer_id()}
    # Not parsed and joined again, which would turn app:///back into app:/back.
    target = grant.redirect_uri + ("&" if "?" in grant.redirect_uri else "?") + urlencode(answer)
    return HttpResponse(status=303, headers={"Location": target})
