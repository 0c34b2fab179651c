from typing import Any

from mcp_endpoint import ToolCall, ToolError, tool
from soup.inspector.jwt.inspection import UnreadableInput, inspect_token
from soup.inspector.schemas import DECODE_INPUT, DECODE_OUTPUT


@tool(
    title="Decode a JWT",
    description=(
        "Decode a JWT, JWS, JWE or SD-JWT, check its signature and explain what is wrong with it. "
        "The signature is checked with the public key you supply, or else with this sandbox's "
        "keys. signature.verified is about the signature alone: read findings for expiry and "
        "other faults. The token is not stored or logged, and nothing it names is fetched."
    ),
    input_schema=DECODE_INPUT,
    output_schema=DECODE_OUTPUT,
    read_only=True,
    destructive=False,
    idempotent=True,
    open_world=False,
)
def decode_jwt(call: ToolCall) -> dict[str, Any]:
    try:
        return inspect_token(call.arguments["token"], call.arguments.get("key"))
    except UnreadableInput as error:
        raise ToolError(str(error)) from None
