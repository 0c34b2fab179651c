"""Any row may go at any moment, to make room. So no foreign key is a constraint, which would fail
a write that races with that. An orphan is out of reach, and expires like any other row.
"""

from django.db import models

from soup.sandbox.rows import ExpiringRow
from soup.sandbox.visitor_rows import VisitorRow


class Subscriber(VisitorRow):
    """A receiver, as the transmitter knows it. It is found by its bearer token."""

    MAX_PER_ADDRESS = 100

    audience = models.CharField(max_length=32)

    class Meta:
        verbose_name = "Shared Signals token"


class EventStream(VisitorRow):
    MAX_ROWS = 5_000
    MAX_PER_ADDRESS = 100

    subscriber = models.ForeignKey(
        Subscriber, models.CASCADE, related_name="streams", db_constraint=False
    )
    stream_id = models.CharField(max_length=32)
    # The properties that the receiver supplies.
    supplied = models.JSONField(default=dict)
    subjects = models.JSONField(default=list)
    status = models.CharField(max_length=8, default="enabled")
    reason = models.TextField(blank=True)
    verified_at = models.DateTimeField(null=True)

    def change(self, **fields: object) -> None:
        vars(self).update(fields)
        EventStream.objects.filter(pk=self.pk).update(**fields)


class QueuedEvent(VisitorRow):
    """A SET that has not been acknowledged."""

    stream = models.ForeignKey(
        EventStream, models.CASCADE, related_name="queue", db_constraint=False
    )
    jti = models.CharField(max_length=32)
    token = models.TextField()


class DemoReceiver(ExpiringRow):
    """One run's copy of the demo receiver. Nothing but a run adds one."""

    MAX_ROWS = 2_000

    # A ReceiverState as JSON. It is text since PostgreSQL's jsonb would reorder what a run shows.
    state = models.TextField()
