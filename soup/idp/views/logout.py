"""OpenID Connect RP-Initiated Logout. It always asks, so a link alone signs nobody out."""

from authlib.common.urls import add_params_to_uri
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from soup.idp import parameters
from soup.idp.clients import redirect_uris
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
    current = BrowserSession(http).get_user()
    context = {
        "redirect_uri": _return_address(request),
        "fields": [(name, request.form[name]) for name in _CARRIED if name in request.form],
        "demo_user": request.issuer.users[current.subject] if current else None,
    }
    return render(http, "idp/logout.html", context)


@page("POST")
def confirm(http: HttpRequest) -> HttpResponse:
    request = parameters.read(http)
    if uri := _return_address(request):
        state = {"state": request.form["state"]} if "state" in request.form else {}
        response = HttpResponse(status=303, headers={"Location": add_params_to_uri(uri, state)})
    else:
        response = render(http, "idp/logged_out.html")
    return BrowserSession(http).sign_out(response)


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
    if client is None or not (hint or client.is_demo):
        problem = "A post_logout_redirect_uri needs the id_token_hint of a registered client."
        raise OAuthError("logout.hint_needed", "invalid_request", problem)
    registered = client.metadata.post_logout_redirect_uris
    if not redirect_uris.matches(uri, registered, any_loopback_port=client.is_demo):
        problem = "The post_logout_redirect_uri is not one that the client registered."
        raise OAuthError("logout.redirect_uri", "invalid_request", problem)
    return uri
