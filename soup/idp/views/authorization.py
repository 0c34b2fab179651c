"""The authorization endpoint, and the sign-in and consent form behind it."""

from typing import Any

from authlib.oauth2 import OAuth2Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from soup.idp import authorization_requests, parameters
from soup.idp.clients.client import Client
from soup.idp.errors import OAuthError
from soup.idp.models import ConsentRequest
from soup.idp.parameters import OAuthRequest
from soup.idp.scopes import SCOPES
from soup.idp.server import Provider
from soup.idp.sessions import BrowserSession
from soup.idp.views.decorators import error_page, page
from soup.sandbox.users import user_named

# Authlib gives these no description.
_SILENT_FAILURES = {
    "login_required": "With prompt=none, the user must be signed in, and recently enough.",
    "consent_required": "With prompt=none, the user must have approved this for a demo client.",
}


# A client may POST its request here (OpenID Connect Core section 3.1.2.1). That approves nothing.
@csrf_exempt
@page("GET", "POST")
def authorize(http: HttpRequest) -> HttpResponse:
    request, ticket = authorization_requests.resolve(http)
    server, session = Provider(request.issuer), BrowserSession(http)
    try:
        grant = server.get_consent_grant(request, session=session)
    except OAuth2Error as error:
        return _return_error(server, request, error)
    if grant.silent:
        return server.create_authorization_response(request, session.get_user(), grant)
    waiting = request.parameters | {"shown": grant.redirect_uri}
    seconds = request.issuer.lifetimes.consent_form
    ConsentRequest.of(request.issuer).store_once(ticket, seconds, parameters=waiting)
    # Authlib notes whom an id_token_hint names only for an OpenID request.
    hint = getattr(request, "id_token_hint_sub", None) or request.form.get("login_hint")
    context = approval_context(session, request.client, request.scope or "", request.audience, hint)
    context |= {"ticket": ticket, "redirect_uri": grant.redirect_uri}
    return render(http, "idp/consent.html", context)


@page("POST")
def consent(http: HttpRequest) -> HttpResponse:
    posted = parameters.read(http)
    server, session = Provider(posted.issuer), BrowserSession(http)
    waiting = ConsentRequest.of(posted.issuer).take(posted.require("ticket"))
    if waiting is None:
        problem = "This form was already sent, or has expired. Start again from the client."
        raise OAuthError("consent.spent", "invalid_request", problem)
    shown = waiting.parameters.pop("shown")
    request = authorization_requests.restore(http, waiting.parameters)
    grant = server.get_consent_grant(request, session=session)
    if grant.redirect_uri != shown:
        raise OAuthError(
            "consent.redirect_uri",
            "invalid_request",
            "The client changed its redirect URI while you decided.",
        )
    if posted.require("decision") != "approve":
        denial = OAuthError("consent.denied", "access_denied", "The user denied the request.")
        return server.create_authorization_response(request, grant=grant, error=denial)
    request.user = user = session.sign_in(posted.require("user"))
    session.remember_consent(request)
    return session.set_cookie(server.create_authorization_response(request, user, grant))


def approval_context(
    session: BrowserSession, client: Client, scope: str, audience: list[str], hint: str | None
) -> dict[str, Any]:
    """What templates/idp/approval.html shows."""
    users, current = session.issuer.users, session.get_user()
    hinted = user_named(users, hint)
    return {
        "client": client,
        "scopes": {name: SCOPES[name] for name in scope.split()},
        "resources": audience,
        "users": users.values(),
        "selected": hinted.sub if hinted else current.subject if current else next(iter(users)),
    }


def _return_error(server: Provider, request: OAuthRequest, error: OAuth2Error) -> HttpResponse:
    """Anyone can register any address, so only a demo client is redirected to without a click."""
    error.description = error.description or _SILENT_FAILURES.get(error.error or "", "")
    if not error.redirect_uri:
        return error_page(request.http, error)
    response = server.handle_error_response(request, error)
    if request.client.is_demo:
        return response
    return error_page(
        request.http,
        error,
        redirect_uri=error.redirect_uri,
        link=response.get("Location"),
        fields=[*error.get_body(), ("iss", request.issuer.url)],
    )
