"""The demo users, as callers name them and as events do (RFC 9493)."""

from typing import Any

from soup.sandbox.refusals import Refusal
from soup.sandbox.users import DEMO_USERS, DemoUser, user_named
from soup.services.ssf.addresses import issuer

Subject = dict[str, Any]


def demo_user(name: str) -> DemoUser:
    user = user_named(DEMO_USERS, name.strip().lower())
    if user is None:
        raise Refusal("user.unknown", f"The user must be one of: {', '.join(DEMO_USERS)}.")
    return user


def identifiers(user: DemoUser) -> dict[str, Subject]:
    """By format."""
    return {
        "iss_sub": {"format": "iss_sub", "iss": issuer(), "sub": user.sub},
        "email": {"format": "email", "email": user.email},
    }


def opaque(identifier: str) -> Subject:
    return {"format": "opaque", "id": identifier}


def members(subject: Subject) -> dict[str, Any]:
    """Those of a complex subject. Every simple subject of an event here is a user."""
    if subject.get("format") != "complex":
        return {"user": subject}
    return {name: member for name, member in subject.items() if name != "format"}
