"""JSON Schemas of the API's request and response, for the OpenAPI document."""

from typing import get_args

from catalog.schemas import TEXT, Schema, arguments, array, record
from soup.runs.engine import inputs
from soup.runs.engine.recording import Outcome


def _text(description: str, *, null: bool = False) -> Schema:
    return {"type": ["string", "null"] if null else "string", "description": description}


_TEXTS = {"type": "object", "additionalProperties": TEXT}
_TIME = TEXT | {"format": "date-time"}
_STEP = _text("The id of a step of the flow.")
_HEADERS = _TEXTS | {"description": "The values of a repeated header are on separate lines."}
_ASIDE = _text("Its purpose, if it is not one of the flow's own messages.", null=True)
_ENCODING = {"encoding": _text("Present if the body is not text.") | {"enum": ["base64"]}}
_EXCHANGE = record(
    {
        "step": _STEP,
        "responseStep": _text("The step that the response is, or else the check that refused."),
        "aside": _ASIDE,
        "request": record(
            {"method": TEXT, "url": TEXT, "headers": _HEADERS, "body": TEXT}, _ENCODING
        ),
        "response": record(
            {"status": {"type": "integer"}, "headers": _HEADERS, "body": TEXT}, _ENCODING
        ),
    }
)
_MESSAGE = record(
    {
        "step": _STEP,
        "aside": _ASIDE,
        "transport": _text("What carried it."),
        "name": _text("What its specification calls it."),
        "values": _TEXTS | {"description": "Its fields, decoded."},
        "standIn": _text("What the run did in place of a transport that it lacks.", null=True),
        "body": TEXT,
    },
    _ENCODING,
)
_CHECK = record({"step": _STEP, "rule": TEXT, "passed": {"type": "boolean"}, "values": _TEXTS})
_ENDING = record(
    {
        "step": _STEP,
        "error": _text("The server's error code. A check by the client has none.", null=True),
        "description": TEXT,
    }
)

ORDER = arguments(
    {"protocolId": TEXT | {"examples": ["oidc"]}, "flowId": TEXT | {"examples": ["oidc_hybrid"]}},
    {
        "variant": _text("A what-if's id. An unknown one gets a list of the flow's.", null=True)
        | {"examples": ["swapped_code"]},
        "inputs": {
            "type": ["object", "null"],
            "additionalProperties": TEXT | {"maxLength": inputs.MAX_LENGTH},
            "description": "An unknown name gets a list of the flow's.",
            "examples": [{"user": "demo-user-2", "scope": "openid email"}],
        },
    },
)
RUN = record(
    {
        "id": TEXT,
        "url": _text("The run's page. Anyone who has this link can see the run."),
        "harUrl": _text("The exchanges as an HTTP Archive."),
        "protocolId": TEXT,
        "flowId": TEXT,
        "variant": _text("The what-if's id.", null=True),
        "inputs": _TEXTS | {"description": "As used, with the defaults filled in."},
        "startedAt": _TIME,
        "expiresAt": _TIME,
        "outcome": _text("A what-if is stopped only if the check that it tests refused it.")
        | {"enum": list(get_args(Outcome))},
        "explanation": TEXT,
        "endedBy": {"oneOf": [_ENDING, {"type": "null"}]},
        "exchanges": array(_EXCHANGE, "In the order of their requests."),
        "messages": array(_MESSAGE, "The messages that are not HTTP, in order."),
        "checks": array(_CHECK, "The checks that the run made itself."),
        "tokens": array(record({"name": TEXT, "value": TEXT}), "Each token once, oldest first."),
    }
)
