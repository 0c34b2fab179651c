import secrets
import zlib
from dataclasses import dataclass
from datetime import datetime, timedelta

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from soup.idp.models import Record
from soup.runs.engine.recording import Recording


class StoredRun(Record):
    """A recording, by the random id in its link."""

    LIFETIME = timedelta(days=7)

    # Compressed JSON. Tokens and the provider's pages repeat within a run.
    recording = models.BinaryField()


@dataclass(frozen=True)
class Saved:
    id: str
    expires_at: datetime
    recording: Recording

    @property
    def path(self) -> str:
        return reverse("run", args=[self.id])

    @property
    def url(self) -> str:
        return f"{settings.BASE_URL}{self.path}"


class Gone(LookupError):
    def __init__(self) -> None:
        days = StoredRun.LIFETIME.days
        super().__init__(f"There is no run with this id. A run is kept for at most {days} days.")


def save(recording: Recording) -> Saved:
    run_id = secrets.token_hex(12)
    row = StoredRun.store(run_id, recording=zlib.compress(msgspec.json.encode(recording)))
    return Saved(run_id, row.expires_at, recording)


def load(run_id: str) -> Saved:
    row = StoredRun.find_live(run_id)
    if row is None:
        raise Gone
    recording = msgspec.json.decode(zlib.decompress(row.recording), type=Recording)
    return Saved(run_id, row.expires_at, recording)
