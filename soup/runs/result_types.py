"""What a run is asked with, and how it is returned. The API's and the tools' schemas are these."""

from datetime import datetime
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from msgspec import Meta, Struct

from soup.runs.engine.inputs import MAX_LENGTH
from soup.runs.engine.recording import Outcome

Time = Annotated[datetime, Meta(tz=True)]
StepId = Annotated[str, "The id of a step of the flow."]
Headers = Annotated[dict[str, str], "The values of a repeated header are on separate lines."]
Purpose = Annotated[str | None, "Its purpose, if it is not one of the flow's own messages."]
VariantId = Annotated[
    str | None,
    Meta(examples=["swapped_code"]),
    "A what-if's id. An unknown one gets a list of the flow's.",
]
# Input.clean enforces the length, and names the input.
_Typed = Annotated[str, Meta(extra_json_schema={"maxLength": MAX_LENGTH})]
Inputs = Annotated[
    Annotated[dict[str, _Typed], Meta(max_length=100)] | None,
    Meta(examples=[{"user": "demo-user-2", "scope": "openid email"}]),
    "Values for the flow's inputs. An unknown name gets a list of the flow's.",
]


class Order(Struct, rename="camel", forbid_unknown_fields=True):
    protocol_id: Annotated[str, Meta(examples=["oidc"])]
    flow_id: Annotated[str, Meta(examples=["oidc_hybrid"])]
    variant: VariantId = None
    inputs: Inputs = None


class WithBody(TypedDict):
    body: str
    encoding: NotRequired[Annotated[Literal["base64"], "Present if the body is not text."]]
    decoded: NotRequired[
        Annotated[dict[str, Any], "Encoded XML, CBOR and JWT bodies, by field. Not in an aside."]
    ]


class SentRequest(WithBody):
    method: str
    url: str
    headers: Headers


class SentResponse(WithBody):
    status: int
    headers: Headers


class RunExchange(TypedDict):
    step: StepId
    responseStep: Annotated[str, "The step that the response is, or else the check that refused."]
    aside: Purpose
    request: SentRequest
    response: SentResponse


class RunMessage(WithBody):
    step: StepId
    aside: Purpose
    transport: Annotated[str, "What carried it."]
    name: Annotated[str, "What its specification calls it."]
    values: Annotated[dict[str, str], "Its fields, decoded."]
    standIn: Annotated[str | None, "What the run did in place of a transport that it lacks."]


class RunCheck(TypedDict):
    step: StepId
    rule: str
    passed: bool
    values: dict[str, str]


class RunEnding(TypedDict):
    step: StepId
    error: Annotated[str | None, "The server's error code. A check by the client has none."]
    description: str


class RunToken(TypedDict):
    name: str
    value: str


class RunHeading(TypedDict):
    id: str
    url: Annotated[str, "The run's page. Anyone who has this link can see the run."]
    outcome: Annotated[Outcome, "A what-if is stopped only if the check that it tests refused it."]
    explanation: str
    endedBy: RunEnding | None
    tokens: Annotated[list[RunToken], "Each token once, oldest first."]


class RunSummary(RunHeading):
    exchanges: Annotated[list[str], "A line for each, in order, which begins with its step's id."]
    variants: Annotated[dict[str, str], "The flow's what-ifs, by id."]


class WholeRun(RunHeading):
    harUrl: Annotated[str, "The exchanges as an HTTP Archive."]
    protocolId: str
    flowId: str
    variant: Annotated[str | None, "The what-if's id."]
    inputs: Annotated[dict[str, str], "As used, with the defaults filled in."]
    startedAt: Time
    expiresAt: Time
    exchanges: Annotated[list[RunExchange], "In the order of their requests."]
    messages: Annotated[list[RunMessage], "The messages that are not HTTP, in order."]
    checks: Annotated[list[RunCheck], "The checks that the run made itself."]
