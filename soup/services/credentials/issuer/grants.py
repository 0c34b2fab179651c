"""What a wallet may have, and the secrets that stand for it from its first request to its last."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Literal

import msgspec
from django.http import HttpRequest
from django.utils import timezone
from msgspec import Meta, Struct, field

from soup.sandbox.checks import require
from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import HOUR, MINUTE, digest
from soup.services.credentials.models import WalletSecret


class WalletGrant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    configurations: list[str]
    user: str = ""
    # Empty for an anonymous wallet.
    client_id: str = ""
    is_attested: bool = False
    dpop_jkt: str = ""
    # Whether authorization_details asked for it, so that credentials are named by identifier.
    has_identifiers: bool = False
    # Of an authorization request.
    redirect_uri: str = ""
    state: str = ""
    code_challenge: str = ""

    def identifier(self, configuration: str) -> str:
        return f"{configuration}-{self.user}"


@dataclass(frozen=True)
class SecretKind:
    name: str
    lifetime: int

    def issue(self, http: HttpRequest, grant: WalletGrant) -> str:
        secret, text = secrets.token_urlsafe(24), msgspec.json.encode(grant).decode()
        WalletSecret.add(http, f"{self.name} {secret}", self.lifetime, grant=text)
        return secret

    def find(self, secret: str) -> WalletGrant | None:
        return _grant(WalletSecret.rows().find_live(f"{self.name} {secret}"))

    def take(self, secret: str) -> WalletGrant | None:
        return _grant(WalletSecret.rows().take(f"{self.name} {secret}"))

    def exchange(self, secret: str, kind: "SecretKind", other: str) -> None:
        """Puts another secret in the place of a live one, for the first caller only."""
        now = timezone.now()
        WalletSecret.objects.filter(key=digest(f"{self.name} {secret}"), expires_at__gt=now).update(
            key=digest(f"{kind.name} {other}"), expires_at=now + timedelta(seconds=kind.lifetime)
        )

    def expire(self, secret: str) -> None:
        """For a run, which does not wait."""
        row = WalletSecret.objects.filter(key=digest(f"{self.name} {secret}"))
        row.update(expires_at=timezone.now())


# Its lifetime includes the user's sign-in.
PUSHED_REQUEST = SecretKind("request_uri", 5 * MINUTE)
# A pushed request with its answer, which a double click sends twice.
ANSWERED_REQUEST = SecretKind("answer", 10)
CODE = SecretKind("code", MINUTE)
# OID4VCI section 13.10: a longer one would have to be sender-constrained.
ACCESS_TOKEN = SecretKind("access_token", 5 * MINUTE)
REFRESH_TOKEN = SecretKind("refresh_token", HOUR)


class _CredentialDetail(Struct):
    type: Literal["openid_credential"]
    credential_configuration_id: str


def detailed(authorization_details: str, allowed: list[str]) -> list[str]:
    """The configurations that the parameter asks for."""
    shape = Annotated[list[_CredentialDetail], Meta(min_length=1)]
    try:
        details = msgspec.json.decode(authorization_details, type=shape)
    except (ValueError, RecursionError) as error:
        problem = f"authorization_details cannot be read: {error}."
        raise Refusal("authorization_details.form", problem) from None
    asked = list(dict.fromkeys(each.credential_configuration_id for each in details))
    rule = "authorization_details may ask only for credentials that are on offer."
    is_allowed = set(asked) <= set(allowed)
    require("authorization_details.offered", rule, is_allowed, asked=asked, offered=allowed)
    return asked


def _grant(row: WalletSecret | None) -> WalletGrant | None:
    return msgspec.json.decode(row.grant, type=WalletGrant) if row else None
