from catalog.mcp_tools import refusing
from mcp_endpoint import tool
from soup.inspector import results
from soup.inspector.findings import UnreadableInput
from soup.inspector.result_types import (
    At,
    AudienceName,
    InspectedMessage,
    IssuerName,
    MessageKey,
    MessageText,
    Nonce,
)


@tool(
    title="Inspect a message or a failed sign-in",
    description=(
        "Recognise, decode and check an OAuth, OpenID Connect, SAML, WebAuthn or SCIM message, a "
        "token, metadata, keys or a certificate. Given a HAR file, find the step where the "
        "sign-in failed. signature.verified is about the signature alone: read summary and "
        "findings. Nothing is stored, logged or fetched."
    ),
    read_only=True,
    destructive=False,
    idempotent=True,
    open_world=False,
)
def inspect_message(
    text: MessageText,
    key: MessageKey = None,
    issuer: IssuerName = None,
    audience: AudienceName = None,
    nonce: Nonce = None,
    at: At = None,
) -> InspectedMessage:
    with refusing(UnreadableInput):
        return results.inspect_message(
            {
                "text": text,
                "key": key,
                "issuer": issuer,
                "audience": audience,
                "nonce": nonce,
                "at": at,
            }
        )
