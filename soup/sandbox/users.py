"""The sandbox's users. Anyone may sign in as any of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from soup.sandbox.refusals import Refusal


@dataclass(frozen=True)
class DemoUser:
    sub: str
    given_name: str
    family_name: str
    email: str
    email_verified: bool
    # If it has these, they are all of its claims, and no scope is needed to release them.
    claims: Mapping[str, Any] | None = None

    @property
    def name(self) -> str:
        whole = (self.claims or {}).get("name") or f"{self.given_name} {self.family_name}"
        return str(whole).strip() or self.sub


class UserDirectory(dict[str, DemoUser]):
    """A provider's users, by subject."""

    # The subject that is signed in with no page, and approves everything.
    automatic: str | None = None

    def chosen(self, form: Mapping[str, Any]) -> str:
        """The subject that was picked in templates/sandbox/users.html."""
        if (subject := form.get("user", "")) not in self:
            raise Refusal("user.unknown", f"The user must be one of: {', '.join(self)}.")
        return str(subject)

    def claims_of(self, subject: str) -> Mapping[str, Any]:
        """What a listed user's access tokens have besides the usual."""
        listed = self.get(subject)
        return listed.claims if listed and listed.claims else {}

    def hinted(self, hint: str) -> DemoUser | None:
        """The user whom a client names, as they may have typed it."""
        return user_named(self, hint.lower())


DEMO_USERS = UserDirectory(
    (user.sub, user)
    for user in (
        DemoUser("demo-user-1", "Demo", "One", "demo1@example.com", email_verified=True),
        DemoUser("demo-user-2", "Demo", "Two", "demo2@example.com", email_verified=False),
    )
)


def user_named(users: Mapping[str, DemoUser], name: str | None) -> DemoUser | None:
    """By subject, or by email address."""
    named = (user for user in users.values() if name and name in (user.sub, user.email))
    return next(named, None)
