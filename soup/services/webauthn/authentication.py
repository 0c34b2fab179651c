"""Verifies an assertion (WebAuthn Level 3, section 7.2)."""

from typing import Any

import webauthn
from django.http import HttpRequest
from webauthn import helpers
from webauthn.helpers import structs

from soup.services.webauthn import accounts, ceremonies, relying_party
from soup.services.webauthn.checks import Checklist
from soup.services.webauthn.models import Ceremony, Passkey, PasskeyAccount


def begin(http: HttpRequest, account: PasskeyAccount | None) -> dict[str, Any]:
    options = webauthn.generate_authentication_options(
        rp_id=relying_party.rp_id(),
        challenge=ceremonies.new_challenge(),
        timeout=ceremonies.TIMEOUT_MS,
        allow_credentials=ceremonies.descriptors(account) if account else [],
        user_verification=structs.UserVerificationRequirement.REQUIRED,
    )
    return ceremonies.begin(http, "authentication", helpers.options_to_json_dict(options), account)


def finish(ceremony_id: str, body: dict[str, Any], checks: Checklist) -> PasskeyAccount:
    credential = ceremonies.read_credential(helpers.parse_authentication_credential_json, body)
    client_data = ceremonies.read_client_data(credential.response.client_data_json)
    data = ceremonies.read_authenticator_data(credential.response.authenticator_data)

    ceremony = ceremonies.take("authentication", ceremony_id)
    passkey = _find_passkey(checks, ceremony, credential)
    ceremonies.check_client_data(checks, client_data, "webauthn.get", ceremony.challenge)
    ceremonies.check_authenticator_data(checks, data)
    _check_signature(checks, credential, ceremony.challenge, passkey)
    _advance_counter(checks, passkey, data)
    return passkey.account


def _find_passkey(
    checks: Checklist, ceremony: Ceremony, credential: structs.AuthenticationCredential
) -> Passkey:
    """py_webauthn takes whichever key it is given, and never looks at the user handle."""
    handle = helpers.bytes_to_base64url(credential.response.user_handle or b"")
    if ceremony.account:
        account = PasskeyAccount(*ceremony.account)
    elif known := Passkey.live(user_handle=handle).first():
        # Not the username: nothing has been proved yet.
        account, checks.passed["account.known"] = known.account, handle
    else:
        why = f"No account has this one. {accounts.GONE}" if handle else "None was sent."
        raise checks.failure("account.known", why)
    passkey = Passkey.live(username=account.username, credential_id=credential.id).first()
    if passkey is None:
        raise checks.failure("account.credential", "This account has no passkey with that ID.")
    checks.passed["account.credential"] = credential.id
    if ceremony.account and handle:
        checks.require("account.user_handle", handle == account.user_handle, handle, "It is not.")
    return passkey


def _check_signature(
    checks: Checklist,
    credential: structs.AuthenticationCredential,
    challenge: str,
    passkey: Passkey,
) -> None:
    try:
        webauthn.verify_authentication_response(
            credential=credential,
            expected_challenge=helpers.base64url_to_bytes(challenge),
            expected_rp_id=relying_party.rp_id(),
            expected_origin=relying_party.origin(),
            credential_public_key=bytes(passkey.public_key),
            # A counter means nothing until it is known to be signed, so it is compared later.
            credential_current_sign_count=0,
            require_user_verification=True,
        )
    except Exception as error:
        raise checks.failure("assertion.signature", ceremonies.reason(error)) from None
    checks.passed["assertion.signature"] = helpers.bytes_to_base64url(credential.response.signature)


def _advance_counter(checks: Checklist, passkey: Passkey, data: structs.AuthenticatorData) -> None:
    """One statement compares and stores, so of two answers with one count only one passes."""
    behind = Passkey.objects.filter(pk=passkey.pk, sign_count__lt=max(data.sign_count, 1))
    updated = behind.update(sign_count=data.sign_count, backed_up=data.flags.bs)
    counts = f"{data.sign_count} now, {passkey.sign_count} before"
    otherwise = f"The authenticator sent {data.sign_count}, and the site had {passkey.sign_count}."
    checks.require("assertion.counter", bool(updated), counts, otherwise)
