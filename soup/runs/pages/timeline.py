"""Arranges a recording as cards, one for each visit to a step, in the order that things happened.

The flow is read as it is now, so any step of the recording may have moved or gone.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from catalog import records
from catalog.models import StepType
from catalog.pages.steps import ShownStep, steps
from soup.runs.engine.recording import Note, Recording, Token
from soup.runs.pages import messages


@dataclass(frozen=True)
class Moment:
    """A message or a note."""

    position: int
    step_id: str
    aside: str = ""
    message: messages.ShownMessage | None = None
    note: Note | None = None
    # The JWTs that are first seen here, each with its number in the run.
    tokens: list[tuple[int, Token]] = field(default_factory=list)


@dataclass(frozen=True)
class Card:
    step_id: str
    anchor: str
    step: ShownStep | None
    moments: list[Moment]
    is_ending: bool = False
    reached: bool = True

    @property
    def name(self) -> str:
        return self.step.record.name if self.step else self.step_id.replace("_", " ").capitalize()


def cards(recording: Recording, flow: records.FlowRecord | None) -> list[Card]:
    known = {step.record.id: step for step in steps(flow)} if flow else {}
    moments = sorted(_moments(recording, known), key=lambda moment: moment.position)
    _attach_tokens(moments, recording.tokens)
    visited = {moment.step_id for moment in moments}
    silent = [step for step in known.values() if step.record.id not in visited]
    ending = recording.ending.position if recording.ending else None
    made: list[Card] = []

    def add_silent_before(number: float) -> None:
        while silent and silent[0].number < number:
            step = silent.pop(0)
            # A message always leaves a trace, but what a server does alone leaves none.
            going = all(card.reached for card in made[-1:]) and not any(c.is_ending for c in made)
            reached = going and step.record.type == StepType.INTERNAL
            made.append(Card(step.record.id, f"step-{step.record.id}", step, [], reached=reached))

    for step_id, group in groupby(moments, lambda moment: moment.step_id):
        visit, step = list(group), known.get(step_id)
        if step:
            add_silent_before(step.number)
        again = any(card.step_id == step_id for card in made)
        anchor = f"again-{len(made)}" if again else f"step-{step_id}"
        made.append(Card(step_id, anchor, step, visit, any(m.position == ending for m in visit)))
    add_silent_before(float("inf"))
    return made


def _moments(recording: Recording, known: dict[str, ShownStep]) -> Iterator[Moment]:
    def named(step_id: str) -> set[str]:
        return {p.record.name for p in known[step_id].parameters} if step_id in known else set()

    for each in recording.exchanges:
        sent = messages.request(each.request, named(each.step))
        received = messages.response(each.response, sent, named(each.response_step))
        yield Moment(each.position, each.step, each.aside, sent)
        yield Moment(each.response_position, each.response_step, each.aside, received)
    for other in recording.messages:
        yield Moment(other.position, other.step, other.aside, messages.other(other))
    for note in recording.notes:
        yield Moment(note.position, note.step, note=note)


def _attach_tokens(moments: list[Moment], tokens: list[Token]) -> None:
    """An aside is folded away, so a token goes with the flow's own message if it is in one."""
    for number, token in enumerate(tokens, 1):
        if token.value.count(".") != 2:
            continue
        for moment in sorted(moments, key=lambda moment: bool(moment.aside)):
            text = moment.message.raw if moment.message else str(moment.note)
            if token.value in text:
                moment.tokens.append((number, token))
                break
