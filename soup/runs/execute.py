"""Checks what a visitor asks for and runs it. The form and the API both come through here."""

from collections.abc import Mapping

from catalog import ids, queries
from soup.runs import models
from soup.runs import registry as directory
from soup.runs.engine import outcomes as playing
from soup.runs.engine.inputs import BadInput
from soup.runs.engine.runner import Runner


class NotExecutable(Exception):
    pass


def runner_of(flow: queries.CatalogFlow) -> Runner:
    key = _key(flow)
    if obstacle := directory.obstacle(*key):
        raise NotExecutable(f"The flow {'/'.join(key)} is not executable: {obstacle}.")
    return directory.load(*key)


def start(flow: queries.CatalogFlow, variant_id: str, typed: Mapping[str, str]) -> models.Saved:
    runner = runner_of(flow)
    variant = runner.variants.get(ids.key(variant_id))
    if variant is None and variant_id.strip():
        raise _unknown("variant", variant_id, list(runner.variants))
    names = [field.name for field in runner.inputs]
    for name in typed:
        if name not in names:
            raise _unknown("input", name, names)
    inputs = {field.name: field.clean(typed.get(field.name, "")) for field in runner.inputs}
    return models.save(playing.play(*_key(flow), variant, inputs))


def _key(flow: queries.CatalogFlow) -> tuple[str, str]:
    return ids.key(flow.protocol), ids.key(flow.id)


def _unknown(kind: str, name: str, known: list[str]) -> BadInput:
    offer = f"It has: {', '.join(known)}." if known else "It has none."
    return BadInput(f"This flow has no {kind} {name[: ids.MAX_LENGTH]!r}. {offer}")
