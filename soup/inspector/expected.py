"""What a message is checked against, and how much work that may take."""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Self

from soup.inspector.findings import Findings, UnreadableInput, iso

MAX_WORK = 4 * 2**20
YOU = "you expected"


class TooMuchWork(UnreadableInput):
    pass


class Work:
    """Counted in bytes: all that is decoded, and a signed text again for each key that is tried."""

    def __init__(self, limit: int = MAX_WORK) -> None:
        self._limit = self._left = limit
        # The supplied keys, once they are read.
        self.keys: list[Any] = []

    def spend_on(self, text: str) -> None:
        """An escape, a line or a value is slower to read than a letter."""
        self.spend(512 + len(text) + 24 * sum(map(text.count, "%&,\n")))

    def spend_on_key(self, signature_length: int) -> None:
        """For one try of a key. A longer signature is slower to check."""
        self.spend(8192 + 12 * min(signature_length, 2048))

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise TooMuchWork(
                f"This is over the limit of {self._limit // 2**20} MiB to decode and verify. "
                "Inspect fewer messages at once, or supply fewer keys."
            )


@dataclass(frozen=True)
class Expected:
    key: str = field(default="", repr=False)
    # An HMAC secret. Only `soup inspect` takes one.
    secret: str = field(default="", repr=False)
    issuer: str = ""
    audience: str = ""
    nonce: str = ""
    at: datetime = field(default_factory=lambda: datetime.now(UTC))
    # In a trace, the time is a browser's, and the other values are about the provider.
    in_trace: bool = False
    work: Work = field(default_factory=Work)

    def without_names(self) -> Self:
        return replace(self, issuer="", audience="", nonce="")

    def of_client(self) -> Self:
        """For what a client or a service provider signed."""
        return replace(self.without_names(), key="", secret="") if self.in_trace else self

    def check_window(
        self,
        findings: Findings,
        subject: str,
        start: datetime | None,
        end: datetime | None,
        cited: str = "",
    ) -> None:
        if end and end <= self.at:
            seen = f", before the recording saw it at {_shown(self.at)}" if self.in_trace else ""
            findings.add("expired", f"{subject} expired at {_shown(end)}{seen}.", cited)
        if start and start - self.at > timedelta(seconds=60 if self.in_trace else 0):
            seen = f", but the recording saw it at {_shown(self.at)}" if self.in_trace else ""
            findings.add(
                "not_yet_valid", f"{subject} is not valid until {_shown(start)}{seen}.", cited
            )


def _shown(time: datetime) -> str:
    return re.sub(r"(\.\d{3})\d+", r"\1", iso(time))
