"""Checks what a visitor asks for and runs it. The form, the API and the tool all use this."""

from collections.abc import Mapping

from django.utils import timezone

from catalog import ids, queries
from soup.runs import models, registry, syncing
from soup.runs.engine import outcomes
from soup.runs.engine.inputs import BadInput
from soup.runs.engine.recording import RecordedVariant, Recording
from soup.runs.engine.run import Run, Watch
from soup.runs.engine.runner import Runner


class NotExecutable(Exception):
    pass


def runner_of(flow: queries.CatalogFlow) -> Runner:
    key = _key(flow)
    if obstacle := registry.obstacle(*key):
        raise NotExecutable(f"The flow {'/'.join(key)} is not executable: {obstacle}.")
    return registry.load(*key)


def execute(
    flow: queries.CatalogFlow, variant_id: str, typed: Mapping[str, str], watch: Watch = None
) -> models.SavedRun:
    runner = runner_of(flow)
    variant = runner.variants.get(ids.key(variant_id))
    if variant is None and variant_id.strip():
        raise _unknown("variant", variant_id, list(runner.variants))
    names = [field.name for field in runner.inputs]
    for name in typed:
        if name not in names:
            raise _unknown("input", name, names)
    inputs = {field.name: field.clean(typed.get(field.name, "")) for field in runner.inputs}
    protocol_id, flow_id = _key(flow)
    run = Run(registry.rules(protocol_id), variant, inputs, watch)
    with syncing.postponed():
        recording = _record(protocol_id, flow_id, runner, run)
    return models.save(recording)


def _record(protocol_id: str, flow_id: str, runner: Runner, run: Run) -> Recording:
    variant, started = run.variant, timezone.now()
    outcome, explanation, ending = outcomes.play(runner, run, f"{protocol_id}/{flow_id}")
    return Recording(
        protocol_id=protocol_id,
        flow_id=flow_id,
        variant=RecordedVariant(variant.id, variant.title, variant.story, variant.lesson)
        if variant
        else None,
        inputs=run.inputs,
        started=started,
        outcome=outcome,
        explanation=explanation,
        ending=ending,
        exchanges=run.exchanges,
        notes=run.notes,
        tokens=list(run.tokens.values()),
        messages=run.messages,
    )


def _key(flow: queries.CatalogFlow) -> tuple[str, str]:
    return ids.key(flow.protocol), ids.key(flow.id)


def _unknown(kind: str, name: str, known: list[str]) -> BadInput:
    offer = f"It has: {', '.join(known)}." if known else "It has none."
    return BadInput(f"This flow has no {kind} {name[: ids.MAX_LENGTH]!r}. {offer}")
