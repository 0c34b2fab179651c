"""A demo service provider in single logout, as the one that starts it or as a participant."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from soup.sandbox import refusals
from soup.sandbox.checks import require, require_equal, tell
from soup.sandbox.refusals import Refusal
from soup.services.saml import browsers, guards, names
from soup.services.saml.parties import SLO, Entity, ServiceProvider
from soup.services.saml.site_parties import demo_app, trusted_provider
from soup.services.saml.sp import requests, sessions
from soup.services.saml.sp.sign_in import PAGE
from soup.services.saml.wire import bindings, messages, xml
from soup.services.saml.wire.messages import Received, SamlStatus


@guards.page("POST")
def start(http: HttpRequest, app: str) -> HttpResponse:
    sp, url = demo_app(app), trusted_provider().offers(SLO, names.REDIRECT)[0].location
    if (assertion := sessions.current(http, sp)) is None:
        return _result(http, sp, None)
    name_id, index = sessions.subject(assertion)
    sessions.end(sp, name_id, index)
    text = "Ends its own session first, since the browser may never come back."
    tell("session", text, NameID=name_id["value"], SessionIndex=index)
    request = messages.logout_request(sp, url, name_id, index)
    link = bindings.encode(names.REDIRECT, url, request, key=sp.key).link
    return requests.remember(http, sp, request, browsers.see_other(link))


@guards.page("GET")
def slo(http: HttpRequest, app: str) -> HttpResponse:
    sp, idp = demo_app(app), trusted_provider()
    received = bindings.receive(http, "samlp:LogoutRequest", "samlp:LogoutResponse")
    rule = "The Issuer must be the identity provider whose assertions begin sessions here."
    require_equal("message.issuer", rule, received.issuer, idp.entity_id)
    if xml.local_name(received.element) == "LogoutResponse":
        response = received.authentic(idp)
        received.check_heading(sp.url("slo"))
        requests.require_answered(http, sp, response.get("InResponseTo"))
        status = SamlStatus.of(response)
        tell("logout", "Reads both levels of the status.", StatusCode=" / ".join(status.codes))
        return _result(http, sp, status)
    request_id, status = messages.id_of(received.element), SamlStatus()
    try:
        _obey(http, sp, idp, received)
    except Refusal as refusal:
        refusals.note(http, refusal.check, refusal.description)
        status = SamlStatus.refusing(refusal)
    url = idp.offers(SLO, names.REDIRECT)[0].response_url
    answer = messages.logout_response(sp, url, request_id, status)
    outgoing = bindings.encode(names.REDIRECT, url, answer, received.relay_state, sp.key)
    return browsers.see_other(outgoing.link)


def _obey(http: HttpRequest, sp: ServiceProvider, idp: Entity, received: Received) -> None:
    request = received.authentic(idp)
    received.check_heading(sp.url("slo"))
    expiry = xml.instant(request, "NotOnOrAfter")
    is_fresh, rule = (
        expiry is not None and sp.clock() < expiry,
        "The request must not have expired.",
    )
    require("logout.expiry", rule, is_fresh, NotOnOrAfter=request.get("NotOnOrAfter"))
    name_id, index = messages.read_name_id(request), xml.text(request, "samlp:SessionIndex")
    ended = sessions.end(sp, name_id, index)
    sessions.bar(http, sp, name_id, index)
    text = "Ends the matching sessions, and will refuse any late assertion for them."
    tell("session", text, NameID=name_id["value"], SessionIndex=index, sessions=ended)


def _result(http: HttpRequest, sp: ServiceProvider, status: SamlStatus | None) -> HttpResponse:
    context = {"sp": sp, "status": status, "again": sp.url(PAGE)}
    return render(http, "saml/logged_out.html", context)
