"""Type hints as flat JSON Schemas. One that has none is a ValueError that says what to write.

msgspec describes the leaves. For the rest it writes $ref and anyOf, which some clients refuse.
"""

import dataclasses
import datetime as dt
from collections import abc
from contextlib import suppress
from decimal import Decimal
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)
from uuid import UUID

import msgspec
from django.utils.functional import Promise
from msgspec import inspect as described

from mcp_endpoint.functions.schemas import check_schema, types_of
from mcp_endpoint.wire.encoding import Json, as_sent

# "listed" is what a client is told to send, and "accepted" is what its arguments are held to.
Role = Literal["listed", "accepted", "result"]

_LEAVES = (str, int, float, bool, bytes, dt.date, dt.datetime, dt.time, dt.timedelta, UUID, Decimal)
_ARRAYS = (list, set, frozenset, abc.Sequence, abc.Collection)
_RECORDS = (described.DataclassType, described.TypedDictType, described.StructType)
_JSON_TYPES = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}
# msgspec would also read "NaN" as a Decimal.
_INPUT_FORMS = {
    dt.datetime: {"format": "date-time"},
    Decimal: {"pattern": r"^-?[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]{1,3})?$"},
}
_SUPPORTED = (
    "Use str, int, float, bool, Decimal, UUID, date, datetime, a Literal, an Enum, list[...], "
    "dict[str, ...], a dataclass or a TypedDict. For a model, take its key and look it up."
)


def schema_of(hint: Any, role: Role = "result", within: tuple[Any, ...] = ()) -> Json:
    """`within` holds the records around this hint."""
    hint, notes = peel(hint)
    if get_origin(hint) in (Union, UnionType):
        schema, kind = _either([schema_of(each, role, within) for each in get_args(hint)]), Any
    else:
        schema, kind = _single(hint, role, within)
    for note in notes:
        schema |= _keywords(note, kind, role)
    return _without_null(schema) if role == "listed" else schema


def peel(hint: Any) -> tuple[Any, list[Any]]:
    """The hint inside Annotated, aliases and NewType, and what Annotated says of it."""
    if get_origin(hint) in (Annotated, Required, NotRequired):
        inner, *notes = get_args(hint)
        inner, earlier = peel(inner)
        return inner, earlier + notes
    for attribute in ("__supertype__", "__value__"):
        if hasattr(hint, attribute):
            return peel(_specialised(getattr(hint, attribute), hint))
    return NoneType if hint is None else hint, []


def _specialised(member: Any, generic: Any) -> Any:
    """A hint from inside a generic class or alias, with the types that `generic` gives it."""
    given = dict(
        zip(getattr(get_origin(generic), "__parameters__", ()), get_args(generic), strict=False)
    )
    if isinstance(member, TypeVar):
        return given.get(member, member)
    variables = getattr(member, "__parameters__", ()) if get_origin(member) else ()
    return member[tuple(given.get(each, each) for each in variables)] if variables else member


def alternatives(hint: Any) -> list[Any]:
    """The members of a union, or else the hint alone."""
    hint = peel(hint)[0]
    if get_origin(hint) in (Union, UnionType):
        return [member for each in get_args(hint) for member in alternatives(each)]
    return [hint]


def is_plain(hint: Any) -> bool:
    """Whether msgspec holds a value to all that its schema says, and reads it in no other way."""
    hint, notes = peel(hint)
    if any(isinstance(n, msgspec.Meta) and (n.extra_json_schema or n.multiple_of) for n in notes):
        return False
    if get_origin(hint) in (Union, UnionType):
        return all(map(is_plain, get_args(hint)))
    return hint in (str, int, float, bool, NoneType) or get_origin(hint) is Literal


def object_schema(
    fields: abc.Iterable[described.Field], role: Role, within: tuple[Any, ...] = ()
) -> Json:
    """Each field's `type` is its hint. A result is open, so that it can gain fields."""
    properties, required = {}, []
    for field in fields:
        try:
            member = schema_of(field.type, role, within)
        except ValueError as error:
            raise ValueError(f"in {field.name!r}, {error}") from None
        if role == "result":
            required += [field.encode_name] * field.required
        elif not field.required:
            member = _without_null(member) | _default(field.default)
        elif NoneType not in alternatives(field.type):
            required.append(field.encode_name)
        elif role == "accepted":
            # Clients are offered no null, so leaving it out is how they say None.
            member["default"] = None
        properties[field.encode_name] = member
    closed = {} if role == "result" else {"additionalProperties": False}
    return {"type": "object", "properties": properties, "required": required} | closed


