"""The identity provider's sign-in. It has nothing to do with Django's sessions or users."""

import secrets

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from soup.services.saml import browsers, names
from soup.services.saml.models import Participant, SingleSignOn
from soup.services.saml.parties import IdentityProvider

COOKIE = "session"


def current(http: HttpRequest, idp: IdentityProvider) -> SingleSignOn | None:
    return SingleSignOn.rows().find_live(f"{idp.name} {browsers.cookie(http, idp, COOKIE)}")


def begin(http: HttpRequest, idp: IdentityProvider, subject: str) -> tuple[SingleSignOn, str]:
    """A new session, and its cookie."""
    cookie, fields = (
        secrets.token_urlsafe(24),
        {"subject": subject, "authenticated_at": idp.clock()},
    )
    return SingleSignOn.add(http, f"{idp.name} {cookie}", idp.lifetimes.session, **fields), cookie


def sign_in(http: HttpRequest, idp: IdentityProvider, subject: str) -> tuple[SingleSignOn, str]:
    """The same user keeps their session, so that logout still reaches its participants."""
    session = current(http, idp)
    if session is None or session.subject != subject:
        return begin(http, idp, subject)
    session.authenticated_at = idp.clock()
    SingleSignOn.objects.filter(pk=session.pk).update(authenticated_at=session.authenticated_at)
    return session, browsers.cookie(http, idp, COOKIE)


def join(
    http: HttpRequest, idp: IdentityProvider, session: SingleSignOn, entity_id: str, format: str
) -> tuple[dict[str, str], str]:
    """The NameID and SessionIndex for a service provider. Two cannot compare the opaque ones."""
    user = idp.users[session.subject]
    persistent = _opaque("persistent", idp.name, user.sub, entity_id)
    value = {
        # An open provider keeps no secret from one start to the next.
        names.PERSISTENT: user.sub if idp.is_open else persistent,
        names.TRANSIENT: _opaque("transient", session.key, entity_id),
        names.EMAIL: user.email or user.sub,
        names.UNSPECIFIED: user.sub,
    }[format]
    name_id = {"value": value, "format": format}
    index = f"_{_opaque('index', session.key, entity_id, format)}"
    fields = {"session": session, "entity_id": entity_id, "name_id": name_id}
    secret, seconds = f"{idp.name} {index}", idp.lifetimes.session
    Participant.add_once(http, secret, seconds, session_index=index, **fields)
    return name_id, index


def participant(idp: IdentityProvider, session_index: str) -> Participant | None:
    return Participant.rows().find_live(f"{idp.name} {session_index}")


def _opaque(*parts: str) -> str:
    return salted_hmac("saml", "\n".join(parts), algorithm="sha256").hexdigest()[:32]
