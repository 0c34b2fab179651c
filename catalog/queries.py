"""The read layer. Pages, the API and the tools all read through it, so they cannot disagree.

Drafts, the flows of a draft protocol and the citations of a draft specification exist only for a
caller that passes `drafts=True`. `glossary` reads terms by the same rule.
"""

import difflib
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import Count, QuerySet
from django.urls import reverse
from msgspec.structs import asdict, replace

from catalog import ids, models, records, slot
from catalog.storage import loading
from catalog.storage.memo import memoised

T = TypeVar("T")
# Such as 4.1.3, or A.1 in an appendix.
SECTION_NUMBER = re.compile(r"(\d+|[A-Z])(\.\d+)*")


class NotFound(LookupError):
    """`closest` has the path of a page under each name that the message offers."""

    def __init__(self, reason: str, closest: Mapping[str, str], called: str = "ids") -> None:
        hint = f" The closest {called} are: {', '.join(closest)}." if closest else ""
        super().__init__(reason + hint)
        self.reason, self.closest = reason, closest


class Citation(records.ReferenceRecord, frozen=True, kw_only=True):
    """A reference with its specification's label, and always with a URL."""

    label: str


class CatalogFlow(records.FlowRecord, frozen=True, kw_only=True):
    """A flow for reading. In a protocol's list, `steps` is empty and `step_count` stands in."""

    pk: int
    step_count: int

    @property
    def executable(self) -> bool:
        return slot.is_executable(self.protocol, self.id)

    @property
    def path(self) -> str:
        return reverse("flow", args=[self.protocol, self.id])


@dataclass(frozen=True)
class CatalogProtocol:
    record: records.ProtocolRecord
    specs: tuple[records.SpecRecord, ...]
    flows: tuple[CatalogFlow, ...]


@dataclass(frozen=True)
class ListedStep:
    """A step in a list of places, with its flow as a protocol lists it."""

    flow: CatalogFlow
    id: str
    name: str

    @property
    def path(self) -> str:
        return f"{self.flow.path}#step-{self.id}"


def specs(*, drafts: bool = False) -> list[records.SpecRecord]:
    return list(_specs(drafts).values())


def spec(spec_id: str, *, drafts: bool = False) -> records.SpecRecord:
    """By its id, or else by its label: `rfc9700`, `RFC 9700` or `9700`."""
    known = _specs(drafts)
    if ids.key(spec_id) not in known:
        wanted = _bare(spec_id)
        alike = [each for each in known.values() if wanted in (_bare(each.id), _bare(each.label))]
        if len(alike) == 1:
            return alike[0]
    return find(known, spec_id, "specification", lambda spec: reverse("spec", args=[spec.id]))


def protocols(*, drafts: bool = False) -> list[CatalogProtocol]:
    return list(_protocols(drafts).values())


def protocol(protocol_id: str, *, drafts: bool = False) -> CatalogProtocol:
    def page(protocol: CatalogProtocol) -> str:
        return reverse("protocol", args=[protocol.record.id])

    return find(_protocols(drafts), protocol_id, "protocol", page)


def flow(protocol_id: str, flow_id: str, *, drafts: bool = False) -> CatalogFlow:
    """A flow with its steps, whose references are all `Citation`s."""
    return _flow(ids.key(protocol_id), ids.key(flow_id), drafts)


def step(listed: ListedStep, *, drafts: bool = False) -> records.StepRecord:
    whole = flow(listed.flow.protocol, listed.flow.id, drafts=drafts)
    return find_step(whole, listed.id)


def find_step(flow: CatalogFlow, step_id: str) -> records.StepRecord:
    """By its id, or else by its number or its name."""
    known, wanted = {ids.key(step.id): step for step in flow.steps}, ids.key(step_id)
    if wanted not in known:
        for number, step in enumerate(flow.steps, 1):
            if wanted in (str(number), ids.key(step.name)):
                return step
    return find(known, step_id, f"{flow.id} step", lambda step: f"{flow.path}#step-{step.id}")


