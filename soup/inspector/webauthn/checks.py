"""The checks of WebAuthn section 7 that need nothing from the site's own records."""

import hashlib
import re
from typing import Any

from soup.inspector.expected import YOU, Expected
from soup.inspector.findings import Findings, named, quote
from soup.inspector.layer import Layer
from soup.inspector.webauthn import meanings
from soup.inspector.webauthn.structures import AT, BE, BS, UP, UV
from soup.inspector.wire import base64url

_FORMATS = "packed tpm android-key android-safetynet fido-u2f none apple compound"
# By the term that explains it.
_NOTES = {
    "backup_flags": "backup_state",
    "signature_counter": "signature_counter",
    "webauthn_attestation": "attestation",
}
_ORIGIN = re.compile(r"(https?)://([^/:]{1,253})(?::\d+)?")


def base64url_of(challenge: Any) -> str:
    """A site may write it in plain Base64, or with padding."""
    return str(challenge).replace("+", "-").replace("/", "_").rstrip("=")


def check_options(challenge: Any, rp_id: Any, findings: Findings) -> None:
    if isinstance(challenge, str) and (size := len(base64url.decode(challenge))) < 16:
        findings.add("challenge_short", f"The challenge has {size} bytes, and should have 16.")
    if isinstance(rp_id, str) and re.search(r"[:/]|^[\d.]+$", rp_id):
        message = f"The RP ID {named(rp_id)} must be a domain, with no scheme, port or path."
        findings.add("rp_id_invalid", message)


def check_client_data(
    client: dict[str, Any], registers: bool, expected: Expected, findings: Findings
) -> None:
    cited, origin = f"webauthn-3 7.{1 if registers else 2}", str(client.get("origin"))
    wanted = "webauthn.create" if registers else "webauthn.get"
    findings.compare("client_data_invalid", "type", client.get("type"), wanted, "must be", cited)
    challenge, sent = client.get("challenge"), base64url_of(expected.nonce)
    check_challenge(challenge, sent, YOU, findings)
    check_options(challenge, None, findings)
    if ":" in expected.audience:
        findings.compare("origin_mismatch", "origin", origin, expected.audience, YOU)
    if (site := _ORIGIN.fullmatch(origin)) and site[1] == "http":
        if not f".{site[2]}".endswith(".localhost"):
            message = f"origin is {named(origin)}. A browser allows only https, and localhost."
            findings.add("origin_mismatch", message)
    elif not site and not origin.startswith("android:apk-key-hash:"):
        findings.add("origin_unusual", f"origin is {named(origin)}, which is no website's.")
    if client.get("crossOrigin") is True:
        message = f"It ran in a frame of another site, {named(client.get('topOrigin', 'unnamed'))}."
        findings.add("origin_unusual", message)


def check_challenge(found: Any, sent: str, source: str, findings: Findings) -> None:
    if sent and found == base64url.encode(sent.encode()):
        findings.add(
            "challenge_mismatch",
            "The challenge is encoded twice. The page passed its text to the browser, and must "
            "decode it to bytes first.",
        )
    else:
        findings.compare("challenge_mismatch", "challenge", found, sent, source)


def check_rp_id(origin: str, digest: str, expected: Expected, findings: Findings) -> None:
    def fits(rp_id: str) -> bool:
        return hashlib.sha256(rp_id.encode()).hexdigest() == digest

    if expected.audience and ":" not in expected.audience and not fits(expected.audience):
        message = f"rpIdHash is not the hash of {named(expected.audience)}, which you expected."
        findings.add("rp_id_invalid", message, "webauthn-3 6.1")
    candidates = _rp_ids(origin)
    if rp_id := next(filter(fits, candidates), None):
        findings.add("rp_id", f"rpIdHash is the hash of the RP ID {named(rp_id)}.")
    elif candidates:
        findings.add(
            "rp_id_foreign",
            "rpIdHash is not the hash of the origin's host or of a domain above it. That is "
            "right only for related origins, or a U2F AppID.",
        )


def check_flags(sent: dict[str, Any], data: dict[str, Any], findings: Findings) -> None:
    flags, absent = data["flags"], "The UP flag is clear, so nobody touched the authenticator."
    if not flags[UP] and "attestationObject" in sent:
        findings.add("created_silently", f"{absent} Only a conditional creation may leave it so.")
    elif not flags[UP]:
        findings.add("user_not_present", absent)
    if not flags[UV]:
        findings.add(
            "user_not_verified",
            "The UV flag is clear: no PIN or biometric was checked, so this is one factor only.",
        )
    if flags[BS] and not flags[BE]:
        findings.add("flags_invalid", "BS says that it is backed up, and BE that it cannot be.")
    if "attestationObject" in sent and not flags[AT]:
        message = "The AT flag is clear, so this registration has no key."
        findings.add("flags_invalid", message, "webauthn-3 6.5.1")
    elif flags[AT] and "id" in sent:
        own, source = data["attestedCredentialData"]["credentialId"], "the authenticator's is"
        findings.compare("credential_mismatch", "id", base64url_of(sent["id"]), own, source)


def explain(layers: list[Layer], findings: Findings) -> None:
    for meaning in meanings.of(layers):
        if code := _NOTES.get(meaning.term_id):
            findings.add(code, f"{meaning.topic}: {meaning.text}")
    for layer in layers:
        if (
            format := layer.content.get("fmt", "none")
        ) == "none" or layer.field == "clientDataJSON":
            continue
        if format in _FORMATS.split():
            findings.add("attestation", "The attestation's own signature is not checked here.")
        else:
            findings.add("attestation_unknown", f"{quote(format)} is not a standard format.")


def _rp_ids(origin: str) -> list[str]:
    labels = site[2].split(".") if (site := _ORIGIN.fullmatch(origin)) else []
    return [".".join(labels[start:]) for start in range(len(labels))]
