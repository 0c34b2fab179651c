"""What the inspector's tools and their API take and return. Schemas are made from these."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from msgspec import Meta

from catalog.result_types import CitedSection, StepPlace

TokenText = Annotated[
    str,
    "A JWT, JWS, JWE or SD-JWT in compact form, up to 64 KiB. "
    "Text around it and line breaks in it are removed.",
]
# Some clients parse text that is JSON, and send the object.
KeyText = Annotated[
    str | dict[str, Any] | None,
    Meta(extra_json_schema={"type": "string"}),
    "The issuer's public key as text: a JWK, a JWK Set, or a PEM public key or "
    "certificate. Without it, the sandbox's own keys are used. Never send a secret.",
]
TokenKind = Literal["jws", "unsecured", "jwe", "sd-jwt"]
Status = Literal["verified", "invalid", "unknown_key", "unsigned", "not_checked"]
Severity = Literal["error", "warning", "note"]
Time = Annotated[str, "In ISO 8601, UTC."]


class DecodeRequest(TypedDict):
    token: TokenText
    key: NotRequired[KeyText]


class SignatureCheck(TypedDict):
    verified: Annotated[bool, "About the signature alone: an expired token can verify."]
    status: Annotated[Status, "The outcome of the check."]
    detail: Annotated[str, "The outcome, and its cause, in words."]
    keySource: NotRequired[Annotated[Literal["sandbox", "supplied"], "Whose key verified it."]]


class Times(TypedDict, total=False):
    exp: Time
    nbf: Time
    iat: Time
    auth_time: Time


class Disclosed(TypedDict):
    name: Annotated[str | None, "The claim's name; null for an array element."]
    value: Annotated[str | float | bool | dict[str, Any] | list[Any] | None, "The disclosed value."]
    matched: Annotated[bool, "Whether the token holds this disclosure's digest."]


class Finding(TypedDict):
    code: Annotated[str, "A stable name, such as expired or alg_none."]
    severity: Severity
    message: Annotated[str, "What was found, and why it matters."]
    reference: NotRequired[CitedSection]


class DecodedToken(TypedDict):
    kind: Annotated[TokenKind, "The token's form."]
    header: Annotated[dict[str, Any], "The JOSE header."]
    payload: Annotated[
        dict[str, Any] | None, "The claims; null when encrypted, detached or not a JSON object."
    ]
    payloadText: NotRequired[Annotated[str, "A payload that is not a JSON object, as text."]]
    signature: SignatureCheck
    times: Times
    disclosures: Annotated[list[Disclosed], "An SD-JWT's disclosures, in order."]
    findings: Annotated[list[Finding], "What is wrong or unusual."]


MessageKind = Literal[
    "jwt",
    "authorization_request",
    "authorization_response",
    "token_request",
    "token_response",
    "oauth_error",
    "oauth_message",
    "server_metadata",
    "jwks",
    "certificate",
    "saml_request",
    "saml_response",
    "saml_logout",
    "saml_artifact",
    "saml_metadata",
    "webauthn_options",
    "webauthn_registration",
    "webauthn_authentication",
    "scim_message",
    "credential_offer",
    "presentation_request",
    "trace",
]
# Some clients parse text that is JSON, and send the object.
MessageText = Annotated[
    str | dict[str, Any],
    Meta(extra_json_schema={"type": "string"}),
    "The message as you hold it: a URL, form, curl command, HTTP, JSON, XML, Base64, PEM or HAR.",
]
MessageKey = Annotated[
    str | dict[str, Any] | None,
    Meta(extra_json_schema={"type": "string"}),
    "The signer's public key: a JWK, a JWK Set, PEM or SAML metadata. Never send a secret.",
]
_Name = Annotated[str, Meta(max_length=2048)] | None
IssuerName = Annotated[_Name, "The issuer or entity ID that you expect."]
AudienceName = Annotated[_Name, "The audience that you expect. For WebAuthn, your origin."]
Nonce = Annotated[_Name, "The nonce, SAML request ID or WebAuthn challenge that you sent."]
At = Annotated[_Name, "When it was received, in ISO 8601. Now by default."]


class InspectRequest(TypedDict):
    text: MessageText
    key: NotRequired[MessageKey]
    issuer: NotRequired[IssuerName]
    audience: NotRequired[AudienceName]
    nonce: NotRequired[Nonce]
    at: NotRequired[At]


class InspectedMessage(TypedDict):
    kind: MessageKind
    summary: Annotated[str, "What this is, and the main thing that is wrong with it."]
    decoded: Annotated[dict[str, Any], "Its contents, with every layer of encoding removed."]
    signature: NotRequired[SignatureCheck]
    findings: Annotated[list[Finding], "Worst first."]
    steps: Annotated[list[StepPlace], "Where it travels, best first. For a trace, where it failed."]
    parts: Annotated[list[dict[str, Any]], "The messages inside it, each in this same form."]
