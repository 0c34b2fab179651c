"""The provider's own sign-in. It has nothing to do with Django's sessions or users."""

import secrets
import time
from typing import Any

from authlib.oauth2.rfc6749.models import AuthorizationSessionMixin
from django.http import HttpRequest, HttpResponse

from soup.idp.errors import OAuthError
from soup.idp.models import Session, SignIn
from soup.idp.parameters import OAuthRequest
from soup.idp.site_issuer import issuer_of

COOKIE = "idp_session"


class BrowserSession(AuthorizationSessionMixin):
    def __init__(self, http: HttpRequest) -> None:
        super().__init__()
        self.issuer = issuer_of(http)
        self._cookie = http.COOKIES.get(COOKIE, "")
        self._row = Session.of(self.issuer).find_live(self._cookie)

    def get_user(self) -> SignIn | None:
        row = self._row
        return SignIn(row.subject, row.auth_time, row.sid) if row else None

    def get_interaction_time(self, request: Any, interaction: str) -> float | None:
        return self._row.auth_time if self._row and interaction == "login" else None

    def is_consent_needed(self, request: Any) -> bool:
        approved = self._row.consents.get(request.client.client_id) if self._row else None
        return approved is None or not set(_asked(request)) <= set(approved)

    def sign_in(self, subject: str) -> SignIn:
        """Each approval is a new sign-in, which satisfies `prompt=login` and any `max_age`."""
        users = self.issuer.users
        if subject not in users:
            raise OAuthError(
                "user.unknown", "invalid_request", f"The user must be one of: {', '.join(users)}."
            )
        same = self._row if self._row and self._row.subject == subject else None
        user = SignIn(subject, int(time.time()), same.sid if same else secrets.token_urlsafe(16))
        if self._row:
            self._row.delete()
        self._cookie = secrets.token_urlsafe(32)
        self._row = Session.of(self.issuer).store(
            self._cookie,
            self.issuer.lifetimes.session,
            subject=subject,
            auth_time=user.auth_time,
            sid=user.sid,
            consents=same.consents if same else {},
        )
        return user

    def remember_consent(self, request: OAuthRequest) -> None:
        """Only a demo client may come back without a click."""
        if self._row and request.client.is_demo:
            self._row.consents[request.client.client_id] = _asked(request)
            Session.objects.filter(pk=self._row.pk).update(consents=self._row.consents)

    def set_cookie(self, response: HttpResponse) -> HttpResponse:
        secure = self.issuer.url.startswith("https:")
        response.set_cookie(
            COOKIE,
            self._cookie,
            path=self.issuer.path,
            secure=secure,
            httponly=True,
            samesite="Lax",
        )
        return response

    def sign_out(self, response: HttpResponse) -> HttpResponse:
        if self._row:
            self._row.delete()
        response.delete_cookie(COOKIE, path=self.issuer.path, samesite="Lax")
        return response


def _asked(request: OAuthRequest) -> list[str]:
    return [*(request.scope or "").split(), *request.audience]
