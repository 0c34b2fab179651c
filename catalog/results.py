"""The JSON that the tools and the API both return."""

import re
from typing import Any

from django.conf import settings
from django.urls import reverse

from catalog import ids, queries, records, search
from catalog.storage.memo import memoised

Json = dict[str, Any]


def list_protocols(query: str = "") -> Json:
    wanted = _squeezed(query)
    found = [
        protocol
        for protocol in _protocols()
        if any(
            wanted in _squeezed(text)
            for name in ("id", "name", "description", "tags", "rfcs")
            for text in (protocol[name] if name in ("tags", "rfcs") else [protocol[name]])
        )
    ]
    return {"count": len(found), "protocols": found}


def list_flows(protocol_id: str) -> Json:
    return _flows(ids.key(protocol_id))


def describe_flow(protocol_id: str, flow_id: str) -> Json:
    return _described(ids.key(protocol_id), ids.key(flow_id))


def search_catalog(query: str, limit: int) -> Json:
    found = [_hit(hit) for hit in search.search(query, limit)]
    return {"count": len(found), "results": found}


@memoised(size=1)
def list_specs() -> Json:
    found = [
        {
            "id": spec.id,
            "label": spec.label,
            "title": spec.title,
            "textUrl": spec.url,
            "url": _url("spec", spec.id),
        }
        | ({"published": spec.published} if spec.published else {})
        for spec in queries.specs()
    ]
    return {"count": len(found), "specs": found}


@memoised(size=1)
def _protocols() -> list[Json]:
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
def _flows(protocol_key: str) -> Json:
    protocol = queries.protocol(protocol_key)
    flows = [_summary(flow) for flow in protocol.flows]
    return {"protocolId": protocol.record.id, "count": len(flows), "flows": flows}


@memoised(size=1024)
def _described(protocol_key: str, flow_key: str) -> Json:
    flow = queries.flow(protocol_key, flow_key)
    steps = [_step(step, order) for order, step in enumerate(flow.steps, 1)]
    details = {"actors": list(flow.actors), "steps": steps}
    return {"protocolId": flow.protocol, "flow": _summary(flow) | details}


def _summary(flow: queries.CatalogFlow) -> Json:
    return {
        "id": flow.id,
        "name": flow.name,
        "description": flow.description,
        "category": flow.category,
        "status": flow.status.value,
        "executable": flow.executable,
        "url": _url("flow", flow.protocol, flow.id),
        "steps": flow.step_count,
    }


def _step(step: records.StepRecord, order: int) -> Json:
    return {
        "id": step.id,
        "order": order,
        "name": step.name,
        "description": step.description,
        "from": step.sender,
        "to": step.receiver,
        "type": step.type,
        "parameters": {parameter.name: parameter.description for parameter in step.parameters},
        "requiredParameters": [p.name for p in step.parameters if p.required],
        "examples": {p.name: p.example for p in step.parameters if p.example},
        "security": list(step.security),
        "references": [
            {"spec": cited.spec, "section": cited.section, "title": cited.title, "url": cited.url}
            for cited in step.references
        ],
    }


def _hit(hit: search.Hit) -> Json:
    where = {"protocolId": hit.protocol_id, "flowId": hit.flow_id, "step": hit.step_id}
    return {
        "kind": hit.kind,
        "title": hit.title,
        "snippet": hit.snippet,
        "url": settings.BASE_URL + hit.path,
    } | {name: id for name, id in where.items() if id}


def _url(page: str, *args: str) -> str:
    return f"{settings.BASE_URL}{reverse(page, args=args)}"


def _squeezed(text: str) -> str:
    """Lower case, with no separator before a number and one kind between words."""
    return re.sub(r" (?=\d)", "", " ".join(re.split(r"[\s_-]+", text.casefold())).strip())
