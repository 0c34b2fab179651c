"""Plain arguments skip the validator, and that changes no answer."""

from dataclasses import replace
from typing import Annotated, Literal

from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import Meta

from mcp_endpoint import Progress, ToolCall
from mcp_endpoint.functions.failures import InvalidArguments
from mcp_endpoint.functions.signatures import signature_of


def order(
    count: Annotated[int, Meta(ge=1, lt=3)],
    name: Annotated[str, Meta(min_length=1, max_length=2, pattern="a")] = "a",
    weight: Annotated[float, Meta(gt=0)] | None = 1.5,
    size: Literal[1, "a"] = 1,
    either: bool | str = False,
    note: Annotated[str, Meta(extra_json_schema={"maxLength": 1})] = "",
):
    return locals()


SIGNATURE = signature_of(order)
NAMES = st.sampled_from(["count", "name", "weight", "size", "either", "note", "unknown"])
VALUES = st.sampled_from([None, True, 0, 1, 2, 3, 1.0, 0.5, 10**30, "", "a", "ba", "aaa", "1", []])


def outcome(signature, given):
    try:
        call = ToolCall(arguments=signature.read(dict(given)))
        return repr(signature.bind(call, Progress(), "tool")())
    except InvalidArguments as error:
        return str(error)


@settings(max_examples=500)
@given(st.dictionaries(NAMES, VALUES, max_size=2), st.sampled_from([{"count": 1}] * 3 + [{}]))
@example({"size": True}, {"count": 1})
@example({"note": "ba"}, {"count": 1})
@example({"weight": None}, {"count": 1})
def test_the_answer_is_the_validators(more, first):
    always_validated = replace(SIGNATURE, plain=frozenset())
    assert outcome(SIGNATURE, first | more) == outcome(always_validated, first | more)


def test_right_plain_arguments_never_reach_the_validator():
    call = ToolCall(arguments={"count": 2, "name": "ab", "size": "a"})
    assert replace(SIGNATURE, validator=None).bind(call, Progress(), "tool")()["count"] == 2
