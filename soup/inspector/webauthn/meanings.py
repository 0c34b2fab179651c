"""Says in plain words what a decoded credential tells a site."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from uuid import UUID

from soup.inspector.findings import quote
from soup.inspector.layer import Layer
from soup.inspector.webauthn.structures import BE, BS, UP, UV


class Meaning(NamedTuple):
    topic: str
    term_id: str
    text: str


def of(layers: list[Layer]) -> Iterator[Meaning]:
    for layer in layers:
        if layer.field == "clientDataJSON":
            origin = quote(layer.content.get("origin"))
            text = f"Your browser wrote down the page's origin, {origin}. A page cannot choose it."
            yield Meaning("Origin", "client_data_json", text)
        elif layer.field == "attestationObject":
            yield from _of_authenticator_data(layer.content["authData"])
            yield Meaning("Attestation", "webauthn_attestation", _attestation(layer.content))
        else:
            yield from _of_authenticator_data(layer.content)


def _of_authenticator_data(data: dict[str, Any]) -> Iterator[Meaning]:
    yield Meaning("Verification", "user_verification", _verification(data["flags"]))
    yield Meaning("Backup", "backup_flags", _backup(data["flags"]))
    yield Meaning("Counter", "signature_counter", _counter(data["signCount"]))
    if credential := data.get("attestedCredentialData"):
        algorithm = quote(credential["credentialPublicKey"].get("alg (3)"))
        text = f"Your device made a key pair for {algorithm}, and sent only the public half."
        yield Meaning("Key", "passkey", text)
        yield Meaning("Model", "aaguid", _model(credential["aaguid"]))


def _verification(flags: dict[str, bool]) -> str:
    if flags[UV]:
        return "Your device checked a PIN or a biometric. The site learns only that it matched."
    return "Someone was present, but was not verified." if flags[UP] else "Nobody was asked."


def _backup(flags: dict[str, bool]) -> str:
    if not flags[BE]:
        return "The passkey is bound to one device, and is lost with it."
    if flags[BS]:
        return "The passkey is synced, so it can reach your other devices."
    return "The passkey can be synced, but has not been."


def _counter(count: int) -> str:
    if count:
        return f"It is at {count}. If it ever fails to rise, the key may have been copied."
    return "It is 0. Synced passkeys usually keep no counter, and leave it there."


def _model(aaguid: str) -> str:
    if UUID(aaguid).int:
        return f"The AAGUID {aaguid} names the authenticator's model, not your own device."
    return "The AAGUID is all zeros, so the authenticator's model is not told."


def _attestation(attestation: dict[str, Any]) -> str:
    if attestation["fmt"] == "none":
        return "There is none, so nothing proves what kind of authenticator made the key."
    if attestation["fmt"] == "packed" and "x5c" not in attestation["attStmt"]:
        return "The new key signed for itself, which proves nothing about the authenticator."
    return (
        f"A statement in the format {quote(attestation['fmt'])} vouches for the model. It is "
        "worth as much as the site's trust in the certificate's issuer."
    )