@memoised(size=2)
def listed_steps(drafts: bool) -> dict[int, ListedStep]:
    """Every step by its row's key, in the catalog's order."""
    flows = {flow.pk: flow for protocol in protocols(drafts=drafts) for flow in protocol.flows}
    rows = models.Step.objects.values_list("pk", "flow", "slug", "name")
    found = ((pk, ListedStep(flows[of], id, name)) for pk, of, id, name in rows if of in flows)
    places = {pk: place for place, pk in enumerate(flows)}
    return dict(sorted(found, key=lambda pair: places[pair[1].flow.pk]))


def published_flows(among: Iterable[CatalogFlow] | None = None) -> list[records.FlowRecord]:
    """In full. Not kept, since it may be as large as the catalog."""
    rows = _flow_rows(drafts=False)
    return loading.flows(rows if among is None else rows.filter(pk__in=[f.pk for f in among]))


def citer(drafts: bool) -> Callable[[Iterable[records.ReferenceRecord]], tuple[Citation, ...]]:
    """Makes citations of the references whose specifications can be seen."""
    known = {spec.id: spec for spec in specs(drafts=drafts)}
    return lambda references: tuple(cite(known[r.spec], r) for r in references if r.spec in known)


def cite(
    spec: records.SpecRecord, reference: records.ReferenceRecord | models.Reference
) -> Citation:
    section, url = reference.section, reference.url or spec.url
    if not reference.url and spec.rfc_number and SECTION_NUMBER.fullmatch(section):
        url += f"#{'section' if section[0].isdigit() else 'appendix'}-{section}"
    return Citation(spec=spec.id, label=spec.label, section=section, title=reference.title, url=url)


def find(known: Mapping[str, T], wanted: str, kind: str, page: Callable[[T], str]) -> T:
    """`known` is by the ids' keys. Raises NotFound."""
    key = ids.key(wanted)
    if key in known:
        return known[key]
    key = key[: ids.MAX_LENGTH]
    offered = {id: page(known[id]) for id in closest(key, known)}
    raise NotFound(f"There is no {kind} with the id {key!r}.", offered)


def closest(key: str, known: Collection[str], likeness: float = 0) -> list[str]:
    similar = difflib.get_close_matches(key, known, n=3, cutoff=likeness)
    return list(dict.fromkeys([*(id for id in known if key and key in id), *similar]))[:5]


@memoised(size=2)
def _specs(drafts: bool) -> dict[str, records.SpecRecord]:
    found = loading.specs(models.Specification.objects.all())
    return {ids.key(spec.id): spec for spec in found if drafts or not spec.draft}


@memoised(size=2)
def _protocols(drafts: bool) -> dict[str, CatalogProtocol]:
    flow_rows = _flow_rows(drafts).select_related("protocol").annotate(count=Count("steps"))
    flows: dict[str, list[CatalogFlow]] = {}
    for row in flow_rows:
        listed = CatalogFlow(**asdict(loading.flow(row)), pk=row.pk, step_count=row.count)
        flows.setdefault(listed.protocol, []).append(listed)
    rows = models.Protocol.objects.all() if drafts else models.Protocol.objects.filter(draft=False)
    known = _specs(drafts)
    return {
        ids.key(record.id): CatalogProtocol(
            record,
            specs=tuple(known[ids.key(id)] for id in record.specs if ids.key(id) in known),
            flows=tuple(sorted(flows.get(record.id, []), key=loading.flow_order)),
        )
        for record in loading.protocols(rows)
    }


@memoised(size=128)
def _flow(protocol_key: str, flow_key: str, drafts: bool) -> CatalogFlow:
    parent = protocol(protocol_key, drafts=drafts)
    siblings = {ids.key(flow.id): flow for flow in parent.flows}
    listed = find(siblings, flow_key, f"{parent.record.id} flow", lambda flow: flow.path)
    (record,) = loading.flows(models.Flow.objects.filter(pk=listed.pk))
    cited = citer(drafts)
    steps = tuple(replace(step, references=cited(step.references)) for step in record.steps)
    return replace(listed, actors=record.actors, steps=steps)


def _flow_rows(drafts: bool) -> QuerySet[models.Flow]:
    rows = models.Flow.objects.all()
    return rows if drafts else rows.filter(draft=False, protocol__draft=False)


def _bare(name: str) -> str:
    """Without what people leave out: separators, "RFC", and a remark such as "(draft 15)"."""
    return re.sub(r"[\s_-]|\([^()]*\)", "", name.casefold()).removeprefix("rfc")
