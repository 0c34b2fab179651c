import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from enum import IntEnum
from typing import (
    Annotated,
    Any,
    Generic,
    Literal,
    NewType,
    NotRequired,
    Optional,
    TypedDict,
    TypeVar,
)
from uuid import UUID

import msgspec
import pytest
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy
from msgspec import Meta
from typing_extensions import TypeAliasType

from mcp_endpoint import Image, Text
from mcp_endpoint.shared import schema_of
from mcp_endpoint.testing import ToolClient
from tests.mcp_endpoint.client import call, refusal, schema

STRING, INTEGER = {"type": "string"}, {"type": "integer"}
ID = "0b0f7a52-5c3c-4f0e-9d0a-0123456789ab"


class Colour(TextChoices):
    RED = "red"
    BLUE = "blue"


class Size(IntEnum):
    SMALL = 1
    LARGE = 2


@dataclass
class Line:
    sku: Annotated[str, "The article."]
    note: str | None
    count: int = 1
    tags: list[str] = field(default_factory=list)


class Address(TypedDict):
    street: str
    floor: NotRequired[Annotated[int, "From 0."]]


class Point(msgspec.Struct, rename="camel"):
    from_left: int


@dataclass
class Account:
    is_staff: bool = field(init=False, default=False)


T = TypeVar("T")


@dataclass
class Page(Generic[T]):
    first: T
    rest: list[T]


@dataclass
class Tree:
    children: list["Tree"]


LINE = schema(
    "sku",
    sku=STRING | {"description": "The article."},
    note=STRING,
    count=INTEGER | {"default": 1},
    tags={"type": "array", "items": STRING},
)
PAGE = schema("first", "rest", first=INTEGER, rest={"type": "array", "items": INTEGER})
ADDRESS = schema("street", street=STRING, floor=INTEGER | {"description": "From 0."})


@pytest.mark.parametrize(
    ("hint", "listed", "sent", "received"),
    [
        (str, STRING, "a", "a"),
        (float, {"type": "number"}, 2, 2.0),
        (bool, {"type": "boolean"}, True, True),
        (NewType("Id", int), INTEGER, 7, 7),
        (Annotated[str, gettext_lazy("Why.")], STRING | {"description": "Why."}, "", ""),
        (Annotated[int, Meta(ge=1), "N."], INTEGER | {"minimum": 1, "description": "N."}, 1, 1),
        (Literal["b", "a"], STRING | {"enum": ["b", "a"]}, "a", "a"),
        (Colour, STRING | {"enum": ["red", "blue"]}, "red", Colour.RED),
        (Size, INTEGER | {"enum": [1, 2]}, 2, Size.LARGE),
        (date, STRING | {"format": "date"}, "2026-07-28", date(2026, 7, 28)),
        (time, STRING, "09:30:00", time(9, 30)),
        (timedelta, STRING | {"format": "duration"}, "PT90M", timedelta(minutes=90)),
        (
            datetime,
            STRING | {"format": "date-time"},
            "2026-07-28T09:30:00Z",
            datetime(2026, 7, 28, 9, 30, tzinfo=UTC),
        ),
        (UUID, STRING | {"format": "uuid"}, ID, UUID(ID)),
        (
            Decimal,
            STRING | {"pattern": r"^-?[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]{1,3})?$"},
            "1E+2",
            Decimal(100),
        ),
        (int | str, {"type": ["integer", "string"]}, "3", "3"),
        (Sequence[int], {"type": "array", "items": INTEGER}, [1], [1]),
        (tuple[int, ...], {"type": "array", "items": INTEGER}, [1], (1,)),
        (set[str], {"type": "array", "items": STRING}, ["a", "a"], {"a"}),
        (Annotated[list, Meta(max_length=1)], {"type": "array", "maxItems": 1}, [None], [None]),
        (Mapping[str, int], {"type": "object", "additionalProperties": INTEGER}, {}, {}),
        (list[Line], {"type": "array", "items": LINE}, [{"sku": "a"}], [Line("a", None)]),
        (Address, ADDRESS, {"street": "a", "floor": None}, {"street": "a"}),
        (Page[int], PAGE, {"first": "1", "rest": []}, Page(1, [])),
        (Point, schema("fromLeft", fromLeft=INTEGER), {"fromLeft": 1}, Point(1)),
    ],
)
def test_hint_gives_a_flat_schema_and_its_python_value(hint, listed, sent, received, taking, tools):
    seen = taking(hint)
    assert tools.list_tools()[0]["inputSchema"] == schema("value", value=listed)
    assert not tools.call("take", value=sent).is_error
    assert (seen, type(seen[0])) == ([received], type(received))


