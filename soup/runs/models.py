import secrets
import zlib
from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from soup.runs.engine.recording import Recording
from soup.sandbox.rows import DAY, ExpiringRow, Rows

DAYS_KEPT = 7


class StoredRun(ExpiringRow):
    """A recording, by the random id in its link."""

    # Compressed JSON. Tokens and the services' pages repeat within a run.
    recording = models.BinaryField()


@dataclass(frozen=True)
class SavedRun:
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
        super().__init__(
            f"There is no run with this id. A run is kept for at most {DAYS_KEPT} days."
        )


def save(recording: Recording) -> SavedRun:
    run_id = secrets.token_hex(12)
    compressed = zlib.compress(msgspec.json.encode(recording))
    row = Rows(StoredRun).store(run_id, DAYS_KEPT * DAY, recording=compressed)
    return SavedRun(run_id, row.expires_at, recording)


def load(run_id: str) -> SavedRun:
    row = Rows(StoredRun).find_live(run_id)
    if row is None:
        raise Gone
    recording = msgspec.json.decode(zlib.decompress(row.recording), type=Recording)
    return SavedRun(run_id, row.expires_at, recording)
