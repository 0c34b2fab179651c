"""Which term each parameter of a step is, and so where each term is used."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from catalog import ids, models, queries, records
from catalog.glossary import written
from catalog.glossary.written import KINDS, CatalogTerm, Glossary, name_key
from catalog.models import Status, TermKind
from catalog.queries import ListedStep
from catalog.storage.memo import memoised

_MOST_WORDINGS = 6


@dataclass(frozen=True)
class Usage:
    # By the key of the step's path.
    steps: dict[str, ListedStep]
    # By a term's id.
    carrying: dict[str, list[ListedStep]]
    # Each step's description of a parameter that has no term, by the name's key and the protocol.
    unwritten: dict[str, dict[str, dict[ListedStep, str]]]

    def of(self, term: CatalogTerm) -> list[ListedStep]:
        """The steps that it names, then those that carry it, its main protocol's first."""
        named = [self.steps[key] for path in term.steps if (key := ids.key(path)) in self.steps]
        rank = {protocol: place for place, protocol in enumerate(term.protocols)}
        carrying = sorted(
            self.carrying.get(term.id, ()), key=lambda s: rank.get(s.flow.protocol, 0)
        )
        return list(dict.fromkeys([*named, *carrying]))


def parameter_pages(flow: records.FlowRecord) -> dict[tuple[str, str], str]:
    """The path of each parameter's term, by step id and name."""
    glossary, pages = written.current(False), {}
    for step in flow.steps:
        names = [parameter.name for parameter in step.parameters]
        for name, term in _explained(glossary, flow, step.id, names).items():
            pages[step.id, name] = (
                term.path if term else written.parameter_path(flow.protocol, name)
            )
    return pages


def parameter(protocol_id: str, name: str, *, drafts: bool = False) -> CatalogTerm:
    """A parameter that has no written term, as its steps describe it. Raises NotFound."""
    protocol = queries.protocol(protocol_id, drafts=drafts).record.id
    key = name_key(name)
    if not (steps := usage(drafts).unwritten.get(key, {}).get(protocol)):
        raise queries.NotFound(f"No step of {protocol} has {name[: ids.MAX_LENGTH]!r}.", {})
    first = queries.step(next(iter(steps)), drafts=drafts)
    return CatalogTerm(
        id="",
        name=next(each.name for each in first.parameters if name_key(each.name) == key),
        kind=TermKind.PARAMETER,
        description=_wordings(steps),
        protocols=(protocol,),
        references=first.references,
        steps=tuple(records.step_path(step.flow, step.id) for step in steps),
    )


def uses(term: CatalogTerm, *, drafts: bool = False) -> list[ListedStep]:
    return usage(drafts).of(term)


def steps_by_path() -> dict[str, ListedStep]:
    """Every published step, by the key of its `records.step_path`."""
    return usage(False).steps


@memoised(size=2)
def usage(drafts: bool) -> Usage:
    described: dict[int, dict[str, str]] = defaultdict(dict)
    for pk, name, text in models.Parameter.objects.values_list("step", "name", "description"):
        described[pk][name] = text
    glossary, found = written.current(drafts), Usage({}, {}, {})
    steps, key_of = queries.listed_steps(drafts).items(), cache(name_key)
    for pk, step in sorted(steps, key=lambda pair: pair[1].flow.status == Status.DEPRECATED):
        found.steps[ids.key(records.step_path(step.flow, step.id))] = step
        for name, term in _explained(glossary, step.flow, step.id, described[pk]).items():
            if term:
                found.carrying.setdefault(term.id, []).append(step)
            else:
                protocols = found.unwritten.setdefault(key_of(name), {})
                protocols.setdefault(step.flow.protocol, {})[step] = described[pk][name]
    return found


def _wordings(steps: dict[ListedStep, str]) -> str:
    """What one step says may be false of another, so each of the commonest says where it holds."""
    common = Counter(steps.values()).most_common(_MOST_WORDINGS)
    if len(common) == 1:
        return common[0][0]
    first = {text: step for step, text in reversed(steps.items())}
    return "\n\n".join(
        f"In [`{first[text].flow.id}/{first[text].id}`]({first[text].path}): {text}"
        for text, _ in common
    )


def _explained(
    glossary: Glossary, flow: records.FlowRecord, step_id: str, names: Iterable[str]
) -> dict[str, CatalogTerm | None]:
    """Unless a term names the step, `iss` is a claim among claims, and otherwise a parameter."""
    candidates = {name: glossary.candidates(flow.protocol, name) for name in names}
    if all(len(terms) < 2 for terms in candidates.values()):
        return {name: next(iter(terms), None) for name, terms in candidates.items()}
    company = Counter(terms[0].kind for terms in candidates.values() if len(terms) == 1)
    path = ids.key(records.step_path(flow, step_id))

    def fit(term: CatalogTerm) -> tuple[bool, int, int]:
        return path in map(ids.key, term.steps), company[term.kind], -KINDS.index(term.kind)

    return {
        name: max(terms, key=fit) if terms[1:] else next(iter(terms), None)
        for name, terms in candidates.items()
    }
