"""Accounts, and the sessions of those who have signed in to one."""

import secrets
from typing import Any

from django.core import signing
from django.http import HttpRequest
from django.utils.crypto import get_random_string
from django.utils.text import slugify

from soup.sandbox.refusals import Refusal
from soup.sandbox.requests import read_authorization
from soup.sandbox.rows import DAY, MINUTE
from soup.services.webauthn.models import Passkey, PasskeyAccount

# Short, because a session is enough to add a passkey.
SESSION_LIFETIME = 15 * MINUTE
GONE = f"It may have been deleted, and a passkey is kept for {Passkey.LIFETIME // DAY} days."
_SALT = "webauthn.session"


def new(display_name: str) -> PasskeyAccount:
    """Its username cannot be guessed, so nobody can take it or ask for its credential IDs."""
    suffix = get_random_string(13, "23456789abcdefghjkmnpqrstuvwxyz")
    username = f"{slugify(display_name)[:24] or 'user'}-{suffix}"
    return PasskeyAccount(secrets.token_urlsafe(64), username, display_name)


def named(username: str) -> PasskeyAccount:
    if passkey := Passkey.live(username=username.lower()).first():
        return passkey.account
    raise Refusal("account.username", f"No account has that username. {GONE}", 404)


def signed_in(http: HttpRequest) -> PasskeyAccount:
    _, token = read_authorization(http)
    try:
        username = signing.TimestampSigner(salt=_SALT).unsign(token, SESSION_LIFETIME)
    except signing.SignatureExpired:
        problem = f"The session ended after {SESSION_LIFETIME // MINUTE} minutes. Sign in again."
    except signing.BadSignature:
        problem = "Sign in, and send the answer's session as Authorization: Bearer."
    else:
        if passkey := Passkey.live(username=username).first():
            return passkey.account
        problem = f"The session's account is gone. {GONE}"
    raise Refusal("session", problem, 401, {"WWW-Authenticate": "Bearer"})


def start_session(account: PasskeyAccount) -> str:
    return signing.TimestampSigner(salt=_SALT).sign(account.username)


def describe(account: PasskeyAccount) -> dict[str, Any]:
    passkeys = [
        {
            "id": passkey.credential_id,
            "signCount": passkey.sign_count,
            "backupEligible": passkey.backup_eligible,
            "backedUp": passkey.backed_up,
            "expiresAt": passkey.expires_at.replace(microsecond=0),
        }
        for passkey in Passkey.live(username=account.username)
    ]
    return {"username": account.username, "passkeys": passkeys}
