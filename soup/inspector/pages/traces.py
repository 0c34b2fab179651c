"""Arranges a trace for templates/inspector/trace.html."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from soup.inspector import results
from soup.inspector.pages import reports, timeline
from soup.inspector.trace import pinning
from soup.inspector.trace.sighting import Sighting
from soup.inspector.trace.traces import Trace

_ASIDE = "Not of this flow"


@dataclass(frozen=True, kw_only=True)
class TraceMoment(timeline.Moment):
    """A message with its report, a status that is all that was seen of one, or the failure."""

    sighting: Sighting | None = None
    report: dict[str, Any] | None = None
    status: int = 0


def report(trace: Trace) -> dict[str, Any]:
    cards = timeline.cards(list(_moments(trace)), trace.flow)
    fault = pinning.fault_of(trace.failed) if trace.failed else None
    return {
        "reading": trace,
        "cards": cards,
        "ending_card": next((card for card in cards if card.is_ending), None),
        "fault": fault,
        "findings": [each for each in reports.findings(trace) if each["code"] != "failed"],
        "others": results.listed_steps(trace)[1:],
    }


def _moments(trace: Trace) -> Iterator[TraceMoment]:
    order = [step.id for step in trace.flow.steps] if trace.flow else []
    allowance = min(reports.MOST_LAID_OUT, 5 * reports.MOST_LAID_OUT // (len(trace.seen) or 1))
    step_id = next(iter(trace.placed.values()), "messages")
    for each in trace.seen:
        step_id = trace.placed.get(each, step_id)
        aside = _ASIDE * (bool(trace.placed) and each not in trace.placed)
        shown = reports.report(each.reading, allowance)
        moments = [TraceMoment(step_id, aside, sighting=each, report=shown)]
        if each is trace.failed and (ending := trace.failed_step):
            is_earlier = order.index(ending) < order.index(step_id)
            moments.insert(0 if is_earlier else 1, TraceMoment(ending, is_ending=True))
        elif reply := trace.bare_replies.get(each):
            moments.append(TraceMoment(reply, status=each.status))
        yield from moments
