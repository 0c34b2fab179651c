"""What a party gives a browser: a cookie, or a message to carry to another party."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from soup.services.saml.parties import Party
from soup.services.saml.wire.bindings import Outgoing
from soup.services.saml.wire.messages import SamlStatus


def see_other(url: str) -> HttpResponse:
    return HttpResponse(status=303, headers={"Location": url})


def carry(
    http: HttpRequest, outgoing: Outgoing, *, at_once: bool, status: SamlStatus | None = None
) -> HttpResponse:
    """Unless it goes `at_once`, a page shows the address and any error, and waits for a click."""
    if at_once and not outgoing.is_posted:
        return see_other(outgoing.link)
    context = {"outgoing": outgoing, "at_once": at_once, "status": status}
    return render(http, "saml/carry.html", context | {"fields": outgoing.fields.items()})


def cookie(http: HttpRequest, party: Party, purpose: str) -> str:
    return http.COOKIES.get(f"{party.name}_{purpose}", "")


def set_cookie(response: HttpResponse, party: Party, purpose: str, value: str) -> HttpResponse:
    response.set_cookie(
        f"{party.name}_{purpose}",
        value,
        path=party.path,
        secure=party.entity_id.startswith("https:"),
        httponly=True,
        samesite="Lax",
    )
    return response
