"""A run as the JSON that the API and the tools both return."""

from typing import Any
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.urls import reverse

from catalog import ids
from soup.runs import contents, registry
from soup.runs import result_types as types
from soup.runs.engine.inputs import BadInput
from soup.runs.engine.recording import Exchange, NoteKind, RecordedMessage, Recording
from soup.runs.models import SavedRun


def summary(saved: SavedRun) -> types.RunSummary:
    """Small enough for a model to read after every run."""
    run = saved.recording
    sent: list[Exchange | RecordedMessage] = [*run.exchanges, *run.messages]
    flow = run.protocol_id, run.flow_id
    variants = registry.load(*flow).variants if registry.is_available(*flow) else {}
    return {
        **_heading(saved, run),
        "exchanges": [line(each) for each in sorted(sent, key=lambda each: each.position)],
        "variants": {id: f"What if {variant.title}?" for id, variant in variants.items()},
    }


def line(sent: Exchange | RecordedMessage) -> str:
    if isinstance(sent, RecordedMessage):
        return f"{sent.step}: {sent.name} over {sent.transport}"
    path = urlsplit(sent.request.url).path
    return f"{sent.step}: {sent.request.method} {path} -> {sent.response.status}"


def whole(saved: SavedRun, step: str | None = None) -> types.WholeRun:
    run = _at_step(saved.recording, step) if step and step.strip() else saved.recording
    return {
        **_heading(saved, run),
        "harUrl": f"{settings.BASE_URL}{reverse('run-har', args=[saved.id])}",
        "protocolId": run.protocol_id,
        "flowId": run.flow_id,
        "variant": run.variant.id if run.variant else None,
        "inputs": run.inputs,
        "startedAt": run.started,
        "expiresAt": saved.expires_at,
        "exchanges": [
            {
                "step": exchange.step,
                "responseStep": exchange.response_step,
                "aside": exchange.aside or None,
                "request": msgspec.to_builtins(exchange.request)
                | _decoded(exchange.request, exchange.aside),
                "response": msgspec.to_builtins(exchange.response)
                | _decoded(exchange.response, exchange.aside),
            }
            for exchange in run.exchanges
        ],
        "messages": [_message(message) for message in run.messages],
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
    }


def _heading(saved: SavedRun, run: Recording) -> types.RunHeading:
    ending = run.ending
    return {
        "id": saved.id,
        "url": saved.url,
        "outcome": run.outcome,
        "explanation": run.explanation,
        "endedBy": {"step": ending.step, "error": ending.error, "description": ending.description}
        if ending
        else None,
        "tokens": [{"name": token.name, "value": token.value} for token in run.tokens],
    }


def _message(message: RecordedMessage) -> types.RunMessage:
    described: types.RunMessage = {
        "step": message.step,
        "aside": message.aside or None,
        "transport": message.transport,
        "name": message.name,
        "values": message.values,
        "standIn": message.stand_in or None,
        "body": message.body,
    }
    if message.encoding:
        described["encoding"] = message.encoding
    if decoded := _decoded(message, message.aside):
        described["decoded"] = decoded["decoded"]
    return described


def _decoded(message: contents.Http | RecordedMessage, aside: str) -> dict[str, Any]:
    """A model can neither inflate a SAML request nor read CBOR."""
    layers = [] if aside else [layer for layer in contents.layers(message) if layer.encoding]
    return {"decoded": {layer.field: layer.content for layer in layers}} if layers else {}


def _at_step(run: Recording, step: str) -> Recording:
    """What happened at one step, with the tokens that appear there."""
    key = ids.key(step)
    happened = [
        *((exchange.position, exchange.step) for exchange in run.exchanges),
        *((exchange.response_position, exchange.response_step) for exchange in run.exchanges),
        *((message.position, message.step) for message in run.messages),
        *((note.position, note.step) for note in run.notes),
    ]
    known = list(dict.fromkeys(id for _, id in sorted(happened)))
    if key not in known:
        wanted = key[: ids.MAX_LENGTH]
        raise BadInput(f"This run has no step {wanted!r}. It has: {', '.join(known)}.")
    exchanges = [each for each in run.exchanges if key in (each.step, each.response_step)]
    messages = [each for each in run.messages if each.step == key]
    notes = [each for each in run.notes if each.step == key]
    text = msgspec.json.encode([exchanges, messages, notes]).decode()
    tokens = [token for token in run.tokens if token.value in text]
    return msgspec.structs.replace(
        run, exchanges=exchanges, messages=messages, notes=notes, tokens=tokens
    )
