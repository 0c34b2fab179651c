"""What can be found: one entry for each published protocol, flow, term and specification."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.urls import reverse

from catalog import glossary, models, prose, queries, records
from catalog.result_types import Kind
from catalog.search.words import gist, normal
from catalog.storage import digests

# All that `_flow` reads of a step. An edit to anything else leaves the flow's entry as it was.
_READ_OF_STEPS = {
    models.Step: ("slug", "name", "description", "sender", "receiver"),
    models.Parameter: ("name", "description", "example"),
    models.SecurityNote: ("text",),
    models.Reference: ("spec",),
}


@dataclass(frozen=True, slots=True)
class Passage:
    """Markdown that may be shown as a snippet."""

    text: str
    words: str
    step_id: str | None = None
    # The name of the flow or parameter that it describes, `normal`.
    subject: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    title: str
    # The `gist` of each.
    names: tuple[str, ...]
    path: str
    passages: tuple[Passage, ...]
    protocol_id: str | None = None
    flow_id: str | None = None
    term: glossary.CatalogTerm | None = None


class Makings(NamedTuple):
    """All that an entry is made of. While that stays equal, the entry need not be made again."""

    record: records.Record
    # A flow's protocol, or a term's main one.
    protocol: records.ProtocolRecord | None = None
    # Of a flow's steps, and of the specifications that they may cite.
    digests: tuple[int, ...] = ()


# With its text under the names of `index.WEIGHTS`.
Indexed = tuple[Entry, dict[str, str]]


def makings() -> Iterator[Makings]:
    """Of two that have the same name, the one that people mean by it comes later."""
    specs, listed = queries.specs(), queries.protocols()
    protocols = {protocol.record.id: protocol.record for protocol in listed}
    for term in glossary.terms():
        yield Makings(term, protocols[term.protocols[0]] if term.protocols else None)
    steps = digests.of_steps(_READ_OF_STEPS)
    labels = hash(tuple((spec.id, spec.label) for spec in specs))
    for protocol in listed:
        yield from (Makings(f, protocol.record, (steps[f.pk], labels)) for f in protocol.flows)
    yield from map(Makings, specs)
    yield from map(Makings, protocols.values())


def entries(wanted: list[Makings]) -> Iterator[Indexed]:
    specs = {spec.id: spec for spec in queries.specs()}
    listed = [each.record for each in wanted if isinstance(each.record, queries.CatalogFlow)]
    flows = {flow.address: flow for flow in queries.published_flows(listed)}
    for record, protocol, _ in wanted:
        if isinstance(record, glossary.CatalogTerm):
            yield _term(record, protocol)
        elif isinstance(record, records.SpecRecord):
            yield _spec(record)
        elif isinstance(record, records.ProtocolRecord):
            yield _protocol(record)
        elif protocol:
            yield _flow(flows[record.address], protocol, specs)


def _spec(spec: records.SpecRecord) -> Indexed:
    title, names = f"{spec.label}: {spec.title}", (spec.label, spec.id)
    path = reverse("spec", args=[spec.id])
    entry = Entry("spec", title, _gists(*names), path, (_passage(spec.title),))
    return entry, {"name": " ".join(names), "summary": title}


def _protocol(protocol: records.ProtocolRecord) -> Indexed:
    names, path = (protocol.name, protocol.id), reverse("protocol", args=[protocol.id])
    passages = (_passage(protocol.description),)
    # People say OAuth for OAuth 2.0.
    short = protocol.name.split()[:1]
    return Entry("protocol", protocol.name, _gists(*names, *short), path, passages, protocol.id), {
        "name": " ".join(names),
        "summary": " ".join([protocol.name, protocol.description, *protocol.tags]),
        "context": " ".join(names),
        "body": protocol.description,
    }


def _term(term: glossary.CatalogTerm, protocol: records.ProtocolRecord | None) -> Indexed:
    text, names = prose.without_addresses(term.description), (term.name, *term.aliases)
    passages = (Passage(term.description, ""),)
    return Entry("term", term.name, _gists(*names), term.path, passages, term=term), {
        "name": term.name,
        "keywords": " ".join(term.aliases),
        "summary": text.partition(". ")[0],
        "context": f"{protocol.name} {protocol.id}" if protocol else "",
        "body": text,
    }


def _flow(
    flow: records.FlowRecord,
    protocol: records.ProtocolRecord,
    specs: dict[str, records.SpecRecord],
) -> Indexed:
    words = f" {normal(f'{flow.name} {flow.description}')} "
    passages = [Passage(flow.description, words, subject=normal(flow.name))]
    for step in flow.steps:
        passages += [
            _passage(f"`{p.name}`: {p.description}", step.id, subject=p.name)
            for p in step.parameters
        ]
        passages.append(_passage(f"{step.name}: {step.description}", step.id))
        passages += [_passage(note, step.id) for note in step.security]
    parameters = [parameter for step in flow.steps for parameter in step.parameters]
    references = (reference for step in flow.steps for reference in step.references)
    cited = [specs[reference.spec].label for reference in references if reference.spec in specs]
    names, path = (flow.name, flow.id), reverse("flow", args=[flow.protocol, flow.id])
    entry = Entry("flow", flow.name, _gists(*names), path, tuple(passages), flow.protocol, flow.id)
    return entry, {
        "name": " ".join(names),
        "keywords": " ".join(flow.keywords),
        "summary": flow.description,
        "context": " ".join([protocol.name, protocol.id, flow.category]),
        "outline": " ".join([*flow.actors, *(step.name for step in flow.steps)]),
        "parameters": " ".join(parameter.name for parameter in parameters),
        "citations": " ".join(cited),
        "body": " ".join(
            [*(p.words for p in passages), *(p.example for p in parameters), *flow.keywords]
        ),
    }


def _passage(text: str, step_id: str | None = None, subject: str = "") -> Passage:
    return Passage(text, f" {normal(text)} ", step_id, normal(subject))


def _gists(*names: str) -> tuple[str, ...]:
    return tuple(set(map(gist, names)) - {""})
