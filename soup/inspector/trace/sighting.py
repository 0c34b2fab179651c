"""One identity message, where a trace shows it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Self

from soup.inspector.reading import Reading
from soup.inspector.wire.envelope import Envelope


@dataclass(eq=False)
class Sighting:
    reading: Reading
    envelope: Envelope
    time: datetime | None
    # The HTTP response to it, if it is a request that has one.
    reply: Envelope | None = None
    # It came in a redirect that the browser has not followed yet.
    is_pending: bool = False
    # The earlier message that it answers or goes on from.
    follows: Self | None = None
    answers: list[Self] = field(default_factory=list)

    @property
    def role(self) -> str:
        return self.reading.role

    @property
    def status(self) -> int:
        return self.reply.status if self.reply else 0

    @property
    def opening(self) -> Self:
        """The message that began its attempt."""
        return self.follows.opening if self.follows else self

    def fact(self, name: str) -> Any:
        return self.reading.facts.get(name)

    def answer(self, request: Self) -> None:
        self.follows = request
        request.answers.append(self)


def last(seen: list[Sighting], *roles: str, **facts: Any) -> Sighting | None:
    """The latest with one of these roles and all of these facts, none of which may be empty."""
    for each in reversed(seen):
        if each.role in roles and all(v and each.fact(name) == v for name, v in facts.items()):
            return each
    return None
