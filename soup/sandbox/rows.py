"""Rows that visitors make. Each expires, and is found by the hash of a secret.

Whatever may happen only once is one conditional statement or one unique insert, so no lock is held
and a race has one winner on any database.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, ClassVar, Generic, TypeVar

from django.db import IntegrityError, connection, models, transaction
from django.utils import timezone

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
# An expired row is kept this long, so that its holder hears "expired" rather than "unknown".
GRACE = timedelta(minutes=10)
# A request with this key in META is a run's. No header can become a key of this form.
FROM_RUN = "soup.from_run"


def digest(secret: str) -> str:
    """A fast hash is enough: the secrets are long and random."""
    return hashlib.sha256(secret.encode()).hexdigest()


class ExpiringRow(models.Model):
    # Anyone can add rows, so the oldest make room rather than the table growing.
    MAX_ROWS: ClassVar[int | None] = 10_000

    key = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.key

    def is_expired(self) -> bool:
        return self.expires_at <= timezone.now()

    def expire_within(self, seconds: int) -> None:
        soon, table = timezone.now() + timedelta(seconds=seconds), type(self)._default_manager
        table.filter(pk=self.pk, expires_at__gt=soon).update(expires_at=soon)


Row = TypeVar("Row", bound=ExpiringRow)


@dataclass(frozen=True)
class Rows(Generic[Row]):
    """One owner's rows in a table. A new row gets the values in `owner` and `pool`."""

    model: type[Row]
    owner: Mapping[str, object] = field(default_factory=dict)
    # Each pool of an owner's rows has MAX_ROWS to itself. A lookup searches them all.
    pool: Mapping[str, object] = field(default_factory=dict)

    def all(self) -> models.QuerySet[Row]:
        return self.model._default_manager.filter(**self.owner)

    def store(self, secret: str, seconds: int, **fields: Any) -> Row:
        """Adds a row and clears out the old ones, so nothing needs a scheduled job."""
        now, table = timezone.now(), self.model._default_manager
        self._clear_out(now - GRACE)
        fields.setdefault("expires_at", now + timedelta(seconds=seconds))
        row = table.create(key=digest(secret), **self.owner, **self.pool, **fields)
        if (cap := self.model.MAX_ROWS) and row.pk > cap:
            pool = self.all().filter(**self.pool)
            # This walks the pool's index, so it is a read of its own, outside SQLite's write lock.
            for first_over in pool.order_by("-pk").values_list("pk", flat=True)[cap : cap + 1]:
                pool.filter(pk__lte=first_over).delete()
        return row

    def store_once(self, name: str, seconds: int, **fields: Any) -> bool:
        """Whether this caller was the first."""
        try:
            with transaction.atomic():
                self.store(name, seconds, **fields)
        except IntegrityError:
            return False
        return True

    def find(self, secret: str, *, lock: bool = False) -> Row | None:
        """With `lock`, no one else changes the row until the transaction ends."""
        # Building this query through the ORM takes longer than running it.
        wanted = {"key": digest(secret), **self.owner}
        tests = " AND ".join(f'"{column}" = %s' for column in wanted)
        query = f"SELECT * FROM {self.model._meta.db_table} WHERE {tests}"
        if lock and connection.features.has_select_for_update:
            query += " FOR UPDATE"
        return next(iter(self.model._default_manager.raw(query, list(wanted.values()))), None)

    def find_live(self, secret: str) -> Row | None:
        row = self.find(secret)
        return None if row is None or row.is_expired() else row

    def take(self, secret: str) -> Row | None:
        """Deletes a live row, and gives it to the first caller only."""
        row = self.find_live(secret)
        return row if row and row.delete()[0] else None

    def discard(self, secret: str) -> bool:
        """Whether there was one, live or not."""
        return bool(self.all().filter(key=digest(secret)).delete()[0])

    def _clear_out(self, before: datetime) -> None:
        """Looking first is much cheaper than deleting nothing, and takes no lock."""
        query = f"SELECT 1 FROM {self.model._meta.db_table} WHERE expires_at < %s LIMIT 1"
        with connection.cursor() as cursor:
            cursor.execute(query, [connection.ops.adapt_datetimefield_value(before)])
            has_old = cursor.fetchone()
        if has_old:
            self.model._default_manager.filter(expires_at__lt=before).delete()
