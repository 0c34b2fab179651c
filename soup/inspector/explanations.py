"""Lists a message's fields, each with what the catalog says of it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from typing import Any, NamedTuple

from catalog import glossary, prose, queries, records
from catalog.models import StepType, TermKind
from catalog.storage.memo import memoised
from soup.inspector.reading import Reading

# A parameter's term explains a header if it cites one of these.
_JOSE = {"rfc7515", "rfc7516", "rfc7518", "rfc7519", "rfc7797"}


class Explanation(NamedTuple):
    markdown: str
    path: str

    @property
    def text(self) -> str:
        return prose.first_sentence(self.markdown)


@dataclass(frozen=True)
class Member:
    name: str
    value: Any
    explanation: Explanation | None
    # How many objects it is inside. An object's own members follow it.
    depth: int = 0
    is_object: bool = False
    time: datetime | None = None

    @property
    def value_text(self) -> str:
        return "" if self.is_object else json.dumps(self.value, ensure_ascii=False)


class MemberGroup(NamedTuple):
    title: str
    members: list[Member]
    json: dict[str, Any]


def groups(reading: Reading) -> list[MemberGroup]:
    decoded = reading.decoded
    if reading.kind != "jwt":
        known = _of_step(*reading.steps[0].split("/")) if reading.steps else {}
        return [MemberGroup("Fields", list(_members(decoded, known, 0)), decoded)]
    times = {name: datetime.fromisoformat(time) for name, time in decoded["times"].items()}
    header_terms, claim_terms = _of_tokens()
    header = [Member(n, value, header_terms.get(n)) for n, value in decoded["header"].items()]
    found = [MemberGroup("Header", header, decoded["header"])]
    if (payload := decoded["payload"]) is not None:
        claims = [Member(n, v, claim_terms.get(n), time=times.get(n)) for n, v in payload.items()]
        found.append(MemberGroup("Payload", claims, payload))
    return found


def _members(parent: dict[str, Any], known: dict[str, Explanation], depth: int) -> Iterator[Member]:
    for name, value in parent.items():
        are_objects = isinstance(value, list) and any(isinstance(item, dict) for item in value)
        for item in value if are_objects else [value]:
            is_object = bool(item) and isinstance(item, dict)
            yield Member(name, item, known.get(name), depth, is_object)
            if is_object:
                yield from _members(item, known, depth + 1)


@memoised(size=64)
def _of_step(protocol_id: str, flow_id: str, step_id: str) -> dict[str, Explanation]:
    """By the written terms, or else by the step and by those that build and check its message."""
    known: dict[str, Explanation] = {}
    with suppress(queries.NotFound):
        flow = queries.flow(protocol_id, flow_id)
        place = flow.steps.index(queries.find_step(flow, step_id))
        around = (flow.steps[:place][::-1], flow.steps[place + 1 :])
        inner = [
            s for side in around for s in takewhile(lambda s: s.type == StepType.INTERNAL, side)
        ]
        for step in [*inner[::-1], flow.steps[place]]:
            path = f"{flow.path}#step-{step.id}"
            known |= {each.name: Explanation(each.description, path) for each in step.parameters}
        # A message and what is in it each have one, and a step describes only one of them.
        known.pop("ID", None)
    for kind in (TermKind.CLAIM, TermKind.CONCEPT, TermKind.PARAMETER):
        for term in glossary.terms():
            if term.kind == kind and term.applies_to(protocol_id):
                names = (term.name, *term.aliases) if kind == TermKind.PARAMETER else (term.name,)
                explanation = Explanation(term.description, term.path)
                is_better = kind == TermKind.PARAMETER
                known |= {name: explanation for name in names if is_better or name not in known}
    return known


@memoised(size=1)
def _of_tokens() -> tuple[dict[str, Explanation], dict[str, Explanation]]:
    """Those of a header and those of a payload, by name."""
    # A draft specification hides a term's citation, but the term is still a header's.
    jose = {term.id for term in glossary.terms(drafts=True) if records.spec_ids(term) & _JOSE}
    header, claims = {}, {}
    for term in glossary.terms():
        if term.kind == TermKind.CLAIM:
            claims[term.name] = Explanation(term.description, term.path)
        elif term.kind == TermKind.PARAMETER and term.id in jose:
            header[term.name] = Explanation(term.description, term.path)
    return header, claims
