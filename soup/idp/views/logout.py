"""OpenID Connect RP-Initiated Logout. The site asks, so a link alone signs nobody out."""

from authlib.common.urls import add_params_to_uri
from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt

from soup.idp import logout_notices, parameters
from soup.idp.clients.client import find_client
from soup.idp.errors import OAuthError
from soup.idp.parameters import OAuthRequest
from soup.idp.sessions import BrowserSession
from soup.idp.tokens import reading
from soup.idp.views.decorators import page

_CARRIED = ("id_token_hint", "client_id", "post_logout_redirect_uri", "state")


# A client may POST its request here. That only shows the question.
@csrf_exempt
@page("GET", "POST")
def logout(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    session = BrowserSession(http)
    if request.issuer.users.automatic:
        if hint := request.form.get("id_token_hint"):
            session.adopt(reading.read_id_token_hint(request.issuer, hint).get("sid", ""))
        return _end(request, session)
    current = session.get_user()
    context = {
        "redirect_uri": _return_address(request),
        "fields": [(name, request.form[name]) for name in _CARRIED if name in request.form],
        "demo_user": request.issuer.users[current.subject] if current else None,
        "participants": logout_notices.participants(session),
    }
    return render(http, "idp/logout.html", context)


# The page's own policy cannot name the clients' hosts, which are strangers' text.
@csp_update({"frame-src": ["https:", "http:"]})
@page("POST")
def confirm(http: HttpRequest) -> HttpResponse:
    return _end(parameters.read(http), BrowserSession(http))


@page("GET")
def logged_out(http: HttpRequest) -> HttpResponse:
    if BrowserSession(http).get_user():
        return redirect("idp:logout")
    return render(http, "idp/logged_out.html")


def _end(request: OAuthRequest, session: BrowserSession) -> HttpResponse:
    state = {"state": request.form["state"]} if "state" in request.form else {}
    uri = _return_address(request)
    back, frames = uri and add_params_to_uri(uri, state), []
    if user := session.get_user():
        clients = logout_notices.participants(session)
        logout_notices.post_tokens(request.issuer, user, clients)
        frames = logout_notices.frames(request.issuer, user, clients)
    if frames:
        context = {"frames": frames, "next": back or request.issuer.endpoint("logged_out")}
        response = render(request.http, "idp/logging_out.html", context)
    elif back:
        response = HttpResponse(status=303, headers={"Location": back})
    else:
        response = render(request.http, "idp/logged_out.html")
    return session.sign_out(response)


def _return_address(request: OAuthRequest) -> str | None:
    client_id, hint = request.form.get("client_id"), request.form.get("id_token_hint")
    if hint:
        issued_to = reading.read_id_token_hint(request.issuer, hint)["aud"]
        if client_id not in (None, issued_to):
            raise OAuthError(
                "id_token_hint.client",
                "invalid_request",
                "The id_token_hint was issued to another client_id.",
            )
        client_id = issued_to
    uri = request.form.get("post_logout_redirect_uri")
    if uri is None:
        return None
    client = find_client(request.issuer, client_id or "")
    # Section 3 allows no hint only when the address is known to be legitimate.
    if client is None or not (hint or client.is_trusted):
        problem = "A post_logout_redirect_uri needs the id_token_hint of a registered client."
        raise OAuthError("logout.hint_needed", "invalid_request", problem)
    client.require_address("post_logout_redirect_uri", uri)
    return uri
