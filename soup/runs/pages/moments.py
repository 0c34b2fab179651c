"""All that a recording holds, in the order that it happened, for the timeline."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from catalog import records
from soup.inspector.pages.timeline import Moment
from soup.runs.engine.recording import Note, Recording, Token
from soup.runs.pages import copying, messages


@dataclass(frozen=True, kw_only=True)
class RunMoment(Moment):
    """A message or a note."""

    position: int
    message: messages.ShownMessage | None = None
    note: Note | None = None
    # What to know before sending a request again.
    warning: str = ""
    # The JWTs that are first seen here, each with its number in the run.
    tokens: list[tuple[int, Token]] = field(default_factory=list)


def of(recording: Recording, flow: records.FlowRecord | None) -> list[RunMoment]:
    ending = recording.ending.position if recording.ending else None
    moments = sorted(_moments(recording, flow), key=lambda moment: moment.position)
    _attach_tokens(moments, recording.tokens)
    return [replace(moment, is_ending=moment.position == ending) for moment in moments]


def refused_tokens(recording: Recording) -> list[Token]:
    """Those in the request whose refusal ended the run."""
    ending = recording.ending.position if recording.ending else None
    refused = [each.request for each in recording.exchanges if each.response_position == ending]
    return [token for token in recording.tokens if token.value in str(refused)]


def _moments(recording: Recording, flow: records.FlowRecord | None) -> Iterator[RunMoment]:
    named = {step.id: {p.name for p in step.parameters} for step in (flow.steps if flow else ())}
    for each in recording.exchanges:
        sent = messages.request(each.request, named.get(each.step, set()))
        received = messages.response(each.response, sent, named.get(each.response_step, set()))
        warning = copying.warning(each.request, recording.exchanges)
        yield RunMoment(
            each.step, each.aside, position=each.position, message=sent, warning=warning
        )
        yield RunMoment(
            each.response_step, each.aside, position=each.response_position, message=received
        )
    for other in recording.messages:
        shown = messages.other(other)
        yield RunMoment(other.step, other.aside, position=other.position, message=shown)
    for note in recording.notes:
        yield RunMoment(note.step, position=note.position, note=note)


def _attach_tokens(moments: list[RunMoment], tokens: list[Token]) -> None:
    """An aside is folded away, so a token goes with the flow's own message if it is in one."""
    for number, token in enumerate(tokens, 1):
        if token.value.count(".") != 2:
            continue
        for moment in sorted(moments, key=lambda moment: bool(moment.aside)):
            text = moment.message.raw if moment.message else str(moment.note)
            if token.value in text:
                moment.tokens.append((number, token))
                break
