"""What the forms that approve a client share: templates/idp/approval.html, and its answer."""

from typing import Any

from soup.idp.authorization_details import Details
from soup.idp.clients.client import Client
from soup.idp.parameters import OAuthRequest
from soup.idp.scopes import SCOPES
from soup.idp.sessions import BrowserSession
from soup.sandbox.users import user_named


def asks(client: Client, scope: str, resources: list[str], details: Details) -> dict[str, Any]:
    scopes = {name: SCOPES.get(name, "") for name in scope.split()}
    return {"client": client, "scopes": scopes, "resources": resources, "details": details}


def choice_of_user(session: BrowserSession, hint: str | None = None) -> dict[str, Any]:
    users, current = session.issuer.users, session.get_user()
    hinted = user_named(users, hint)
    selected = hinted.sub if hinted else current.subject if current else next(iter(users), "")
    return {"users": users.values(), "selected": selected}


def approving_user(posted: OAuthRequest) -> str | None:
    """The subject that the form was approved as, or None if it was denied."""
    is_approved = posted.require("decision") == "approve"
    return posted.issuer.users.chosen(posted.form) if is_approved else None
