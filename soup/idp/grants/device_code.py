"""The device authorization grant at the token endpoint (RFC 8628)."""

from datetime import timedelta
from typing import Any

from authlib.oauth2.rfc8628 import DeviceCodeGrant
from django.db.models import F
from django.utils import timezone

from soup.idp.errors import OAuthError
from soup.idp.grants import credentials
from soup.idp.models import DeviceCode, SignIn
from soup.idp.parameters import OAuthRequest

# A device that keeps to the interval may still arrive a little early.
_JITTER = timedelta(seconds=1)


class DeviceGrant(DeviceCodeGrant[Any, Any, Any]):
    request: OAuthRequest

    def query_device_credential(self, device_code: str) -> DeviceCode:
        return credentials.present(self.request, DeviceCode, device_code, expired="expired_token")

    def validate_device_credential(self, credential: DeviceCode) -> SignIn:
        """RFC 8628 section 3.5. `slow_down` means "still pending", so a decision never waits."""
        if credential.approved:
            return credential.sign_in
        if credential.approved is False:
            raise OAuthError("device_code.denied", "access_denied", "The user denied the request.")
        now = timezone.now()
        row = DeviceCode.objects.filter(pk=credential.pk)
        due = now - timedelta(seconds=credential.interval) + _JITTER
        if row.exclude(polled_at__gt=due).update(polled_at=now):
            raise OAuthError(
                "device_code.pending", "authorization_pending", "The user has not decided yet."
            )
        row.update(polled_at=now, interval=F("interval") + 5)
        raise OAuthError(
            "device_code.interval",
            "slow_down",
            f"Wait {credential.interval + 5} seconds between polls.",
        )

    def delete_device_credential(self, credential: DeviceCode) -> None:
        credentials.spend(self.request, credential)