def test_type_alias_is_followed_unless_it_holds_itself(taking):
    """typing_extensions has what the `type` statement makes, for Python 3.11."""
    several = TypeAliasType("Several", list[T], type_params=(T,))
    assert schema_of(several[int]) == {"type": "array", "items": INTEGER}
    endless = type("Alias", (), {})()
    endless.__value__ = list[endless]
    with pytest.raises(ImproperlyConfigured, match="a type alias holds itself"):
        taking(endless)


def test_decimal_keeps_what_its_meta_says():
    price = Annotated[Decimal, Meta(description="In euros.")]
    assert schema_of(price) == STRING | {"description": "In euros."}


def test_optional_argument_is_never_null_in_the_schema(registry, tools):
    @registry.tool()
    def find(
        a: int | None,
        b: Optional[Colour] = None,  # noqa: UP045
        c: Literal["x", None] = None,
        d: date | None = date(2026, 1, 1),
    ) -> str:
        return repr([a, b, c, str(d)])

    assert tools.list_tools()[0]["inputSchema"] == schema(
        a=INTEGER,
        b=STRING | {"enum": ["red", "blue"]},
        c=STRING | {"enum": ["x"]},
        d=STRING | {"format": "date", "default": "2026-01-01"},
    )
    nulls = dict.fromkeys("abcd")
    assert tools.call("find").text == tools.call("find", **nulls).text
    assert tools.call("find").text == "[None, None, None, '2026-01-01']"


@pytest.mark.parametrize(
    ("hint", "sent", "cause"),
    [
        (date, "2026-02-30", "'value': Invalid RFC3339 encoded date. Write it like 2026-07-28."),
        (list[datetime], ["noon"], "'value[0]': Invalid RFC3339 encoded datetime. Write it like"),
        (UUID, "secret", "'value': Invalid UUID"),
        (Decimal, "NaN", "must match the pattern"),
        (float, 10**400, "out of range"),
        (Colour, "secret", 'must be one of ["red","blue"]'),
        (Line, {"sku": "a", "cuont": 2}, "'value.cuont' is not accepted"),
        (Account, {"is_staff": True}, "'value.is_staff' is not accepted"),
        (Annotated[dict[str, int], Meta(max_length=1)], {"a": None, "b": 1, "c": 2}, "at most 1"),
        (Annotated[list[int], Meta(max_length=2)], [1] * 9, "at most 2 items"),
        (Annotated[dict, Meta(max_length=1)], dict.fromkeys("abc", 1), "at most 1 members"),
    ],
)
def test_value_that_its_hint_cannot_hold_is_refused_by_name(hint, sent, cause, taking):
    seen = taking(hint)
    text = refusal(call("take", {"value": sent}))
    assert (cause in text, "secret" in text, seen) == (True, False, [])


@pytest.mark.parametrize(
    ("hint", "fix"),
    [
        (User, "in 'value', User has no JSON form. Use str.*take its key and look it up"),
        (list[complex], "complex has no JSON form"),
        (Callable[[], int], "has no JSON form"),
        (tuple[int, str], "has no JSON form"),
        (dict[int, str], r"dict\[str, ...\]"),
        (Tree, "Tree holds itself"),
        (Line | Address, "Keep one of them"),
        (int | Literal["all"], "Use two parameters"),
        (Literal[b"a"], "strings or integers"),
        (Annotated[int, range(3)], "msgspec.Meta"),
        (Annotated[int | None, Meta(ge=1)], r"Annotated\[int, Meta\(ge=1\)\] \| None"),
        ("Missing", "Define or import it above"),
    ],
)
def test_unsupported_hint_stops_start_up_with_what_to_write(hint, fix, taking):
    with pytest.raises(ImproperlyConfigured, match=f"MCP tool 'take' in .*{fix}"):
        taking(hint)


