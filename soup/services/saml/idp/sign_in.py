"""Single sign-on in a browser: a service provider's request, the sign-in form, and the portal."""

from dataclasses import asdict

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from soup.sandbox.refusals import Refusal
from soup.services.saml import browsers, guards
from soup.services.saml.idp import answers, authn_requests, sessions
from soup.services.saml.idp.answers import Protection
from soup.services.saml.idp.authn_requests import Terms
from soup.services.saml.parties import IdentityProvider
from soup.services.saml.site_parties import provider_of
from soup.services.saml.wire import bindings, xml


@guards.page("GET", "POST")
def sso(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    idp, received = provider_of(http, handle), bindings.receive(http, "samlp:AuthnRequest")
    terms = authn_requests.return_address(idp, received, authn_requests.BROWSER_BINDINGS)
    try:
        terms = authn_requests.check(idp, received, terms, idp.url("sso"))
    except Refusal as refusal:
        return answers.refuse(http, idp, terms, refusal)
    if idp.users.automatic:
        return _sign_in(http, idp, idp.users.automatic, terms)
    session = None if xml.flag(received.element, "ForceAuthn") else sessions.current(http, idp)
    is_passive = xml.flag(received.element, "IsPassive")
    # A visitor's service provider needs a click anyway, so its user gets the form's choices.
    if session and (is_passive or idp.serves_demos):
        return answers.grant(http, idp, terms, session)
    if is_passive:
        problem = "The user would have to sign in, and the request is passive."
        return answers.refuse(http, idp, terms, Refusal("sign_in.passive", problem))
    return _form(http, idp, terms)


@guards.page("POST")
def submit(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    idp, form = provider_of(http, handle), http.POST
    terms = _read_ticket(idp, form["ticket"]) if "ticket" in form else None
    if terms and "cancel" in form:
        refusal = Refusal("sign_in.cancelled", "The user cancelled the sign-in.")
        return answers.refuse(http, idp, terms, refusal, clicked=True)
    protection = Protection("sign_response" in form, "encrypt" in form)
    return _sign_in(http, idp, idp.users.chosen(form), terms, protection)


@guards.page("GET", "HEAD")
def portal(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    idp = provider_of(http, handle)
    if (session := sessions.current(http, idp)) is None:
        return _form(http, idp, None)
    context = {"idp": idp, "demo_user": idp.users[session.subject]}
    return render(http, "saml/portal.html", context)


@guards.page("GET")
def launch(http: HttpRequest, handle: str | None = None) -> HttpResponse:
    idp = provider_of(http, handle)
    terms = authn_requests.unsolicited(idp.partner(http.GET.get("sp", "")))
    if idp.users.automatic:
        return _sign_in(http, idp, idp.users.automatic, terms)
    session = sessions.current(http, idp)
    if session and idp.serves_demos:
        return answers.grant(http, idp, terms, session)
    return _form(http, idp, terms)


def _sign_in(
    http: HttpRequest,
    idp: IdentityProvider,
    subject: str,
    terms: Terms | None,
    protection: Protection | None = None,
) -> HttpResponse:
    session, cookie = sessions.sign_in(http, idp, subject)
    if terms:
        response = answers.grant(http, idp, terms, session, protection)
    else:
        response = browsers.see_other(idp.url("portal"))
    return browsers.set_cookie(response, idp, sessions.COOKIE, cookie)


def _form(http: HttpRequest, idp: IdentityProvider, terms: Terms | None) -> HttpResponse:
    session = sessions.current(http, idp)
    context = {
        "idp": idp,
        "users": idp.users.values(),
        "selected": session.subject if session else next(iter(idp.users), ""),
        "terms": terms,
    }
    if terms:
        context |= {
            "sp": idp.partners[terms.entity_id],
            "protection": Protection.usual(idp),
            "ticket": signing.dumps(asdict(terms), salt=idp.entity_id, compress=True),
        }
    return render(http, "saml/sign_in.html", context)


def _read_ticket(idp: IdentityProvider, ticket: str) -> Terms:
    try:
        return Terms(**signing.loads(ticket, salt=idp.entity_id, max_age=idp.lifetimes.request))
    except signing.BadSignature:
        problem = "This form has expired. Start again from the service provider."
        raise Refusal("sign_in.ticket", problem) from None
