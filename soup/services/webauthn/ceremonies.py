"""What a registration and a sign-in share: the challenge, and most checks of the answer.

py_webauthn makes many of these checks too, but it says only in prose which one failed.
"""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec
from django.http import HttpRequest
from django.urls import reverse
from django.utils.text import Truncator
from webauthn.helpers import base64url_to_bytes, bytes_to_base64url, parse_authenticator_data
from webauthn.helpers.structs import (
    AuthenticationCredential,
    AuthenticatorData,
    AuthenticatorTransport,
    PublicKeyCredentialDescriptor,
    RegistrationCredential,
)

from soup.sandbox.refusals import Refusal
from soup.sandbox.rows import MINUTE
from soup.services.webauthn import cbor, relying_party
from soup.services.webauthn.checks import Checklist
from soup.services.webauthn.models import Ceremony, Passkey, PasskeyAccount

TIMEOUT_MS = 5 * MINUTE * 1000
_Sent = TypeVar("_Sent", RegistrationCredential, AuthenticationCredential)


class ClientData(msgspec.Struct, rename="camel"):
    type: str
    challenge: str
    origin: str
    cross_origin: bool = False
    top_origin: str | None = None


def begin(
    http: HttpRequest, kind: str, options: dict[str, Any], account: PasskeyAccount | None
) -> dict[str, Any]:
    """The address in the answer does a session cookie's work: it leads back to the challenge."""
    ceremony_id = secrets.token_urlsafe(16)
    fields = {"challenge": options["challenge"], "account": account or []}
    Ceremony.add(http, f"{kind} {ceremony_id}", Ceremony.LIFETIME, **fields)
    path = reverse(f"webauthn:finish_{kind}", args=[ceremony_id])
    return {"publicKey": options, "finishUrl": relying_party.origin() + path}


def new_challenge() -> bytes:
    return secrets.token_bytes(32)


def take(kind: str, ceremony_id: str) -> Ceremony:
    if ceremony := Ceremony.rows().take(f"{kind} {ceremony_id}"):
        return ceremony
    problem = (
        f"This {kind} is unknown or over. A challenge takes one answer, within "
        f"{Ceremony.LIFETIME // MINUTE} minutes. Start again."
    )
    raise Refusal("ceremony", problem, 404)


def descriptors(account: PasskeyAccount) -> list[PublicKeyCredentialDescriptor]:
    return [
        PublicKeyCredentialDescriptor(
            base64url_to_bytes(passkey.credential_id),
            transports=list(map(AuthenticatorTransport, passkey.transports)),
        )
        for passkey in Passkey.live(username=account.username)
    ]


@contextmanager
def reading(name: str) -> Iterator[None]:
    """py_webauthn's parsers raise anything on bad input, such as a bare KeyError."""
    try:
        yield
    except Exception as error:
        problem = f"The {name} cannot be read: {Truncator(reason(error)).chars(200)}"
        raise Refusal("malformed", problem) from None


def reason(error: BaseException) -> str:
    if "See __cause__" in str(error) and error.__cause__:
        return reason(error.__cause__)
    text = f"member {error} is missing" if isinstance(error, KeyError) else str(error)
    return f"{text.rstrip('.')}."


def read_credential(parse: Callable[[dict[str, Any]], _Sent], body: dict[str, Any]) -> _Sent:
    with reading("credential"):
        credential = parse(body)
        if not credential.id or credential.id != bytes_to_base64url(credential.raw_id):
            raise ValueError("id and rawId must be the same Base64url, and not empty")
    return credential


def read_client_data(data: bytes) -> ClientData:
    with reading("clientDataJSON"):
        return msgspec.json.decode(data.decode("utf-8-sig"), type=ClientData)


def read_authenticator_data(data: bytes) -> AuthenticatorData:
    with reading("authenticator data"):
        # py_webauthn would follow any tag, to any depth.
        cbor.after_fixed_fields(data)
        return parse_authenticator_data(data)


def check_client_data(checks: Checklist, data: ClientData, type: str, challenge: str) -> None:
    checks.compare("client_data.type", data.type, type)
    checks.compare("client_data.challenge", data.challenge, challenge)
    checks.compare("client_data.origin", data.origin, relying_party.origin())
    framed = data.cross_origin or data.top_origin is not None
    checks.require("client_data.cross_origin", not framed, framed, "The page was in a frame.")


def check_authenticator_data(checks: Checklist, data: AuthenticatorData) -> None:
    expected, flags = hashlib.sha256(relying_party.rp_id().encode()), data.flags
    checks.compare("authenticator_data.rp_id_hash", data.rp_id_hash.hex(), expected.hexdigest())
    checks.require("authenticator_data.user_present", flags.up, flags.up, "It is not set.")
    checks.require("authenticator_data.user_verified", flags.uv, flags.uv, "It is not set.")
    backup = f"BE {flags.be:d}, BS {flags.bs:d}"
    checks.require("authenticator_data.backup", flags.be or not flags.bs, backup, "BE is not set.")
