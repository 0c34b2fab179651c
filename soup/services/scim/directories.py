"""Makes a directory with the demo users in it, and finds it again by its token."""

import secrets
from uuid import uuid4

import msgspec
from django.http import HttpRequest
from django.utils import timezone

from soup.sandbox.addresses import site_url
from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_authorization
from soup.sandbox.rows import DAY, FROM_RUN, HOUR
from soup.sandbox.users import DEMO_USERS, DemoUser
from soup.services.scim import schemas
from soup.services.scim.models import Directory, Document

LIFETIME = 7 * DAY
# Long enough to repeat a request that is copied from the run's page.
RUN_LIFETIME = HOUR


def url(name: str) -> str:
    return site_url(f"scim:{name}")


def timestamp() -> str:
    return timezone.now().isoformat(timespec="milliseconds")


def new_document(kind: str, attributes: Document) -> Document:
    now = timestamp()
    meta = {"resourceType": kind, "created": now, "lastModified": now}
    return attributes | {"id": str(uuid4()), "meta": meta}


def create(http: HttpRequest) -> tuple[str, Directory]:
    """The token, which is not stored, and its directory."""
    users = [new_document("User", _attributes(user)) for user in DEMO_USERS.values()]
    members = [{"value": user["id"]} for user in users]
    group = {"schemas": [schemas.GROUP], "displayName": "Demo users", "members": members}
    documents = {each["id"]: each for each in [*users, new_document("Group", group)]}
    token, seconds = secrets.token_urlsafe(), RUN_LIFETIME if FROM_RUN in http.META else LIFETIME
    content = msgspec.json.encode(documents).decode()
    return token, Directory.add(http, token, seconds, content=content)


def authenticate(http: HttpRequest) -> Directory:
    scheme, token = read_authorization(http)
    if scheme != "bearer" or not token:
        raise _unauthorized("missing", "Send a token as Authorization: Bearer.")
    directory = Directory.rows().find(token)
    if directory is None:
        raise _unauthorized("unknown", "No directory has this token.")
    if directory.is_expired():
        raise _unauthorized("expired", "This token has expired, and its directory with it.")
    return directory


def _unauthorized(check: str, problem: str) -> Refusal:
    # RFC 6750 section 3.1: no error code for a request that had no token.
    error = "" if check == "missing" else ', error="invalid_token"'
    challenge = {"WWW-Authenticate": f'Bearer realm="SCIM"{error}'}
    return Refusal(f"token.{check}", f"{problem} Get one at {url('index')}.", 401, challenge)


def _attributes(user: DemoUser) -> Document:
    return {
        "schemas": [schemas.USER],
        "externalId": user.sub,
        "userName": user.email,
        "name": {"givenName": user.given_name, "familyName": user.family_name},
        "active": True,
        "emails": [{"value": user.email, "type": "work", "primary": True}],
    }