def _single(hint: Any, role: Role, within: tuple[Any, ...]) -> tuple[Json, Any]:
    """The schema, and a plain type of its kind, for which msgspec can name the constraints."""
    origin, members = get_origin(hint) or hint, get_args(hint)
    if hint is Any or (hint is object and role == "result"):
        return {}, Any
    if hint is NoneType:
        return {"type": "null"}, Any
    if hint in _LEAVES:
        return _leaf(hint) | ({} if role == "result" else _INPUT_FORMS.get(hint, {})), hint
    if origin is Literal or (isinstance(hint, type) and issubclass(hint, Enum)):
        return _choice(members or [member.value for member in hint]), Any
    if origin in _ARRAYS or (origin is tuple and members[1:] == (...,)):
        items = schema_of(members[0], role, within) if members else {}
        return {"type": "array"} | ({"items": items} if items else {}), list
    if origin in (dict, abc.Mapping) and (
        role == "result" or not members or peel(members[0])[0] is str
    ):
        values = schema_of(members[1], role, within) if members else {}
        return {"type": "object"} | ({"additionalProperties": values} if values else {}), dict
    if hint in within:
        raise ValueError(f"{_named(hint)} holds itself, so its schema cannot be flat. Use an id.")
    return object_schema(_fields(hint, role), role, (*within, hint)), Any


def _leaf(hint: Any) -> Json:
    schema = msgspec.json.schema(hint)
    # It is no standard format, and clients warn of it.
    if schema.get("format") == "decimal":
        del schema["format"]
    return schema


def _choice(values: abc.Sequence[Any]) -> Json:
    if not values or any(type(value) not in _JSON_TYPES for value in values):
        raise ValueError("the values of a Literal or an Enum must be plain strings or integers.")
    return _either([{"type": _JSON_TYPES[type(value)], "enum": [value]} for value in values])


def _either(members: list[Json]) -> Json:
    if not all("type" in member for member in members):
        return {}
    types = list(dict.fromkeys(name for member in members for name in types_of(member)))
    merged = {keyword: value for member in members for keyword, value in member.items()}
    if "enum" in merged:
        if not all("enum" in member or member["type"] == "null" for member in members):
            raise ValueError("a choice or another type has no flat schema. Use two parameters.")
        merged["enum"] = [value for member in members for value in member.get("enum", [None])]
    elif len(types) < len(members):
        raise ValueError("two members of the union look alike in JSON. Keep one of them.")
    return merged | {"type": types if types[1:] else types[0]}


def _fields(hint: Any, role: Role) -> list[described.Field]:
    cls = get_origin(hint) or hint
    try:
        record = described.type_info(hint) if isinstance(cls, type) else None
        if not isinstance(record, _RECORDS) or getattr(record, "array_like", False):
            raise ValueError(f"{_named(hint)} has no JSON form. {_SUPPORTED}")
        hints = get_type_hints(cls, include_extras=True)
    except (NameError, TypeError) as error:
        raise unreadable(error) from None
    known = {field.name: field for field in record.fields}
    # A dataclass is sent with all its fields, whichever have defaults.
    whole = role == "result" and dataclasses.is_dataclass(cls)
    if role != "result" and dataclasses.is_dataclass(cls):
        known = {each.name: known[each.name] for each in dataclasses.fields(cls) if each.init}
    return [
        msgspec.structs.replace(
            known[name], type=_specialised(each, hint), required=whole or known[name].required
        )
        for name, each in hints.items()
        if name in known
    ]


def unreadable(error: NameError | TypeError) -> ValueError:
    if isinstance(error, NameError):
        return ValueError(f"{error}. Define or import it above, outside TYPE_CHECKING.")
    fix = " Write it as in Annotated[int, Meta(ge=1)] | None." if "Meta(" in str(error) else ""
    return ValueError(f"{str(error).rstrip('.')}.{fix}")


def _keywords(note: Any, kind: Any, role: Role) -> Json:
    if isinstance(note, str | Promise):
        return {"description": str(note)}
    if not isinstance(note, msgspec.Meta):
        # Ignoring another library's constraint would let in what it was written to keep out.
        raise ValueError(
            f"Annotated holds a {type(note).__name__}. Write a string to describe the value, "
            "and msgspec.Meta(...) to limit it."
        )
    try:
        keywords = _leaf(Annotated[kind, note])
    except TypeError as error:
        raise unreadable(error) from None
    if note.extra_json_schema:
        check_schema(keywords, "extra_json_schema")
    # A "type" in extra_json_schema narrows what clients are told, and not what is accepted.
    narrows = role == "listed" and "type" in (note.extra_json_schema or {})
    return {name: value for name, value in keywords.items() if name != "type" or narrows}


def _without_null(schema: Json) -> Json:
    types = [name for name in types_of(schema) if name != "null"]
    if not types:
        return schema
    choices = {"enum": [v for v in schema["enum"] if v is not None]} if "enum" in schema else {}
    return schema | choices | {"type": types if types[1:] else types[0]}


def _default(value: Any) -> Json:
    if value is not None and value is not msgspec.NODEFAULT:
        # A sentinel has no JSON form.
        with suppress(TypeError):
            return {"default": as_sent(value)}
    return {}


def _named(hint: Any) -> str:
    return hint.__name__ if isinstance(hint, type) else str(hint)
