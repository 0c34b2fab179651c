"""The provider's own sign-in. It has nothing to do with Django's sessions or users."""

import secrets
import time
from dataclasses import asdict
from typing import Any

from authlib.oauth2.rfc6749.models import AuthorizationSessionMixin
from django.http import HttpRequest, HttpResponse

from soup.idp.models import Session, SignIn
from soup.idp.parameters import OAuthRequest
from soup.idp.site_issuer import issuer_of

COOKIE = "idp_session"
MAX_PARTICIPANTS = 20


class BrowserSession(AuthorizationSessionMixin):
    def __init__(self, http: HttpRequest) -> None:
        super().__init__()
        self.issuer = issuer_of(http)
        self._cookie = http.COOKIES.get(COOKIE, "")
        self._row = Session.of(self.issuer).find_live(self._cookie)

    def get_user(self) -> SignIn | None:
        row = self._row
        return SignIn(row.subject, row.auth_time, row.sid, row.acr) if row else None

    def get_interaction_time(self, request: Any, interaction: str) -> float | None:
        return self._row.auth_time if self._row and interaction == "login" else None

    def is_consent_needed(self, request: Any) -> bool:
        """A payment is approved each time."""
        if self.issuer.is_open:
            return False
        approved = self._row.consents.get(request.client.client_id) if self._row else None
        return approved is None or bool(request.details) or not _asked(request) <= set(approved)

    @property
    def participants(self) -> list[str]:
        return list(self._row.participants) if self._row else []

    def adopt(self, sid: str) -> None:
        """Becomes the session that an ID token names, whatever cookie came with it."""
        self._row = Session.of(self.issuer).all().filter(sid=sid).last()

    def sign_in(self, subject: str, acr: str = "") -> SignIn:
        """Each approval is a new sign-in, which satisfies `prompt=login` and any `max_age`."""
        same = self._row if self._row and self._row.subject == subject else None
        sid = same.sid if same else secrets.token_urlsafe(16)
        user = SignIn(subject, int(time.time()), sid, acr)
        if same:
            # A second click comes with the old cookie, and must find the same session.
            same.expire_within(self.issuer.lifetimes.second_click)
        elif self._row:
            self._row.delete()
        self._cookie = secrets.token_urlsafe(32)
        self._row = Session.of(self.issuer).store(
            self._cookie,
            self.issuer.lifetimes.session,
            **asdict(user),
            consents=same.consents if same else {},
            participants=same.participants if same else [],
        )
        return user

    def remember(self, request: OAuthRequest) -> None:
        """Only a trusted client may come back without a click. Any may want to hear of logout."""
        client, row = request.client, self._row
        assert row
        name, metadata = client.client_id, client.metadata
        stored = Session.objects.filter(pk=row.pk)
        if client.is_trusted:
            approved = sorted(_asked(request).union(row.consents.get(name, ())))
            stored.update(consents=row.consents | {name: approved})
        if metadata.frontchannel_logout_uri or metadata.backchannel_logout_uri:
            others = [other for other in row.participants if other != name]
            stored.update(participants=[*others, name][-MAX_PARTICIPANTS:])

    def set_cookie(self, response: HttpResponse) -> HttpResponse:
        secure = self.issuer.origin.startswith("https:")
        response.set_cookie(
            COOKIE,
            self._cookie,
            path=self.issuer.path or "/",
            secure=secure,
            httponly=True,
            samesite="Lax",
        )
        return response

    def sign_out(self, response: HttpResponse) -> HttpResponse:
        if self._row:
            self._row.delete()
        response.delete_cookie(COOKIE, path=self.issuer.path or "/", samesite="Lax")
        return response


def _asked(request: OAuthRequest) -> set[str]:
    return {*(request.scope or "").split(), *request.audience}
