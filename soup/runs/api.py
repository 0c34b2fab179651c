from typing import Any

import msgspec
from django.conf import settings
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import cache_control
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog import queries
from catalog.schemas import REFUSAL
from soup.runs import models, schemas
from soup.runs.engine.inputs import BadInput
from soup.runs.engine.recording import NoteKind
from soup.runs.execute import NotExecutable, execute

_STATUSES: dict[type[Exception], int] = {
    BadInput: 400,
    queries.NotFound: 404,
    models.Gone: 404,
    NotExecutable: 422,
}
_LIMITED = OpenApiResponse(REFUSAL, "Over the rate limit. See Retry-After.")


class _Order(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    protocol_id: str
    flow_id: str
    variant: str | None = None
    inputs: dict[str, str] | None = None


@extend_schema(tags=["sandbox"])
@method_decorator(cache_control(no_store=True), name="dispatch")
class _SandboxView(APIView):
    def handle_exception(self, exc: Exception) -> Response:
        if status := _STATUSES.get(type(exc)):
            return Response({"detail": str(exc)}, status)
        return super().handle_exception(exc)


class Runs(_SandboxView):
    @extend_schema(
        operation_id="startRun",
        request={"application/json": schemas.ORDER},
        responses={
            201: OpenApiResponse(schemas.RUN, "The finished run, whatever its outcome."),
            400: OpenApiResponse(REFUSAL, "The body, variant or an input is wrong."),
            404: OpenApiResponse(REFUSAL, "No such flow. Names the closest ids."),
            422: OpenApiResponse(REFUSAL, "The flow is not executable. Says why."),
            429: _LIMITED,
        },
    )
    def post(self, request: Request) -> Response:
        """Runs an executable flow against the sandbox, and records it."""
        try:
            order = msgspec.convert(request.data, _Order)
        except msgspec.ValidationError as error:
            shape = "Send protocolId and flowId, and if you like variant and inputs."
            raise BadInput(f"{str(error)[:200]}. {shape}") from None
        flow = queries.flow(order.protocol_id, order.flow_id)
        saved = execute(flow, order.variant or "", order.inputs or {})
        location = f"{settings.BASE_URL}{reverse('api-run', args=[saved.id])}"
        return Response(_describe(saved), 201, headers={"Location": location})


class OneRun(_SandboxView):
    @extend_schema(
        operation_id="getRun",
        responses={
            200: schemas.RUN,
            404: OpenApiResponse(REFUSAL, "The run is unknown, or has expired."),
            429: _LIMITED,
        },
    )
    def get(self, request: Request, run_id: str) -> Response:
        """A recorded run."""
        return Response(_describe(models.load(run_id)))


def _describe(saved: models.SavedRun) -> dict[str, Any]:
    run, ending = saved.recording, saved.recording.ending
    return {
        "id": saved.id,
        "url": saved.url,
        "harUrl": f"{settings.BASE_URL}{reverse('run-har', args=[saved.id])}",
        "protocolId": run.protocol_id,
        "flowId": run.flow_id,
        "variant": run.variant.id if run.variant else None,
        "inputs": run.inputs,
        "startedAt": run.started,
        "expiresAt": saved.expires_at,
        "outcome": run.outcome,
        "explanation": run.explanation,
        "endedBy": ending
        and {"step": ending.step, "error": ending.error, "description": ending.description},
        "exchanges": [
            {
                "step": exchange.step,
                "responseStep": exchange.response_step,
                "aside": exchange.aside or None,
                "request": msgspec.to_builtins(exchange.request),
                "response": msgspec.to_builtins(exchange.response),
            }
            for exchange in run.exchanges
        ],
        "messages": [
            {
                "step": message.step,
                "aside": message.aside or None,
                "transport": message.transport,
                "name": message.name,
                "values": message.values,
                "standIn": message.stand_in or None,
                "body": message.body,
            }
            | ({"encoding": message.encoding} if message.encoding else {})
            for message in run.messages
        ],
        "checks": [
            {
                "step": n.step,
                "rule": n.text,
                "passed": n.kind is NoteKind.PASSED,
                "values": n.values,
            }
            for n in run.notes
            if n.kind in (NoteKind.PASSED, NoteKind.REFUSED)
        ],
        "tokens": [{"name": token.name, "value": token.value} for token in run.tokens],
    }
