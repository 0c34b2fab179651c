"""What OAuth's messages have in common: their parameters, and the tokens among them."""

import base64
import hashlib
from contextlib import suppress
from typing import Any

from soup.inspector.expected import Expected
from soup.inspector.findings import Findings, quote
from soup.inspector.jwt import messages, token_types
from soup.inspector.reading import HIDDEN, Reading
from soup.inspector.wire import base64url
from soup.inspector.wire.envelope import Envelope, address, read_json

_SECRETS = {"client_secret", "password"}
# Each holds the hash of the field that came with the ID token.
_HASHES = {"at_hash": "access_token", "c_hash": "code"}


def decode(envelope: Envelope) -> dict[str, Any]:
    """The fields, with any JSON in them parsed, and without secrets."""
    decoded: dict[str, Any] = {"endpoint": envelope.url} if envelope.url else {}
    for name, value in envelope.fields.items():
        if isinstance(value, str) and value.startswith(("{", "[")):
            value = read_json(value) or value
        decoded[name] = HIDDEN if name in _SECRETS else value
    if client := basic_user(envelope):
        decoded["Authorization"] = f"Basic {client}:{HIDDEN}"
    return decoded


def texts(fields: dict[str, Any]) -> dict[str, str]:
    return {name: value for name, value in fields.items() if isinstance(value, str)}


def basic_user(envelope: Envelope) -> str:
    scheme, _, encoded = envelope.headers.get("authorization", "").partition(" ")
    with suppress(ValueError):
        if scheme.lower() == "basic":
            user, colon, _ = base64.b64decode(encoded).decode().partition(":")
            return user if colon else ""
    return ""


def require(envelope: Envelope, names: str, findings: Findings, cited: str) -> None:
    if missing := [name for name in names.split() if envelope.fields.get(name) in (None, "")]:
        findings.add("parameter_missing", f"It lacks {' and '.join(missing)}.", cited)
    for name in envelope.repeated:
        if name not in ("resource", "audience"):
            findings.add(
                "parameter_repeated",
                f"{quote(name)} is sent more than once.",
                "rfc6749 3.2" * envelope.has("grant_type"),
            )


def s256(text: str) -> str:
    return base64url.encode(hashlib.sha256(text.encode()).digest())


def issued_tokens(envelope: Envelope, expected: Expected) -> list[Reading]:
    """With an ID token, the audience and nonce that are expected are its own."""
    id_token = messages.part(envelope, "id_token", expected, token_types.ID)
    for_api = expected.without_names() if envelope.has("id_token") else expected
    # Token exchange returns a token of any type in this field.
    is_access = (envelope.get("issued_token_type") or ":access_token").endswith(":access_token")
    sent_as = token_types.ACCESS if is_access else token_types.OTHER
    access_token = messages.part(envelope, "access_token", for_api, sent_as)
    refresh_token = messages.part(envelope, "refresh_token", expected.without_names().of_client())
    if id_token:
        _check_hashes(id_token, envelope)
    return [part for part in (id_token, access_token, refresh_token) if part]


def client_tokens(envelope: Envelope, expected: Expected) -> list[Reading]:
    """Those by which a client proves who it is."""
    own = expected.of_client()
    assertion = messages.part(envelope, "client_assertion", own, token_types.CLIENT_ASSERTION)
    # A workload's own token may stand in for a client, under another name.
    if assertion and "assertion_subject" not in assertion.findings:
        assertion.findings.compare(
            "client_mismatch",
            "sub",
            assertion.facts.get("sub"),
            envelope.get("client_id"),
            "the client_id is",
        )
    return [part for part in (assertion, proof(envelope, expected)) if part]


def proof(envelope: Envelope, expected: Expected) -> Reading | None:
    """The DPoP header, held to the request that it came with."""
    keyless = Expected(at=expected.at, in_trace=expected.in_trace, work=expected.work)
    if not (found := messages.part(envelope, "DPoP", keyless, token_types.DPOP)):
        return None
    claims, compare = found.facts, found.findings.compare
    compare("dpop_invalid", "htm", claims.get("htm"), envelope.method, "the request's method is")
    if "://" in envelope.url:
        htu, url = _normal(str(claims.get("htu"))), _normal(envelope.url)
        compare("dpop_invalid", "htu", htu, url, "the request went to")
    return found


def _normal(url: str) -> str:
    """As far as RFC 9449 section 4.3 asks."""
    scheme, slashes, rest = address(url).partition("://")
    host, _, path = rest.partition("/")
    default = {"http": ":80", "https": ":443"}.get(scheme.lower(), "")
    return f"{scheme.lower()}{slashes}{host.lower().removesuffix(default)}/{path}"


def _check_hashes(id_token: Reading, envelope: Envelope) -> None:
    bits = str(id_token.decoded["header"].get("alg"))[2:]
    for claim, name in _HASHES.items():
        if claim in id_token.facts and envelope.get(name) and bits in ("256", "384", "512"):
            digest = hashlib.new(f"sha{bits}", envelope.get(name).encode()).digest()
            if id_token.facts[claim] != base64url.encode(digest[: len(digest) // 2]):
                message = f"{claim} is not the hash of the {name} that came with this ID token."
                id_token.findings.add(
                    "hash_mismatch", message, "oidc-core 3.1.3.8" * envelope.is_response
                )
