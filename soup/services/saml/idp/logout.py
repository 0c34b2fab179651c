"""Single logout (Profiles section 4.4): the browser visits each participant in turn."""

from datetime import timedelta

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from soup.sandbox import refusals
from soup.sandbox.checks import require, tell
from soup.sandbox.refusals import Refusal
from soup.services.saml import browsers, guards
from soup.services.saml.idp import sessions
from soup.services.saml.models import Participant, PendingLogout, SingleSignOn
from soup.services.saml.parties import IdentityProvider, SamlEndpoint
from soup.services.saml.site_parties import provider_of
from soup.services.saml.wire import bindings, messages, xml
from soup.services.saml.wire.messages import Received, SamlStatus


class _Requester(msgspec.Struct):
    entity_id: str
    request_id: str
    relay_state: str | None


class _Progress(msgspec.Struct):
    # None if the user logged out at the identity provider.
    requester: _Requester | None
    # The entity ID, NameID and SessionIndex of each participant that is yet to be asked.
    remaining: list[tuple[str, dict[str, str], str]]
    # Why a participant may still be signed in.
    problem: str = ""


@guards.page("GET", "POST")
def slo(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    idp = provider_of(http, handle)
    received = bindings.receive(http, "samlp:LogoutRequest", "samlp:LogoutResponse")
    sp = idp.partner(received.issuer)
    if xml.local_name(received.element) == "LogoutResponse":
        return _proceed(http, idp, _check_response(idp, received))
    requester = _Requester(sp.entity_id, messages.id_of(received.element), received.relay_state)
    try:
        participant = _check_request(idp, received)
    except Refusal as refusal:
        refusals.note(http, refusal.check, refusal.description)
        return _finish(http, idp, requester, SamlStatus.refusing(refusal))
    return _proceed(http, idp, _end(participant.session_id, requester))


@guards.page("POST")
def start(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    idp = provider_of(http, handle)
    session = sessions.current(http, idp)
    return _proceed(
        http, idp, _end(session.pk, None) if session else _Progress(None, []), clicked=True
    )


def _check_request(idp: IdentityProvider, received: Received) -> Participant:
    request = received.authentic(idp.partners[received.issuer])
    received.check_heading(idp.url("slo"))
    if (expiry := xml.instant(request, "NotOnOrAfter")) and expiry <= idp.clock():
        raise Refusal("logout.expiry", "The LogoutRequest has expired.")
    # Many visitors are the same demo user, so a NameID alone must end nobody's session.
    name, index = messages.read_name_id(request)["value"], xml.text(request, "samlp:SessionIndex")
    found = sessions.participant(idp, index)
    require(
        "logout.session",
        "The NameID and SessionIndex must be those that the sender was given in a live session.",
        found is not None and (found.entity_id, found.name_id["value"]) == (received.issuer, name),
        NameID=name,
        SessionIndex=index,
    )
    assert found is not None
    return found


def _end(session_id: int, requester: _Requester | None) -> _Progress:
    """The session ends first, since the browser may never come back from a participant."""
    participants = Participant.objects.filter(session_id=session_id)
    others = participants.exclude(entity_id=requester.entity_id if requester else "")
    remaining = list(others.order_by("pk").values_list("entity_id", "name_id", "session_index"))
    SingleSignOn.objects.filter(pk=session_id).delete()
    text = "Ends its own session, and lists the other service providers that took part in it."
    tell("logout", text, participants=" ".join(entity_id for entity_id, _, _ in remaining))
    return _Progress(requester, remaining)


def _check_response(idp: IdentityProvider, received: Received) -> _Progress:
    """An answer that cannot be verified counts as a failure, and the logout goes on."""
    request_id = received.element.get("InResponseTo")
    pending = PendingLogout.rows().take(f"{idp.name} {request_id} {received.issuer}")
    rule = "The InResponseTo must be the ID of an open LogoutRequest to this service provider."
    require("logout.request", rule, pending is not None, InResponseTo=request_id)
    assert pending is not None
    progress = msgspec.convert(pending.progress, _Progress)
    try:
        response = received.authentic(idp.partners[received.issuer])
        received.check_heading(idp.url("slo"))
        messages.require_success("logout.status", response)
    except Refusal as refusal:
        progress.problem = f"A service provider did not confirm it. {refusal.description}"
    return progress


def _proceed(
    http: HttpRequest, idp: IdentityProvider, progress: _Progress, *, clicked: bool = False
) -> HttpResponse:
    while progress.remaining:
        entity_id, name_id, index = progress.remaining.pop(0)
        if (endpoint := _endpoint(idp, entity_id)) is None:
            progress.problem = "A service provider has no logout endpoint."
            continue
        expiry = xml.timestamp(idp.clock() + timedelta(seconds=idp.lifetimes.request))
        request = messages.logout_request(
            idp, endpoint.location, name_id, index, NotOnOrAfter=expiry
        )
        secret, seconds = f"{idp.name} {request.get('ID')} {entity_id}", idp.lifetimes.request
        PendingLogout.add(http, secret, seconds, progress=msgspec.to_builtins(progress))
        outgoing = bindings.encode(endpoint.binding, endpoint.location, request, key=idp.key)
        return browsers.carry(http, outgoing, at_once=clicked or idp.needs_no_click)
    codes = ("Success", "PartialLogout") if progress.problem else ("Success",)
    return _finish(http, idp, progress.requester, SamlStatus(codes, progress.problem))


def _finish(
    http: HttpRequest, idp: IdentityProvider, requester: _Requester | None, status: SamlStatus
) -> HttpResponse:
    if requester is None or (endpoint := _endpoint(idp, requester.entity_id)) is None:
        context = {"status": status, "again": idp.url("portal")}
        return render(
            http, "saml/logged_out.html", context, status=200 if status.is_success else 400
        )
    url = endpoint.response_url
    response = messages.logout_response(idp, url, requester.request_id, status)
    outgoing = bindings.encode(endpoint.binding, url, response, requester.relay_state, idp.key)
    return browsers.carry(http, outgoing, at_once=idp.needs_no_click, status=status)


def _endpoint(idp: IdentityProvider, entity_id: str) -> SamlEndpoint | None:
    sp = idp.partners.get(entity_id)
    return sp.logout_endpoint if sp else None
