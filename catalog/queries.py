"""The read layer. Pages, the API and the tools all read through it, so they cannot disagree.

Drafts, and the flows of a draft protocol, exist only for a caller that passes `drafts=True`.
"""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import Count, QuerySet
from msgspec.structs import asdict, replace

from catalog import ids, models, records, slot
from catalog.storage import loading
from catalog.storage.memo import memoised

T = TypeVar("T")


class NotFound(LookupError):
    """Its message names the closest ids."""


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


@dataclass(frozen=True)
class CatalogProtocol:
    record: records.ProtocolRecord
    specs: tuple[records.SpecRecord, ...]
    flows: tuple[CatalogFlow, ...]


@dataclass(frozen=True)
class CitingStep:
    flow: CatalogFlow
    step_id: str
    step_name: str
    citation: Citation


def specs() -> list[records.SpecRecord]:
    return list(_specs().values())


def spec(spec_id: str) -> records.SpecRecord:
    return _find(_specs(), spec_id, "specification")


def protocols(*, drafts: bool = False) -> list[CatalogProtocol]:
    return list(_protocols(drafts).values())


def protocol(protocol_id: str, *, drafts: bool = False) -> CatalogProtocol:
    return _find(_protocols(drafts), protocol_id, "protocol")


def flow(protocol_id: str, flow_id: str, *, drafts: bool = False) -> CatalogFlow:
    """A flow with its steps, whose references are all `Citation`s."""
    return _flow(ids.key(protocol_id), ids.key(flow_id), drafts)


def citing_steps(spec_id: str) -> list[CitingStep]:
    """Every published step that cites a specification, in the catalog's order."""
    return _citing_steps(ids.key(spec_id))


def published_flows() -> list[records.FlowRecord]:
    """Every flow in full. Not kept, since it is as large as the catalog."""
    return loading.flows(_flow_rows(drafts=False))


@memoised(size=1)
def _specs() -> dict[str, records.SpecRecord]:
    return {ids.key(spec.id): spec for spec in loading.specs(models.Specification.objects.all())}


@memoised(size=2)
def _protocols(drafts: bool) -> dict[str, CatalogProtocol]:
    flow_rows = _flow_rows(drafts).select_related("protocol").annotate(count=Count("steps"))
    flows: dict[str, list[CatalogFlow]] = {}
    for row in flow_rows:
        listed = CatalogFlow(**asdict(loading.flow(row)), pk=row.pk, step_count=row.count)
        flows.setdefault(listed.protocol, []).append(listed)
    rows = models.Protocol.objects.all() if drafts else models.Protocol.objects.filter(draft=False)
    known = _specs()
    return {
        ids.key(record.id): CatalogProtocol(
            record,
            specs=tuple(known[ids.key(id)] for id in record.specs),
            flows=tuple(sorted(flows.get(record.id, []), key=loading.flow_order)),
        )
        for record in loading.protocols(rows)
    }


@memoised(size=128)
def _flow(protocol_key: str, flow_key: str, drafts: bool) -> CatalogFlow:
    parent = protocol(protocol_key, drafts=drafts)
    siblings = {ids.key(flow.id): flow for flow in parent.flows}
    listed = _find(siblings, flow_key, f"{parent.record.id} flow")
    (record,) = loading.flows(models.Flow.objects.filter(pk=listed.pk))
    known = _specs()
    steps = tuple(
        replace(step, references=tuple(_cite(known[ids.key(r.spec)], r) for r in step.references))
        for step in record.steps
    )
    return replace(listed, actors=record.actors, steps=steps)


@memoised(size=128)
def _citing_steps(spec_key: str) -> list[CitingStep]:
    cited = spec(spec_key)
    flows = {flow.pk: flow for protocol in protocols() for flow in protocol.flows}
    rows = (
        models.Reference.objects.filter(spec__slug=cited.id, step__flow__in=_flow_rows(False))
        .select_related("step")
        .order_by("step__position", "step", "position")
    )
    found = (
        CitingStep(flows[row.step.flow_id], row.step.slug, row.step.name, _cite(cited, row))
        for row in rows
    )
    return sorted(found, key=lambda citing: loading.flow_order(citing.flow))


def _flow_rows(drafts: bool) -> QuerySet[models.Flow]:
    rows = models.Flow.objects.all()
    return rows if drafts else rows.filter(draft=False, protocol__draft=False)


def _cite(
    spec: records.SpecRecord, reference: records.ReferenceRecord | models.Reference
) -> Citation:
    section, url = reference.section, reference.url or spec.url
    if not reference.url and spec.rfc_number and re.fullmatch(r"(\d+|[A-Z])(\.\d+)*", section):
        url += f"#{'section' if section[0].isdigit() else 'appendix'}-{section}"
    return Citation(spec=spec.id, label=spec.label, section=section, title=reference.title, url=url)


def _find(known: Mapping[str, T], wanted: str, kind: str) -> T:
    key = ids.key(wanted)
    if key in known:
        return known[key]
    key = key[: ids.MAX_LENGTH]
    similar = difflib.get_close_matches(key, known, n=3, cutoff=0)
    closest = list(dict.fromkeys([*(id for id in known if key and key in id), *similar]))[:5]
    hint = f" The closest ids are: {', '.join(closest)}." if closest else ""
    raise NotFound(f"There is no {kind} with the id {key!r}.{hint}")
