"""A service provider's own sessions, each begun by an assertion."""

import secrets

from django.http import HttpRequest, HttpResponse

from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import digest
from soup.services.saml import browsers
from soup.services.saml.models import AppSession, SpentIdentifier
from soup.services.saml.parties import ServiceProvider
from soup.services.saml.wire import messages, xml
from soup.services.saml.wire.xml import Element

_COOKIE = "session"


def current(http: HttpRequest, sp: ServiceProvider) -> Element | None:
    """The assertion that began this browser's session."""
    session = AppSession.rows().find_live(f"{sp.name} {browsers.cookie(http, sp, _COOKIE)}")
    return xml.parse(session.assertion.encode()) if session else None


def subject(assertion: Element) -> tuple[dict[str, str], str]:
    """The NameID and the SessionIndex."""
    index = xml.attribute(assertion, "saml:AuthnStatement", "SessionIndex")
    return messages.read_name_id(xml.one(assertion, "saml:Subject")), index or ""


def begin(
    http: HttpRequest, sp: ServiceProvider, assertion: Element, response: HttpResponse
) -> HttpResponse:
    name = _name(sp, *subject(assertion))
    # Core section 3.7.3.1: a logout can overtake an assertion.
    if SpentIdentifier.rows().find_live(name):
        raise Refusal("session.ended", "This assertion's session has been logged out.")
    cookie, seconds = secrets.token_urlsafe(24), sp.lifetimes.session
    if ends := xml.instant(xml.one(assertion, "saml:AuthnStatement"), "SessionNotOnOrAfter"):
        seconds = min(seconds, int((ends - sp.clock()).total_seconds()))
    fields = {"logout_key": digest(name), "assertion": xml.serialize(assertion).decode()}
    AppSession.add(http, f"{sp.name} {cookie}", seconds, **fields)
    return browsers.set_cookie(response, sp, _COOKIE, cookie)


def end(sp: ServiceProvider, name_id: dict[str, str], index: str) -> int:
    """How many sessions there were."""
    return AppSession.objects.filter(logout_key=digest(_name(sp, name_id, index))).delete()[0]


def bar(http: HttpRequest, sp: ServiceProvider, name_id: dict[str, str], index: str) -> None:
    """Refuses any assertion of that session which is still on its way."""
    SpentIdentifier.add_once(http, _name(sp, name_id, index), sp.lifetimes.request)


def _name(sp: ServiceProvider, name_id: dict[str, str], index: str) -> str:
    return f"{sp.name} session {index} {name_id['format']} {name_id['value']}"
