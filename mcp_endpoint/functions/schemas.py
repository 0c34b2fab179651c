"""Checks a function's JSON Schemas when it is declared. A mistake is a ValueError with its fix."""

import re
import reprlib
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any

import referencing
from jsonschema import Draft202012Validator, SchemaError, ValidationError, validators
from jsonschema.protocols import Validator
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012, SchemaResource

from mcp_endpoint.context import Mirrored
from mcp_endpoint.wire.encoding import Json, as_sent

ANNOTATION = "x-mcp-header"
# An HTTP token, less the underscore: Django and nginx drop a header whose name has one.
_HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^`|~-]+")


def compile_schema(
    given: Mapping[str, Any], option: str, *, from_hints: bool = False
) -> tuple[Json, Validator]:
    """The schema as plain JSON, and its validator.

    One that was made from hints is spared the metaschema, which would slow every start.
    """
    try:
        schema = as_sent(given)
    except TypeError as error:
        raise ValueError(f"{option} must hold only JSON values, but {error}.") from None
    if not isinstance(schema, dict) or schema.get("type") != "object":
        raise ValueError(f'{option} must be a JSON Schema dict with "type": "object".')
    dialect = _dialect(schema, option)
    if not from_hints:
        check_schema(schema, option)
    if any(isinstance(member, bool) for member in schema.get("properties", {}).values()):
        raise ValueError(f"{option} has a property that is true or false. Give it a dict.")
    root = _resource(schema)
    _check_references(root, referencing.Registry().resolver_with_root(root), option)
    # Without a registry of its own, a validator fetches any URL that a $ref names.
    return schema, dialect(schema, registry=referencing.Registry())


def check_schema(schema: Json, option: str) -> None:
    try:
        _dialect(schema, option).check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"{option} is invalid at {error.json_path}: {error.message}.") from None


def types_of(schema: Json) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


def _dialect(schema: Json, option: str) -> type[Validator]:
    declared = schema.get("$schema", Draft202012Validator.META_SCHEMA["$id"])
    if str(declared).rstrip("#") not in (
        "https://json-schema.org/draft/2020-12/schema",
        "https://json-schema.org/draft/2019-09/schema",
        "http://json-schema.org/draft-07/schema",
    ):
        raise ValueError(f'{option} has the unknown dialect {declared!r}. Remove "$schema".')
    return _extended(validators.validator_for(schema, default=Draft202012Validator))


@cache
def _extended(stock: type[Validator]) -> type[Validator]:
    extend: Callable[..., type[Validator]] = validators.extend
    keywords = {"multipleOf": _multiple_of, "type": _type, "additionalProperties": _additional}
    return extend(stock, keywords)


def _type(
    validator: Validator, types: str | list[str], instance: Any, schema: Json
) -> Iterator[ValidationError]:
    """jsonschema's message holds the whole value, which is slow for a megabyte of lists."""
    names = types_of(schema)
    if not any(validator.is_type(instance, name) for name in names):
        wanted = ", ".join(map(repr, names))
        yield ValidationError(f"{reprlib.repr(instance)} is not of type {wanted}")


def _additional(
    validator: Validator, allowed: Any, instance: Any, schema: Json
) -> Iterator[ValidationError]:
    """Likewise it sorts and lists every unknown name, where the first few prove the point."""
    if allowed is False and isinstance(instance, dict) and "patternProperties" not in schema:
        instance = dict(islice(instance.items(), len(schema.get("properties", ())) + 10))
    stock = Draft202012Validator.VALIDATORS["additionalProperties"]
    yield from stock(validator, allowed, instance, schema)


def _multiple_of(
    validator: Validator, divisor: float, instance: Any, schema: Json
) -> Iterator[ValidationError]:
    """jsonschema divides floats, by which 19.99 is not a multiple of 0.01."""
    if validator.is_type(instance, "number") and Fraction(str(instance)) % Fraction(str(divisor)):
        yield ValidationError(f"{instance} is not a multiple of {divisor}")


def _resource(schema: Json) -> SchemaResource:
    return referencing.Resource.from_contents(schema, default_specification=DRAFT202012)


def _check_references(resource: SchemaResource, resolver: Any, option: str) -> None:
    for keyword in ("$ref", "$dynamicRef"):
        if isinstance(resource.contents, dict) and keyword in resource.contents:
            target = resource.contents[keyword]
            try:
                resolver.lookup(target)
            except Unresolvable:
                raise ValueError(
                    f"{option} refers to {target!r}, which is not inside it. Nothing is fetched: "
                    'put that schema under "$defs" and refer to "#/$defs/<name>".'
                ) from None
    for child in resource.subresources():
        _check_references(child, resolver.in_subresource(child), option)


def mirrored_parameters(schema: Json) -> Mirrored:
    """The properties marked with x-mcp-header. Clients drop a tool that breaks these rules."""
    found: Mirrored = {}
    for path, member in _properties(schema, ()):
        if ANNOTATION not in member:
            continue
        name, where = member[ANNOTATION], f"{ANNOTATION} of {'.'.join(path)!r}"
        if not isinstance(name, str) or not _HEADER_NAME.fullmatch(name):
            raise ValueError(f"{where} must be a name of letters, digits and '-', like 'Region'.")
        if member.get("type") not in ("string", "integer", "boolean"):
            raise ValueError(f"{where} needs the type string, integer or boolean.")
        if f"mcp-param-{name.lower()}" in map(str.lower, found):
            raise ValueError(f"{where} repeats {name!r}. Give each property its own header.")
        found[f"Mcp-Param-{name}"] = path
    if _count_annotations(_resource(schema)) > len(found):
        raise ValueError(
            f'{ANNOTATION} must be on a property reached through "properties" alone. '
            "Move it out of the array, $defs or combined schema."
        )
    return found


def _properties(schema: Json, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Json]]:
    for name, member in schema.get("properties", {}).items():
        if isinstance(member, dict):
            yield (*path, name), member
            yield from _properties(member, (*path, name))


def _count_annotations(resource: SchemaResource) -> int:
    own = isinstance(resource.contents, dict) and ANNOTATION in resource.contents
    return own + sum(map(_count_annotations, resource.subresources()))
