"""Rows of the services' tables, which have a cap for each address as well as one for all."""

import math
from typing import Any, ClassVar, Self

from django.db import IntegrityError, models, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from mcp_endpoint.shared import client_address
from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import FROM_RUN, ExpiringRow, Rows

# Under this key, META may name a pool for a request's rows. They then have no cap by address.
OWN_POOL = "soup.own_pool"


class VisitorRow(ExpiringRow):
    """Added with `add` or `add_once`, and found through `rows()`."""

    MAX_PER_ADDRESS: ClassVar[int] = 1_000

    # "people", "runs" or a request's own. Rows make room only for others of their pool.
    pool = models.CharField(max_length=16, db_index=True)
    # A keyed hash of the address that added it.
    address = models.CharField(max_length=40, db_index=True)

    class Meta:
        abstract = True

    @classmethod
    def rows(cls) -> Rows[Self]:
        return Rows(cls)

    @classmethod
    def add(cls, http: HttpRequest, secret: str, seconds: int, **fields: Any) -> Self:
        if pool := "runs" if FROM_RUN in http.META else http.META.get(OWN_POOL):
            return Rows(cls, pool={"pool": pool}).store(secret, seconds, **fields)
        address = admit(http, cls.rows().all(), cls.MAX_PER_ADDRESS)
        return Rows(cls, pool={"pool": "people"}).store(secret, seconds, address=address, **fields)

    @classmethod
    def add_once(cls, http: HttpRequest, name: str, seconds: int, **fields: Any) -> bool:
        """Whether this caller was the first."""
        try:
            with transaction.atomic():
                cls.add(http, name, seconds, **fields)
        except IntegrityError:
            return False
        return True


def admit(http: HttpRequest, rows: models.QuerySet[Any], cap: int) -> str:
    """A keyed hash of the request's address, unless it has `cap` live rows already.

    Making room would delete the rows of all who share the address.
    """
    address = salted_hmac("address", client_address(http), algorithm="sha256").hexdigest()[:40]
    now = timezone.now()
    live = rows.filter(address=address, expires_at__gt=now).order_by("-expires_at")
    for frees_at in live.values_list("expires_at", flat=True)[cap - 1 : cap]:
        problem = (
            f"This address already has {cap} {rows.model._meta.verbose_name_plural}, which is the "
            f"most. The next one expires on {frees_at:%d %b at %H:%M} UTC."
        )
        wait = math.ceil((frees_at - now).total_seconds())
        raise Refusal("address.cap", problem, 429, {"Retry-After": str(wait)})
    return address
