from django.utils.decorators import method_decorator
from django.views.decorators.cache import cache_control
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.schemas import REFUSAL
from soup.inspector.jwt.inspection import UnreadableInput, inspect_token
from soup.inspector.schemas import DECODE_INPUT, DECODE_OUTPUT


@method_decorator(cache_control(no_store=True), name="dispatch")
class DecodeView(APIView):
    """Decodes a token and checks its signature, as the `decode_jwt` tool does. Nothing is kept."""

    @extend_schema(
        operation_id="decodeJwt",
        request={"application/json": DECODE_INPUT},
        responses={
            200: OpenApiResponse(DECODE_OUTPUT, "What could be read, valid or not."),
            400: OpenApiResponse(REFUSAL, "The body, or the token's header, cannot be read."),
        },
    )
    def post(self, request: Request) -> Response:
        match request.data:
            case {"token": str(token), "key": str() | None as key, **others} if not others:
                pass
            case {"token": str(token), **others} if not others:
                key = ""
            case _:
                raise ParseError(
                    'Send a JSON object with the string "token" and, if you like, the string '
                    '"key". A JWK goes in that string as text.'
                )
        try:
            return Response(inspect_token(token, key))
        except UnreadableInput as error:
            raise ParseError(str(error)) from None
