"""An OAuth error that says which check failed."""

import re
from typing import Self

from authlib.oauth2 import OAuth2Error
from django.http import HttpRequest

from soup.sandbox import refusals

_MAX_DESCRIPTION = 300


class OAuthError(OAuth2Error):
    """`check` is the id of the check, and `error` the code that the client is sent."""

    def __init__(self, check: str, error: str, description: str, status: int = 400) -> None:
        # A description may quote its input, and RFC 6749 section 5.2 allows only these characters.
        text = re.sub(r"[^ !#-\[\]-~]", "?", description[:_MAX_DESCRIPTION].replace('"', "'"))
        super().__init__(text, status_code=status, error=error)
        self.check = check
        self._headers: dict[str, str] = {}

    def with_header(self, name: str, value: str) -> Self:
        self._headers[name] = value
        return self

    def get_headers(self) -> list[tuple[str, str]]:
        challenge = [("WWW-Authenticate", 'Basic realm="sandbox"')]
        headers = [*super().get_headers(), *self._headers.items()]
        return headers + challenge if self.error == "invalid_client" else headers


def note(http: HttpRequest, error: OAuth2Error) -> None:
    """A check of Authlib's own is known by its error code."""
    check = error.check if isinstance(error, OAuthError) else str(error.error)
    refusals.note(http, check, error.description or "")