@pytest.fixture
def returning(registry, tools):
    """The output schema and the result of a tool with this return type."""

    def run(hint, value):
        def give():
            return value

        give.__annotations__ = {} if hint is ... else {"return": hint}
        registry.tool()(give)
        return tools.list_tools()[0].get("outputSchema"), tools.call("give")

    return run


def test_record_is_structured_under_an_open_schema(returning):
    listed, result = returning(Line, Line("a", None))
    assert result.data == json.loads(result.text)
    assert result.data == {"sku": "a", "note": None, "count": 1, "tags": []}
    properties = LINE["properties"] | {"note": {"type": ["string", "null"]}, "count": INTEGER}
    assert listed == {"type": "object", "properties": properties, "required": list(properties)}


@pytest.mark.parametrize(
    ("hint", "value", "sent"),
    [
        (int, 3, 3),
        (list[str], ["a"], ["a"]),
        (Address | None, None, None),
        (Colour | None, Colour.RED, "red"),
        (list[Point], [Point(1)], [{"fromLeft": 1}]),
    ],
)
def test_any_other_value_is_structured_under_result(hint, value, sent, returning):
    listed, result = returning(hint, value)
    assert (listed["required"], result.data) == (["result"], {"result": sent})


@pytest.mark.parametrize(
    ("hint", "value", "kinds"),
    [
        (str, "a", ["text"]),
        (None, None, []),
        (Text, Text("a"), ["text"]),
        (list[str | Image], ["a", Image(b"", "image/png")], ["text", "image"]),
        (Any, "a", ["text"]),
        (..., Point(1), ["text"]),
    ],
)
def test_content_has_no_output_schema(hint, value, kinds, returning):
    listed, result = returning(hint, value)
    assert (listed, [block["type"] for block in result.content]) == (None, kinds)


def test_list_of_strings_is_also_a_block_each(returning):
    assert returning(list[str], ["a", "b"])[1].text == "a\nb"


def test_result_may_have_any_keys_and_values(returning):
    assert returning(dict[int, object], {1: [2]})[1].data == {"1": [2]}


def test_result_is_held_to_its_hint_in_tests(returning):
    with pytest.raises(Exception, match=r"breaks its output_schema at \$.street"):
        returning(Address, {"street": 1})


def test_unsupported_return_type_stops_start_up(returning):
    with pytest.raises(ImproperlyConfigured, match="in its return type, User has no JSON form"):
        returning(list[User], [])


def test_argument_can_be_mirrored_in_a_header(taking):
    taking(Annotated[int, Meta(extra_json_schema={"x-mcp-header": "Shard"})])
    assert call("take", {"value": "3"}, {"Mcp-Param-Shard": "3"}).status_code == 200
    assert call("take", {"value": "3"}, {"Mcp-Param-Shard": "4"}).status_code == 400


def test_listed_type_can_be_narrower_than_the_accepted(taking, registry):
    seen = taking(Annotated[str | dict, Meta(extra_json_schema=STRING)])
    client = ToolClient(registry=registry)
    assert client.list_tools()[0]["inputSchema"] == schema("value", value=STRING)
    assert [client.call("take", value=each).is_error for each in ({}, "{}", 1)] == [0, 0, 1]
    assert seen == [{}, "{}"]


def test_keywords_written_by_hand_are_checked(taking, returning):
    hint = Annotated[str, Meta(extra_json_schema={"maxLength": "ten"})]
    with pytest.raises(ImproperlyConfigured, match=r"extra_json_schema is invalid at \$.maxLength"):
        taking(hint)
    with pytest.raises(ImproperlyConfigured, match="extra_json_schema is invalid"):
        returning(list[hint], [])
