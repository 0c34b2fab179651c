"""JSON Schemas of what `results` returns, for the tools and the OpenAPI document."""

from typing import Any

from catalog.models import Status, StepType

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
COUNT: Schema = {"type": "integer", "minimum": 0}
PAGE = TEXT | {"description": "The address of the matching page."}
MARKDOWN = TEXT | {"description": "Markdown."}


def record(required: dict[str, Schema], optional: dict[str, Schema] | None = None) -> Schema:
    """A result. It is open, so that a client that kept it accepts a later release's fields."""
    return {"type": "object", "properties": required | (optional or {}), "required": list(required)}


def arguments(required: dict[str, Schema], optional: dict[str, Schema] | None = None) -> Schema:
    return record(required, optional) | {"additionalProperties": False}


def _array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


_PROTOCOL = record(
    {
        "id": TEXT,
        "name": TEXT,
        "description": MARKDOWN,
        "tags": _array(TEXT),
        "rfcs": _array(TEXT),
        "url": PAGE,
    }
)
_FLOW = {
    "id": TEXT,
    "name": TEXT,
    "description": MARKDOWN,
    "category": TEXT,
    "status": TEXT | {"enum": Status.values},
    "executable": {"type": "boolean", "description": "Whether the site's sandbox can run it."},
    "url": PAGE,
}
_STEP = record(
    {
        "id": TEXT,
        "order": {"type": "integer", "minimum": 1},
        "name": TEXT,
        "description": MARKDOWN,
        "from": TEXT,
        "to": TEXT,
        "type": TEXT | {"enum": StepType.values},
        "parameters": {"type": "object", "additionalProperties": MARKDOWN},
        "requiredParameters": _array(TEXT),
        "examples": {
            "type": "object",
            "description": "An example value, for each parameter that has one.",
            "additionalProperties": TEXT,
        },
        "security": _array(MARKDOWN),
        "references": _array(record({"spec": TEXT, "section": TEXT, "title": TEXT, "url": TEXT})),
    }
)
_HIT = record(
    {
        "kind": TEXT | {"enum": ["protocol", "flow", "spec"]},
        "title": TEXT,
        "snippet": TEXT,
        "url": PAGE,
    },
    {"protocolId": TEXT, "flowId": TEXT, "step": TEXT | {"description": "A step's id."}},
)
_SPEC = record(
    {
        "id": TEXT,
        "label": TEXT,
        "title": TEXT,
        "textUrl": TEXT | {"description": "Where its publisher keeps the text."},
        "url": PAGE,
    },
    {"published": TEXT},
)

PROTOCOLS = record({"count": COUNT, "protocols": _array(_PROTOCOL)})
FLOWS = record(
    {"protocolId": TEXT, "count": COUNT, "flows": _array(record(_FLOW | {"steps": COUNT}))}
)
FLOW = record(
    {"protocolId": TEXT, "flow": record(_FLOW | {"actors": _array(TEXT), "steps": _array(_STEP)})}
)
HITS = record({"count": COUNT, "results": _array(_HIT)})
SPECS = record({"count": COUNT, "specs": _array(_SPEC)})
