"""The sandbox's users. Anyone may sign in as any of them."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class DemoUser:
    sub: str
    given_name: str
    family_name: str
    email: str
    email_verified: bool

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}"


DEMO_USERS = {
    user.sub: user
    for user in (
        DemoUser("demo-user-1", "Demo", "One", "demo1@example.com", email_verified=True),
        DemoUser("demo-user-2", "Demo", "Two", "demo2@example.com", email_verified=False),
    )
}


def user_named(users: Mapping[str, DemoUser], name: str | None) -> DemoUser | None:
    """By subject, or by email address."""
    return next((user for user in users.values() if name in (user.sub, user.email)), None)
