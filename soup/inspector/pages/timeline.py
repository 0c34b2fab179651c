"""Arranges a run or a trace as cards, one for each visit to a step, in the order of events.

The flow is read as it is now, so any step of a stored run may have moved or gone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from catalog import records
from catalog.models import StepType
from catalog.pages.steps import ShownStep, steps


@dataclass(frozen=True)
class Moment:
    """Something that happened at a step. A page adds what its own template shows of it."""

    step_id: str
    # Why it is there, if it is not one of the flow's own messages.
    aside: str = ""
    is_ending: bool = False


@dataclass(frozen=True)
class Card:
    step_id: str
    anchor: str
    step: ShownStep | None
    moments: list[Moment]
    reached: bool = True

    @property
    def name(self) -> str:
        return self.step.record.name if self.step else self.step_id.replace("_", " ").capitalize()

    @property
    def is_ending(self) -> bool:
        return any(moment.is_ending for moment in self.moments)


def cards(moments: Sequence[Moment], flow: records.FlowRecord | None) -> list[Card]:
    """What templates/timeline/walkthrough.html takes."""
    known = {step.record.id: step for step in steps(flow)} if flow else {}
    visited = {moment.step_id for moment in moments}
    silent = [step for step in known.values() if step.record.id not in visited]
    made: list[Card] = []

    def add_silent_before(number: float) -> None:
        while silent and silent[0].number < number:
            step = silent.pop(0)
            # A message always leaves a trace, but what a server does alone leaves none.
            going = all(card.reached for card in made[-1:]) and not any(c.is_ending for c in made)
            reached = going and step.record.type == StepType.INTERNAL
            made.append(Card(step.record.id, f"step-{step.record.id}", step, [], reached))

    for step_id, visit in groupby(moments, lambda moment: moment.step_id):
        if step := known.get(step_id):
            add_silent_before(step.number)
        again = any(card.step_id == step_id for card in made)
        anchor = f"again-{len(made)}" if again else f"step-{step_id}"
        made.append(Card(step_id, anchor, step, list(visit)))
    add_silent_before(float("inf"))
    return made
