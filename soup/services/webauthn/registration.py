"""Registers a credential (WebAuthn Level 3, section 7.1)."""

from typing import Any

import webauthn
from django.http import HttpRequest
from webauthn import helpers
from webauthn.helpers import structs

from soup.sandbox.refusals import Refusal
from soup.services.webauthn import cbor, ceremonies, relying_party
from soup.services.webauthn.checks import Checklist
from soup.services.webauthn.models import Passkey, PasskeyAccount

# By a COSE key's alg, kty and crv, best first.
ALGORITHMS = {(-8, 1, 6): "EdDSA", (-7, 2, 1): "ES256", (-257, 3, None): "RS256"}
MAX_KEY_BYTES = 2048
MAX_ID_BYTES = 1023


def begin(http: HttpRequest, account: PasskeyAccount, attestation: str) -> dict[str, Any]:
    _check_room(account)
    options = webauthn.generate_registration_options(
        rp_id=relying_party.rp_id(),
        rp_name=relying_party.NAME,
        user_id=helpers.base64url_to_bytes(account.user_handle),
        user_name=account.username,
        user_display_name=account.display_name,
        challenge=ceremonies.new_challenge(),
        timeout=ceremonies.TIMEOUT_MS,
        attestation=structs.AttestationConveyancePreference(attestation),
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED,
            user_verification=structs.UserVerificationRequirement.REQUIRED,
        ),
        exclude_credentials=ceremonies.descriptors(account),
        supported_pub_key_algs=[helpers.cose.COSEAlgorithmIdentifier(a) for a, _, _ in ALGORITHMS],
    )
    return ceremonies.begin(http, "registration", helpers.options_to_json_dict(options), account)


def finish(
    http: HttpRequest, ceremony_id: str, body: dict[str, Any], checks: Checklist
) -> PasskeyAccount:
    credential = ceremonies.read_credential(helpers.parse_registration_credential_json, body)
    client_data = ceremonies.read_client_data(credential.response.client_data_json)
    with ceremonies.reading("attestationObject"):
        fmt, _, auth_data = cbor.attestation_object(credential.response.attestation_object)
    data = ceremonies.read_authenticator_data(auth_data)
    if (attested := data.attested_credential_data) is None:
        raise Refusal("malformed", "The authenticator data holds no credential: AT is not set.")

    ceremony = ceremonies.take("registration", ceremony_id)
    ceremonies.check_client_data(checks, client_data, "webauthn.create", ceremony.challenge)
    ceremonies.check_authenticator_data(checks, data)
    _check_key(checks, attested.credential_public_key)
    _check_attestation(checks, credential, ceremony.challenge, fmt)
    _check_id(checks, credential.raw_id, attested.credential_id)

    account = PasskeyAccount(*ceremony.account)
    _check_room(account)
    is_new = Passkey.add_once(
        http,
        credential.id,
        Passkey.LIFETIME,
        **account._asdict(),
        credential_id=credential.id,
        public_key=attested.credential_public_key,
        sign_count=data.sign_count,
        transports=sorted(set(credential.response.transports or ())),
        backup_eligible=data.flags.be,
        backed_up=data.flags.bs,
    )
    checks.require("credential.unique", is_new, credential.id, "This one is.")
    return account


def _check_room(account: PasskeyAccount) -> None:
    if Passkey.live(username=account.username).count() >= Passkey.MAX_PER_ACCOUNT:
        problem = f"This account has {Passkey.MAX_PER_ACCOUNT} passkeys, which is the most."
        raise Refusal("account.cap", problem, 409)


def _check_key(checks: Checklist, cose_key: bytes) -> None:
    """py_webauthn would store a key that no signature can ever match."""
    with ceremonies.reading("public key"):
        if len(cose_key) > MAX_KEY_BYTES:
            raise ValueError(f"it is over {MAX_KEY_BYTES} bytes")
        key = helpers.decode_credential_public_key(cose_key)
        kind = key.alg, key.kty, getattr(key, "crv", None)
        if name := ALGORITHMS.get(kind):
            helpers.decoded_public_key_to_cryptography(key)
    otherwise = "It has alg {}, kty {} and crv {}.".format(*kind)
    checks.require("authenticator_data.algorithm", name is not None, name, otherwise)


def _check_id(checks: Checklist, raw_id: bytes, attested_id: bytes) -> None:
    """py_webauthn does not compare the two."""
    size, encoded = len(attested_id), helpers.bytes_to_base64url(attested_id)
    holds = size <= MAX_ID_BYTES and raw_id == attested_id
    otherwise = f"The authenticator's has {size} bytes: {encoded}"
    checks.require("credential.id", holds, f"{size} bytes", otherwise)


def _check_attestation(
    checks: Checklist, credential: structs.RegistrationCredential, challenge: str, fmt: str
) -> None:
    try:
        webauthn.verify_registration_response(
            credential=credential,
            expected_challenge=helpers.base64url_to_bytes(challenge),
            expected_rp_id=relying_party.rp_id(),
            expected_origin=relying_party.origin(),
            require_user_verification=True,
        )
    except Exception as error:
        raise checks.failure("attestation.statement", ceremonies.reason(error)) from None
    checks.passed["attestation.statement"] = fmt
