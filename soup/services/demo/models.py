from typing import Self

from django.db import models

from soup.sandbox.rows import DAY, ExpiringRow, Rows


class RelyingParty(ExpiringRow):
    """What one run's app knows, by the name in its addresses. Only runs add these."""

    client_id = models.TextField()
    # Its one session, from the ID token.
    sub = models.TextField(blank=True)
    sid = models.TextField(blank=True)
    signed_in = models.BooleanField(default=False)
    # The CIBA request that it waits to hear of.
    auth_req_id = models.TextField(blank=True)
    notification_token = models.TextField(blank=True)

    @classmethod
    def add(cls, name: str, **fields: object) -> Self:
        return Rows(cls).store(name, DAY, **fields)
