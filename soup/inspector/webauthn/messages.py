"""A ceremony's options, and the credential that answers them."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, padding

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings, UnreadableInput
from soup.inspector.jwt.inspection import usable_keys
from soup.inspector.jwt.signatures import Verdict
from soup.inspector.reading import Reading, at, by
from soup.inspector.webauthn import checks, layers
from soup.inspector.wire import base64url
from soup.inspector.wire.envelope import Envelope, read_json

_REGISTRATION, _SIGN_IN = "webauthn/registration", "webauthn/authentication"
_AUTOFILL = "webauthn/passkey_autofill"
_DEEPEST = 3


def read(envelope: Envelope, expected: Expected) -> Reading | None:
    if not re.search("clientDataJSON|pubKeyCredParams|rpId|allowCredentials", str(envelope.fields)):
        return None
    for found in _objects(envelope.fields, _DEEPEST):
        response = found.get("response")
        if "clientDataJSON" in (response if isinstance(response, dict) else found):
            return _read_credential(found, expected)
        if "challenge" in found and found.keys() & {"pubKeyCredParams", "rpId", "allowCredentials"}:
            return _read_options(found)
    return None


def _objects(value: Any, depth: int) -> Iterator[dict[str, Any]]:
    """WebAuthn leaves the wrapping to each site, which may be JSON in a form's field."""
    if isinstance(value, str) and value.startswith("{"):
        value = read_json(value)
    if isinstance(value, dict):
        yield value
        for member in value.values() if depth else []:
            yield from _objects(member, depth - 1)


def _read_options(options: dict[str, Any]) -> Reading:
    flows = [_SIGN_IN, _AUTOFILL] if options.get("allowCredentials") else [_AUTOFILL, _SIGN_IN]
    rp_id, selection = options.get("rpId"), options
    if registers := "pubKeyCredParams" in options:
        flows = [_REGISTRATION]
        rp_id = rp.get("id") if isinstance(rp := options.get("rp"), dict) else None
        selection = options.get("authenticatorSelection") or {}
    what = f"Options to {'register' if registers else 'sign in with'} a passkey{by('at', rp_id)}"
    steps = at("options_response", *flows)
    reading = Reading("webauthn_options", "options_response", what, options, steps)
    reading.facts = {
        "challenge": checks.base64url_of(options["challenge"]),
        "registers": registers,
        "verifies": isinstance(selection, dict) and selection.get("userVerification") == "required",
    }
    checks.check_options(options["challenge"], rp_id, reading.findings)
    return reading


def _read_credential(credential: dict[str, Any], expected: Expected) -> Reading:
    response = credential.get("response")
    sent = credential | (response if isinstance(response, dict) else {})
    found = layers.of(credential)
    contents = {layer.field: layer.content for layer in found}
    expected.work.spend(8 * len(str(contents)))
    registers = "attestationObject" in sent
    needed = "attestationObject" if registers else "authenticatorData"
    for name in ("clientDataJSON", needed):
        if name not in contents:
            cause = "is missing" if name not in sent else "is damaged, cut short or not Base64url"
            raise UnreadableInput(f"This is a WebAuthn credential, but its {name} {cause}.")
    client = contents["clientDataJSON"]
    data = contents[needed]["authData"] if registers else contents[needed]
    decoded = {name: value for name, value in sent.items() if name != "response"} | contents
    role = "registration_response" if registers else "authentication_response"
    reading = Reading(
        "webauthn_registration" if registers else "webauthn_authentication",
        role,
        f"A passkey's {'registration' if registers else 'sign-in'}{by('at', client.get('origin'))}",
        decoded,
        at(role, _REGISTRATION) if registers else at(role, _SIGN_IN, _AUTOFILL),
        facts={"challenge": client.get("challenge"), "id": str(sent.get("id")), **data},
    )
    checks.check_client_data(client, registers, expected, reading.findings)
    checks.check_rp_id(str(client.get("origin")), data["rpIdHash"], expected, reading.findings)
    checks.check_flags(sent, data, reading.findings)
    checks.explain(found, reading.findings)
    if not registers:
        reading.sign(_verify(sent, expected, reading.findings).as_json(), "webauthn-3 7.2")
    return reading


def _verify(sent: dict[str, Any], expected: Expected, findings: Findings) -> Verdict:
    def content(name: str) -> bytes:
        return base64url.decode("".join(str(sent.get(name, "")).split()))

    keys = usable_keys(expected.of_client(), findings)
    if isinstance(keys, Verdict):
        return keys
    if not keys:
        return Verdict("unknown_key", "Supply the public key that was stored at registration.")
    signed = content("authenticatorData") + hashlib.sha256(content("clientDataJSON")).digest()
    arguments = {
        "RSA": (padding.PKCS1v15(), hashes.SHA256()),
        "P-256": (ec.ECDSA(hashes.SHA256()),),
        "P-384": (ec.ECDSA(hashes.SHA384()),),
        "P-521": (ec.ECDSA(hashes.SHA512()),),
        "Ed25519": (),
    }
    for key in keys:
        expected.work.spend_on_key(len(content("signature")))
        with suppress(InvalidSignature, KeyError):
            key.key.verify(content("signature"), signed, *arguments[key.type])
            return Verdict("verified", "The signature matches the supplied key.")
    return Verdict(
        "invalid",
        "The signature does not match the supplied key: the data was changed, or another "
        "passkey signed it.",
    )
