"""Whom a stream is about (SSF section 8.1.3)."""

import json
from typing import Any

from msgspec import Struct

from soup.sandbox.refusals import Refusal
from soup.sandbox.users import DemoUser
from soup.services.ssf.errors import shaped
from soup.services.ssf.models import EventStream
from soup.services.ssf.users import Subject, identifiers, members, opaque

MAX_SUBJECTS = 20
MAX_SIZE = 512

# The strings that each format requires. Parties may agree on other formats, so those pass.
_FORMATS = {
    "account": ["uri"],
    "did": ["url"],
    "email": ["email"],
    "iss_sub": ["iss", "sub"],
    "jwt_id": ["iss", "jti"],
    "opaque": ["id"],
    "phone_number": ["phone_number"],
    "saml_assertion_id": ["issuer", "assertion_id"],
    "uri": ["uri"],
}


class _SubjectChange(Struct):
    subject: Subject
    verified: bool = True


def add(stream: EventStream, body: dict[str, Any]) -> None:
    """An unknown subject is added like any other, so that nobody can probe for accounts."""
    subject = _read(body)
    if subject in stream.subjects:
        return
    if len(stream.subjects) >= MAX_SUBJECTS:
        problem = f"A stream may have {MAX_SUBJECTS} subjects. Remove one first."
        raise Refusal("subject.cap", problem, 409)
    stream.change(subjects=[*stream.subjects, subject])


def remove(stream: EventStream, body: dict[str, Any]) -> None:
    subject = _read(body)
    stream.change(subjects=[other for other in stream.subjects if other != subject])


def naming(stream: EventStream, user: DemoUser, session: str | None) -> Subject | None:
    """An event's `sub_id`, in the format that the receiver added. None if it added no match."""
    for added in stream.subjects:
        for name in identifiers(user).values():
            about = name
            if session:
                about = {"format": "complex", "user": name, "session": opaque(session)}
            if _matches(members(added), members(about)):
                return about
    return None


def _matches(added: dict[str, Subject], about: dict[str, Subject]) -> bool:
    """A member that only one of them has rules nothing out."""
    return all(about[name] in _aliases(added[name]) for name in added.keys() & about.keys())


def _aliases(identifier: Subject) -> list[Subject]:
    return identifier["identifiers"] if identifier["format"] == "aliases" else [identifier]


def _read(body: dict[str, Any]) -> Subject:
    subject = shaped(body, _SubjectChange).subject
    if len(json.dumps(subject)) > MAX_SIZE:
        raise Refusal("subject.size", f"The subject is over {MAX_SIZE} bytes as JSON.")
    if not members(subject):
        raise Refusal("subject.form", "A complex subject needs a member, such as 'user'.")
    for identifier in members(subject).values():
        _check(identifier, barred=("complex",))
    return subject


def _check(identifier: object, barred: tuple[str, ...]) -> None:
    if not isinstance(identifier, dict) or not isinstance(kind := identifier.get("format"), str):
        raise Refusal("subject.form", "A subject identifier is an object with a 'format' string.")
    if kind in barred:
        raise Refusal("subject.form", f"A subject of the format '{kind}' cannot be nested there.")
    if kind == "aliases":
        aliases = identifier.get("identifiers")
        if not (aliases and isinstance(aliases, list)):
            raise Refusal("subject.form", "The format 'aliases' needs a list of 'identifiers'.")
        for alias in aliases:
            _check(alias, barred=("complex", "aliases"))
    for name in _FORMATS.get(kind, []):
        if not (identifier.get(name) and isinstance(identifier[name], str)):
            raise Refusal("subject.form", f"The format '{kind}' needs the string '{name}'.")
