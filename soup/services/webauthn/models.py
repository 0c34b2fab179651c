"""The relying party's rows. An account has none: it lasts as long as one of its passkeys."""

from typing import NamedTuple, Self

from django.db import models
from django.utils import timezone

from soup.sandbox.rows import DAY, MINUTE
from soup.sandbox.visitor_rows import VisitorRow


class PasskeyAccount(NamedTuple):
    # In Base64url, as are the challenges and credential IDs below.
    user_handle: str
    username: str
    display_name: str


class Ceremony(VisitorRow):
    """A registration or a sign-in that waits for the authenticator's answer."""

    LIFETIME = 10 * MINUTE

    challenge = models.CharField(max_length=43)
    # A PasskeyAccount's fields. A sign-in that names nobody has none.
    account = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "unfinished ceremonies"


class Passkey(VisitorRow):
    """A credential record, keyed by its credential ID."""

    LIFETIME = 7 * DAY
    MAX_PER_ADDRESS = 200
    MAX_PER_ACCOUNT = 10

    user_handle = models.CharField(max_length=86, db_index=True)
    username = models.CharField(max_length=64, db_index=True)
    display_name = models.CharField(max_length=64)
    credential_id = models.TextField()
    public_key = models.BinaryField()
    sign_count = models.PositiveBigIntegerField()
    transports = models.JSONField()
    backup_eligible = models.BooleanField()
    backed_up = models.BooleanField()

    @classmethod
    def live(cls, **matching: str) -> models.QuerySet[Self]:
        return cls.rows().all().filter(expires_at__gt=timezone.now(), **matching).order_by("pk")

    @property
    def account(self) -> PasskeyAccount:
        return PasskeyAccount(self.user_handle, self.username, self.display_name)
