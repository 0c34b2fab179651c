"""A whole trace as one reading, whose parts are its messages."""

from dataclasses import dataclass, field, replace
from typing import Any

from catalog import records
from catalog.models import StepType
from catalog.queries import CatalogFlow
from soup.inspector.expected import Expected
from soup.inspector.findings import iso
from soup.inspector.reading import Reading, by, lead
from soup.inspector.trace import matching, oauth_links, other_links, pinning, reduction, refusals
from soup.inspector.trace.files import Capture
from soup.inspector.trace.sighting import Sighting

MAX_MESSAGES = 100


@dataclass
class Trace(Reading):
    seen: list[Sighting] = field(default_factory=list)
    flow: CatalogFlow | None = None
    # The step of each message that is the flow's.
    placed: dict[Sighting, str] = field(default_factory=dict)
    # The steps of which only an HTTP status was seen, by their requests.
    bare_replies: dict[Sighting, str] = field(default_factory=dict)
    failed: Sighting | None = None
    failed_step: str | None = None

    @property
    def summary(self) -> str:
        worst = self.worst
        if self.failed or not self.seen or not worst:
            return f"{self.what}. {lead(worst) if worst else 'No failure was seen.'}"
        return f"{self.what}. No failure was seen, but along the way: {lead(worst)}"


def read(capture: Capture, expected: Expected, *, fixed_time: bool) -> Trace:
    """Each message is checked at the time that it was recorded, unless the time is fixed."""
    every = reduction.sightings(capture, replace(expected, in_trace=True), fixed_time)
    seen = every[-MAX_MESSAGES:]
    for index, each in enumerate(seen):
        each.follows = each.follows if each.follows in seen else None
        oauth_links.link(each, seen[:index], seen[index + 1 :])
        other_links.link(each, seen[:index])
    refusals.check(seen)
    count = f"{len(seen)} identity message{'s' * (len(seen) != 1)}"
    trace = Trace("trace", "trace", f"A {capture.format} with {count}", {}, [], seen=seen)
    trace.parts = [each.reading for each in seen]
    trace.failed = pinning.failure(seen)
    flows = matching.flows(seen, trace.failed)
    if flows:
        _match(trace, flows)
    _collect_findings(trace, capture, len(every))
    trace.decoded = {
        "format": capture.format,
        "requests": capture.size,
        "flows": [f"{flow.protocol}/{flow.id}" for flow in flows],
        "failedAt": trace.failed_step,
        "notSeen": [step.id for step in _unseen(trace)],
        "messages": [_heading(each, trace.placed.get(each)) for each in seen],
    }
    return trace


def _match(trace: Trace, flows: list[CatalogFlow]) -> None:
    trace.flow = flow = flows[0]
    trace.what += f', of the flow "{flow.name}"'
    trace.placed = matching.place(trace.seen, flow)
    for each, step_id in trace.placed.items():
        each.reading.steps.insert(0, records.step_path(flow, step_id))
        reply = matching.response_to(flow, step_id)
        if (
            reply
            and 0 < each.status < 400
            and not any(a.envelope.is_response for a in each.answers)
        ):
            trace.bare_replies[each] = reply
    if trace.failed:
        trace.failed_step = pinning.failed_step(trace.failed, flow, trace.placed)
    if trace.failed_step:
        trace.steps.append(records.step_path(flow, trace.failed_step))
    named = [step for each in trace.seen for step in each.reading.steps]
    for other in flows[bool(trace.failed_step) :]:
        start = records.step_path(other, "")
        trace.steps += [step for step in named if step.startswith(start)][:1]


def _collect_findings(trace: Trace, capture: Capture, count: int) -> None:
    findings = trace.findings
    if trace.failed:
        fault, where = pinning.fault_of(trace.failed), by("at", trace.failed.envelope.url)
        for number, step in enumerate(trace.flow.steps if trace.flow else [], 1):
            where = f' at step {number}, "{step.name}"' if step.id == trace.failed_step else where
        findings.add("failed", f"It fails{where}: {lead(fault)}", fault.get("reference"))
    for part in trace.parts:
        for finding in part.every_finding():
            if finding["severity"] != "note":
                findings.include(finding)
    for fault_text in capture.faults:
        findings.add("message_unreadable", fault_text)
    if count > MAX_MESSAGES:
        findings.add("trace_long", f"Of {count} messages, only the last {MAX_MESSAGES} were read.")
    if not trace.seen:
        findings.add(
            "trace_empty",
            "No request in it is about identity. Turn on Preserve log before the sign-in begins, "
            "and record any window that it opens.",
        )
    elif unseen := _unseen(trace):
        names = "; ".join(step.name for step in unseen)
        findings.add(
            "not_seen",
            f"These steps were not seen: {names}. A browser does not see what servers send each "
            "other, and the pages where a user signs in are left out.",
        )
    if any(each.role == "token_request" and each.status == 200 for each in trace.seen) and not any(
        each.role == "token_response" for each in trace.seen
    ):
        findings.add("not_seen", "The token response's body was not recorded.")


def _unseen(trace: Trace) -> list[records.StepRecord]:
    """The flow's messages that the trace lacks, up to where it failed."""
    shown, unseen = {*trace.placed.values(), *trace.bare_replies.values()}, []
    for step in trace.flow.steps if trace.flow else []:
        if step.id == trace.failed_step:
            break
        if step.type != StepType.INTERNAL and step.id not in shown:
            unseen.append(step)
    return unseen


def _heading(sighting: Sighting, step_id: str | None) -> dict[str, Any]:
    envelope = sighting.envelope
    heading = {
        "kind": sighting.reading.kind,
        "step": step_id,
        "time": sighting.time and iso(sighting.time),
        "method": envelope.method,
        "url": envelope.url,
        "status": envelope.status if envelope.is_response else sighting.status,
    }
    return {name: value for name, value in heading.items() if value}
