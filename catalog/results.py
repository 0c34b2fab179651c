"""The JSON that the tools and the API both return."""

import re
from typing import cast

from django.conf import settings
from django.urls import reverse

from catalog import citations, glossary, ids, prose, queries, records, search
from catalog import result_types as types
from catalog.models import StepType
from catalog.storage.memo import memoised
from mcp_endpoint.shared import Unchanging

MOST_USES = 10


def list_protocols(query: str = "") -> types.ProtocolList:
    wanted = _squeezed(query)
    found = [
        each
        for each in _protocols()
        if any(
            wanted in _squeezed(text)
            for text in (
                each["id"],
                each["name"],
                each["description"],
                *each["tags"],
                *each["rfcs"],
            )
        )
    ]
    return {"count": len(found), "protocols": found}


def list_flows(protocol_id: str) -> types.FlowList:
    return _flows(ids.key(protocol_id))


def describe_flow(
    protocol_id: str, flow_id: str, step_id: str = "", detail: types.Detail = "full"
) -> types.FlowDescription:
    if detail == "full" and not step_id.strip():
        return _described(ids.key(protocol_id), ids.key(flow_id))
    flow = queries.flow(protocol_id, flow_id)
    described = _flow(flow, [])
    if step_id.strip():
        step = queries.find_step(flow, step_id)
        described["steps"].append(alone := _step(step, flow.steps.index(step) + 1))
        if step.message:
            alone["message"] = step.message
    if detail == "outline":
        described["outline"] = [_outlined(step, order) for order, step in enumerate(flow.steps, 1)]
    return {"protocolId": flow.protocol, "flow": described}


def search_catalog(query: str, limit: int) -> types.SearchResults:
    hits = search.search(query, limit)
    found = types.SearchResults(count=len(hits), results=[_hit(hit) for hit in hits])
    if hits.corrected:
        found["correctedQuery"] = hits.corrected
    if hits.unknown:
        found["unknownWords"] = list(hits.unknown)
    return found


def look_up_term(name: str, protocol_id: str = "") -> types.TermList:
    found = [_term(term, protocol_id) for term in glossary.look_up(name, protocol_id)]
    return {"count": len(found), "terms": found}


def describe_spec(spec_id: str, section: str = "") -> types.SpecDescription:
    spec, with_text = queries.spec(spec_id), bool(section.strip())
    sections = citations.within(spec, section) if with_text else citations.by_section(spec)
    return {"spec": _spec(spec), "sections": [_section(each, with_text) for each in sections]}


@memoised(size=1)
def list_specs() -> types.SpecList:
    found = [_spec(spec) for spec in queries.specs()]
    return {"count": len(found), "specs": found}


@memoised(size=1)
def _protocols() -> list[types.ListedProtocol]:
    return [
        {
            "id": protocol.record.id,
            "name": protocol.record.name,
            "description": protocol.record.description,
            "tags": list(protocol.record.tags),
            "rfcs": [f"RFC {spec.rfc_number}" for spec in protocol.specs if spec.rfc_number],
            "url": _url("protocol", protocol.record.id),
        }
        for protocol in queries.protocols()
    ]


@memoised(size=128)
def _flows(protocol_key: str) -> types.FlowList:
    protocol = queries.protocol(protocol_key)
    flows: list[types.ListedFlow] = [
        {**_heading(flow), "steps": flow.step_count} for flow in protocol.flows
    ]
    return {"protocolId": protocol.record.id, "count": len(flows), "flows": flows}


@memoised(size=1024)
def _described(protocol_key: str, flow_key: str) -> types.FlowDescription:
    flow = queries.flow(protocol_key, flow_key)
    steps = [_step(step, order) for order, step in enumerate(flow.steps, 1)]
    described = Unchanging(protocolId=flow.protocol, flow=_flow(flow, steps))
    return cast(types.FlowDescription, described)


def _flow(flow: queries.CatalogFlow, steps: list[types.DescribedStep]) -> types.DescribedFlow:
    # mypy takes a key that is not required for missing, wherever a part is unpacked.
    return {**_heading(flow), "steps": steps, "actors": list(flow.actors)}  # type: ignore[typeddict-item]


def _heading(flow: queries.CatalogFlow) -> types.FlowHeading:
    return {
        "id": flow.id,
        "name": flow.name,
        "description": flow.description,
        "category": flow.category,
        "status": flow.status,
        "executable": flow.executable,
        "url": settings.BASE_URL + flow.path,
    }


def _outlined(step: records.StepRecord, order: int) -> types.OutlinedStep:
    return {
        "id": step.id,
        "order": order,
        "name": step.name,
        "from": step.sender,
        "to": step.receiver,
        "type": StepType(step.type),
    }


def _step(step: records.StepRecord, order: int) -> types.DescribedStep:
    return {
        **_outlined(step, order),  # type: ignore[typeddict-item]
        "description": step.description,
        "parameters": {parameter.name: parameter.description for parameter in step.parameters},
        "requiredParameters": [p.name for p in step.parameters if p.required],
        "examples": {p.name: p.example for p in step.parameters if p.example},
        "security": list(step.security),
        "references": list(map(_cited, step.references)),
    }


def _cited(cited: records.ReferenceRecord) -> types.CitedSection:
    return {"spec": cited.spec, "section": cited.section, "title": cited.title, "url": cited.url}


def _place(step: queries.ListedStep) -> types.StepPlace:
    return {"protocolId": step.flow.protocol, "flowId": step.flow.id, "step": step.id}


def _term(term: glossary.CatalogTerm, protocol_id: str) -> types.DescribedTerm:
    wanted = ids.key(protocol_id)
    uses = sorted(glossary.uses(term), key=lambda step: ids.key(step.flow.protocol) != wanted)
    return {
        "name": term.name,
        "kind": term.kind,
        "description": prose.absolute(term.description, settings.BASE_URL),
        "references": list(map(_cited, term.references)),
        "usedIn": list(map(_place, uses[:MOST_USES])),
        "url": settings.BASE_URL + term.path,
    }


def _section(section: citations.Section, with_text: bool) -> types.DescribedSection:
    def citing(listed: queries.ListedStep) -> types.CitingStep:
        place: types.CitingStep = {**_place(listed)}  # type: ignore[typeddict-item]
        if with_text:
            step = queries.step(listed)
            place["name"], place["description"] = step.name, step.description
            place["security"] = list(step.security)
        return place

    return {
        "section": section.citation.section,
        "title": section.citation.title,
        "url": section.citation.url,
        "steps": list(map(citing, section.steps)),
        "terms": [term.name for term in section.terms],
    }


def _hit(hit: search.Hit) -> types.SearchResult:
    url = settings.BASE_URL + hit.path
    found = types.SearchResult(kind=hit.kind, title=hit.title, snippet=hit.snippet, url=url)
    if hit.protocol_id:
        found["protocolId"] = hit.protocol_id
    if hit.flow_id:
        found["flowId"] = hit.flow_id
    if hit.step_id:
        found["step"] = hit.step_id
    return found


def _spec(spec: records.SpecRecord) -> types.ListedSpec:
    listed = types.ListedSpec(
        id=spec.id, label=spec.label, title=spec.title, textUrl=spec.url, url=_url("spec", spec.id)
    )
    if spec.published:
        listed["published"] = spec.published
    return listed


def _url(page: str, *args: str) -> str:
    return f"{settings.BASE_URL}{reverse(page, args=args)}"


def _squeezed(text: str) -> str:
    """Lower case, with no separator before a number and one kind between words."""
    return re.sub(r" (?=\d)", "", " ".join(re.split(r"[\s_-]+", text.casefold())).strip())
