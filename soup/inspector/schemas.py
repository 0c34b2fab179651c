"""The JSON Schemas that `decode_jwt` and POST /api/jwt/decode/ share."""

from typing import Any, get_args

from soup.inspector.jwt.claims import TIME_CLAIMS
from soup.inspector.jwt.signatures import Status


def _field(type_: str | list[str], description: str, **keywords: Any) -> dict[str, Any]:
    return {"type": type_, "description": description, **keywords}


def _object(properties: dict[str, Any], optional: tuple[str, ...] = ()) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if name not in optional],
    }


DECODE_INPUT = _object(
    {
        "token": _field(
            "string",
            "A JWT, JWS, JWE or SD-JWT in compact form, up to 64 KiB. "
            "A Bearer prefix, quotes and line breaks are removed.",
        ),
        "key": _field(
            "string",
            "The issuer's public key as text: a JWK, a JWK Set, or a PEM public key or "
            "certificate. Without it, the sandbox's own keys are used. Never send a secret.",
        ),
    },
    optional=("key",),
) | {"additionalProperties": False}

_SIGNATURE = _object(
    {
        "verified": _field("boolean", "About the signature alone: an expired token can verify."),
        "status": _field("string", "The outcome of the check.", enum=list(get_args(Status))),
        "detail": _field("string", "The outcome, and its cause, in words."),
        "keySource": _field("string", "Whose key verified it.", enum=["sandbox", "supplied"]),
    },
    optional=("keySource",),
)
_DISCLOSURE = _object(
    {
        "name": _field(["string", "null"], "The claim's name; null for an array element."),
        "value": _field(
            ["string", "number", "boolean", "object", "array", "null"], "The disclosed value."
        ),
        "matched": _field("boolean", "Whether the token holds this disclosure's digest."),
    }
)
_FINDING = _object(
    {
        "code": _field("string", "A stable name, such as expired or alg_none."),
        "message": _field("string", "What was found, and why it matters."),
        "reference": _object({n: {"type": "string"} for n in ("spec", "section", "title", "url")}),
    },
    optional=("reference",),
)

DECODE_OUTPUT = _object(
    {
        "kind": _field("string", "The token's form.", enum=["jws", "unsecured", "jwe", "sd-jwt"]),
        "header": _field("object", "The JOSE header."),
        "payload": _field(
            ["object", "null"], "The claims; null when encrypted, detached or not a JSON object."
        ),
        "payloadText": _field("string", "A payload that is not a JSON object, as text."),
        "signature": _SIGNATURE,
        "times": _object(
            {name: _field("string", f"{name} in ISO 8601, UTC.") for name in TIME_CLAIMS},
            optional=TIME_CLAIMS,
        ),
        "disclosures": _field("array", "An SD-JWT's disclosures, in order.", items=_DISCLOSURE),
        "findings": _field("array", "What is wrong or unusual.", items=_FINDING),
    },
    optional=("payloadText",),
)
