"""The base of the grants whose client polls until the user decides (RFC 8628 section 3.5)."""

from datetime import timedelta
from typing import ClassVar

from authlib.oauth2.rfc6749.responses import JsonResponse
from django.db.models import F
from django.utils import timezone

from soup.idp.errors import OAuthError
from soup.idp.grants import credentials
from soup.idp.grants.extension import ExtensionGrant
from soup.idp.models import PolledCredential

# A client that keeps to the interval may still arrive a little early.
_JITTER = timedelta(seconds=1)


class PolledGrant(ExtensionGrant):
    MODEL: ClassVar[type[PolledCredential]]
    PARAMETER: ClassVar[str]

    def validate_token_request(self) -> None:
        request = self.request
        secret = request.require(self.PARAMETER)
        self.admit(self.authenticate_token_endpoint_client())
        found = credentials.present(request, self.MODEL, secret, expired="expired_token")
        if found.approved is False:
            raise self._refusal("denied", "access_denied", "The user denied the request.")
        if not found.approved:
            raise self._pending(found)
        request.user, request.scope = found.sign_in, found.scope

    def create_token_response(self) -> JsonResponse:
        credentials.spend(self.request, self.request.credential)
        return JsonResponse(self.issue(refresh=self.client.check_grant_type("refresh_token")))

    def _pending(self, found: PolledCredential) -> OAuthError:
        """`slow_down` means "still pending", so a decision never waits."""
        now, row = timezone.now(), self.MODEL._default_manager.filter(pk=found.pk)
        due = now - timedelta(seconds=found.interval) + _JITTER
        if row.exclude(polled_at__gt=due).update(polled_at=now):
            return self._refusal(
                "pending", "authorization_pending", "The user has not decided yet."
            )
        row.update(polled_at=now, interval=F("interval") + 5)
        problem = f"Wait {found.interval + 5} seconds between polls."
        return self._refusal("interval", "slow_down", problem)

    def _refusal(self, check: str, error: str, problem: str) -> OAuthError:
        return OAuthError(f"{self.PARAMETER}.{check}", error, problem)
