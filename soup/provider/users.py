"""An issuer's users: those that a test lists, and anyone else."""

from collections.abc import Mapping
from typing import Any

from soup.provider import claims
from soup.provider.mistakes import convert, mistake
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import parse_json
from soup.sandbox.users import DemoUser, UserDirectory, user_named

# OpenID Connect Core section 2
MAX_SUBJECT = 255


class OpenDirectory(UserDirectory):
    # The subjects that were typed on the page, and so can be changed there.
    _typed: frozenset[str] = frozenset()

    def __contains__(self, subject: object) -> bool:
        return True

    def __missing__(self, subject: str) -> DemoUser:
        """Many applications need an email address, so one who is not listed is given one."""
        email = subject if "@" in subject else f"{subject}@example.com"
        about = {"name": subject, "preferred_username": subject, "email": email}
        return _user(subject, about | {"email_verified": True})

    def chosen(self, form: Mapping[str, Any]) -> str:
        """The form may name a new user, who then stays."""
        typed, text = form.get("new_user", "").strip(), form.get("new_claims", "").strip()
        if not typed and (text or not form.get("user")):
            raise Refusal("user.subject", "A new user needs a subject. Go back, and type one.")
        subject = read_subject("The subject", typed or form["user"])
        if self.get(subject) is None or subject in self._typed:
            about = (
                parse_json(text.encode(), "text of the claims") if text else self[subject].claims
            )
            self[subject] = _read_user("claims", subject, about)
            self._typed |= {subject}
        elif text:
            problem = f"{subject} is listed in the controls. Go back, and type another subject."
            raise Refusal("user.listed", problem)
        return subject

    def hinted(self, hint: str) -> DemoUser | None:
        if not hint:
            return None
        return user_named(self, hint) or self[self.automatic or read_subject("login_hint", hint)]


def read(key: str, given: object) -> OpenDirectory:
    users = OpenDirectory()
    for name, about in convert(key, given, dict[str, Any]).items():
        subject = read_subject(f"{key}.{name}", name)
        users[subject] = _read_user(f"{key}.{name}", subject, about)
    return users


def read_subject(key: str, given: object) -> str:
    subject: str = convert(key, given, str).strip()
    if not (subject and subject.isprintable() and len(subject) <= MAX_SUBJECT):
        raise mistake(key, f"A subject is printable text of 1 to {MAX_SUBJECT} characters.")
    return subject


def _read_user(key: str, subject: str, given: object) -> DemoUser:
    about = convert(key, {} if given is None else given, dict[str, Any])
    # What was copied from a token has its subject in it.
    others = {name: value for name, value in about.items() if (name, value) != ("sub", subject)}
    return _user(subject, claims.read(key, others, claims.SET_FOR_USERS))


def _user(subject: str, about: claims.Claims) -> DemoUser:
    given, family, email = (str(about.get(n) or "") for n in ("given_name", "family_name", "email"))
    return DemoUser(subject, given, family, email, about.get("email_verified") is True, about)
