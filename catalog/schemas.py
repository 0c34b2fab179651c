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


def array(items: Schema, description: str = "") -> Schema:
    return {"type": "array", "items": items} | ({"description": description} if description else {})


# The body of any refusal by the REST API.
REFUSAL = record({"detail": TEXT})


_PROTOCOL = record(
    {
        "id": TEXT,
        "name": TEXT,
        "description": MARKDOWN,
        "tags": array(TEXT),
        "rfcs": array(TEXT),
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
        "requiredParameters": array(TEXT),
        "examples": {
            "type": "object",
            "description": "An example value, for each parameter that has one.",
            "additionalProperties": TEXT,
        },
        "security": array(MARKDOWN),
        "references": array(record({"spec": TEXT, "section": TEXT, "title": TEXT, "url": TEXT})),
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

PROTOCOLS = record({"count": COUNT, "protocols": array(_PROTOCOL)})
FLOWS = record(
    {"protocolId": TEXT, "count": COUNT, "flows": array(record(_FLOW | {"steps": COUNT}))}
)
FLOW = record(
    {"protocolId": TEXT, "flow": record(_FLOW | {"actors": array(TEXT), "steps": array(_STEP)})}
)
HITS = record({"count": COUNT, "results": array(_HIT)})
SPECS = record({"count": COUNT, "specs": array(_SPEC)})
