"""A sign-in form's ticket. A form is answered once, but a double click sends that answer twice."""

import secrets

from django.middleware.csrf import get_token

from soup.idp.errors import OAuthError
from soup.idp.models import ConsentRequest
from soup.idp.parameters import OAuthRequest
from soup.sandbox.rows import digest


def issue_ticket(sent: OAuthRequest) -> tuple[str, bool]:
    """A ticket, and whether this browser is reloading a form that it has not answered yet.

    A reload is not a second use (RFC 9126 section 4).
    """
    single_use = sent.form.get("request_uri") or sent.form.get("request")
    if single_use is None:
        return secrets.token_urlsafe(32), False
    get_token(sent.http)
    ticket = _in_this_browser(sent, single_use)
    earlier = ConsentRequest.of(sent.issuer).find(ticket)
    return ticket, bool(earlier and earlier.delete()[0] and not earlier.answer)


def find(posted: OAuthRequest) -> ConsentRequest:
    if form := ConsentRequest.of(posted.issuer).find_live(posted.require("ticket")):
        return form
    raise _spent()


def spend(posted: OAuthRequest, form: ConsentRequest) -> str:
    """The id of the form's one grant. For a few seconds, its browser can send the answer again."""
    answer = _in_this_browser(posted, f"{posted.form['decision']} {posted.form.get('user')}")
    if not ConsentRequest.objects.filter(pk=form.pk, answer__in=["", answer]).update(answer=answer):
        raise _spent()
    form.expire_within(posted.issuer.lifetimes.second_click)
    return digest(f"{form.pk} {form.key}")[:32]


def _in_this_browser(request: OAuthRequest, text: str) -> str:
    """The CSRF cookie tells browsers apart."""
    return digest(f"{request.http.META.get('CSRF_COOKIE')} {text}")


def _spent() -> OAuthError:
    problem = "This form was already sent, or has expired. Start again from the client."
    return OAuthError("consent.spent", "invalid_request", problem)
