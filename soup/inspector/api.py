import msgspec
from django.utils.decorators import method_decorator
from django.views.decorators.cache import cache_control
from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.api import REFUSAL
from mcp_endpoint.shared import schema_of
from soup.inspector import results
from soup.inspector.jwt.inspection import UnreadableInput, inspect_token
from soup.inspector.result_types import (
    DecodedToken,
    DecodeRequest,
    InspectedMessage,
    InspectRequest,
)

_EXAMPLE: DecodeRequest = {
    "token": "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJkZW1vIn0.EgKPb1UuQKyqHPmVvsEIL8UD8PyQR6MigG2SFA7z-kM",
    "key": "an example secret, of 32 bytes or more",
}
_MESSAGE: InspectRequest = {"text": "https://app.example/callback?error=access_denied&state=af0i"}


@method_decorator(cache_control(no_store=True), name="dispatch")
class DecodeView(APIView):
    """Decodes a token and checks its signature, as the `decode_jwt` tool does. Nothing is kept."""

    @extend_schema(
        operation_id="decodeJwt",
        summary="Decode a token and check its signature",
        request={"application/json": schema_of(DecodeRequest, "listed")},
        examples=[OpenApiExample("A token and its secret", _EXAMPLE, request_only=True)],
        responses={
            200: OpenApiResponse(schema_of(DecodedToken), "What could be read, valid or not."),
            400: OpenApiResponse(REFUSAL, "The body, or the token's header, cannot be read."),
        },
    )
    def post(self, request: Request) -> Response:
        match request.data:
            case {"token": str(token), "key": str() | dict() | None as key, **others} if not others:
                pass
            case {"token": str(token), **others} if not others:
                key = ""
            case _:
                raise ParseError(
                    'Send a JSON object with the string "token" and, if you like, "key": '
                    "a string, or a JWK or JWK Set as an object."
                )
        try:
            return Response(inspect_token(token, key))
        except UnreadableInput as error:
            raise ParseError(str(error)) from None


@method_decorator(cache_control(no_store=True), name="dispatch")
class InspectView(APIView):
    """Explains a message or a trace, as the `inspect_message` tool does. Nothing is kept."""

    @extend_schema(
        operation_id="inspectMessage",
        summary="Explain any identity message, or a recorded sign-in",
        request={"application/json": schema_of(InspectRequest, "listed")},
        examples=[OpenApiExample("A callback with an error", _MESSAGE, request_only=True)],
        responses={
            200: OpenApiResponse(schema_of(InspectedMessage), "What it is, sound or not."),
            400: OpenApiResponse(REFUSAL, "It was not recognised, or is past a limit."),
        },
    )
    def post(self, request: Request) -> Response:
        try:
            asked = msgspec.convert(request.data, InspectRequest)
            if len(asked) < len(request.data):
                raise ParseError(f"The members are {', '.join(InspectRequest.__annotations__)}.")
            return Response(results.inspect_message(asked))
        except (msgspec.ValidationError, UnreadableInput) as error:
            raise ParseError(str(error)) from None
